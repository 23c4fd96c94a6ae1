SKILL_ATTRIBUTES = {"Running": "ht"}
