"""The rules of the game, in exact arithmetic and the standard library alone."""
