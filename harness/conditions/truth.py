"""How sure it is that a condition holds."""

import enum


class Truth(enum.IntEnum):
    """`and` takes the least of these and `or` the greatest. On real inputs it is NO or YES."""

    NO = 0
    UNSEEN = 1  # it depends on a tensor's dtype, shape or values, which the code does not show
    MAYBE = 2  # it depends on an option that the code passes, but not as a literal
    YES = 3

    @classmethod
    def of(cls, holds: object) -> "Truth":
        return cls.YES if holds else cls.NO

    def negated(self) -> "Truth":
        return Truth(Truth.YES - self) if self in (Truth.NO, Truth.YES) else self
