"""Extra Action, a fan's house rule: what a build costs, and on which turns it works."""
