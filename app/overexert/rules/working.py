"""A number together with the terms that add up to it."""

from typing import NamedTuple


class Term(NamedTuple):
    label: str
    value: int


class Breakdown(NamedTuple):
    """Keeps only the terms, and adds them up on demand."""

    base: Term
    modifiers: tuple[Term, ...] = ()

    def plus(self, *terms: Term) -> "Breakdown":
        """Terms worth nothing are left out."""
        return Breakdown(self.base, self.modifiers + tuple(term for term in terms if term.value))

    @property
    def total(self) -> int:
        return self.base.value + sum(term.value for term in self.modifiers)


def best(*choices: Breakdown) -> Breakdown:
    """The highest; in a tie, the first."""
    return max(choices, key=lambda choice: choice.total)
