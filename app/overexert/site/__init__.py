"""Builds the static site and serves it. None of this is sent to the browser."""
