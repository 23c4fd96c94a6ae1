"""The Effort tab: choosing how hard to push, rolling for it, and what came of it."""
