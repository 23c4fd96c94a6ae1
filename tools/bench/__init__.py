"""`make bench`: measures the site against a stock PyScript page, and prints the table in docs/performance.md."""
