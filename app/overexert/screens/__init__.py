"""One module a screen, each a function from values to elements, and the parts that they share."""
