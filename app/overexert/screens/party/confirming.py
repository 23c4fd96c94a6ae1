"""A form for many characters, whose button stays in view below the list however long that is."""

from markupsafe import Markup

from overexert.screens.parts import elements as h
from overexert.screens.parts.controls import does


def group_form(action: str, *content: h.Node) -> Markup:
    """The hidden button lets Enter run the action."""
    return h.form(".columns", does(action))[content, h.button(type="submit", hidden=True)]


def bar(*content: h.Node) -> Markup:
    """For `Page.pinned`."""
    return h.div(".confirm")[content]
