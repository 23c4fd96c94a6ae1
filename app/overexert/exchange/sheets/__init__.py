"""Character sheets from GCS and GCA. Each reader makes an `Outline`, and `reading` makes a character of that."""
