"""The seven actions that can be bought, and what a level of each costs."""

from typing import NamedTuple


class Action(NamedTuple):
    name: str
    points: int
    meaning: str
    subject: str  # what Repeater and Synchronous compare


ACTIONS = {
    "attack": Action("Attack", 40, "Each level strikes or shoots once more a turn.", "weapon or hand"),
    "concentrate": Action("Concentrate", 40, "Each level adds a second of mental work.", "task"),
    "ready": Action("Ready", 40, "Each level draws, loads or works one more thing.", "item"),
    "move": Action("Move", 30, "Each level covers your Move again.", "movement"),
    "step": Action("Step", 15, "Each level adds a step, taken when you like.", "movement"),
    "aim": Action("Aim", 10, "Each level adds a second of aiming.", "target"),
    "evaluate": Action("Evaluate", 10, "Each level adds a second of studying a foe.", "target"),
}
