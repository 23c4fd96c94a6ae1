"""The HTML: each screen's module turns a `View` into a `Page`."""
