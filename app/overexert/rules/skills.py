"""The skills that effort uses, other than weapon skills."""

# Those that a task can be rolled against, and the attribute that each rests on.
SKILL_ATTRIBUTES = {
    "Running": "ht",
    "Jumping": "dx",
    "Lifting": "ht",
    "Throwing": "dx",
    "Swimming": "ht",
    "Hiking": "ht",
}

# Those, and the ones that may fit some other feat, in lower case.
EFFORT_SKILLS = frozenset(
    name.casefold()
    for name in (
        *SKILL_ATTRIBUTES,
        *("Shield", "Climbing", "Flight", "Innate Attack", "Acrobatics", "Meditation", "Breath Control"),
    )
)
