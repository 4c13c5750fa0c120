"""Why a condition is false, in parts that can be worded in any language."""

from msgspec import Struct


class Unmet(Struct, frozen=True):
    """A `condition` that does not hold, and the text of the value of each piece of it.

    `plain` says that the only piece is the one that the condition starts with, so it can be called "it".
    """

    condition: str
    values: dict[str, str]
    plain: bool

    def __str__(self) -> str:
        if self.plain:
            return f"{self.condition}, but it is {next(iter(self.values.values()))}"
        facts = " and ".join(f"{piece} is {value}" for piece, value in self.values.items())
        return f"{self.condition}, but {facts}" if facts else self.condition
