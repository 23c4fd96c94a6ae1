"""Data coming in and going out: saves, backups, links and character sheets."""
