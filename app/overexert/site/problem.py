"""The failure that the command line reports without a traceback."""


class Problem(Exception):
    """Something that the person running the command can put right. The message says what."""
