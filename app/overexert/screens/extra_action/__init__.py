"""The Extra Action tab: the builder, the shelf of presets and kept builds, and the turn checker."""
