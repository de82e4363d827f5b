"""One use of the framework in the source: a call, an operator, an index or an attribute."""

from dataclasses import dataclass, field

from harness.port.binding import Arguments
from harness.scan.symbols import Fate, Symbol


@dataclass(slots=True)
class Site:
    cell: int
    line: int
    name: str  # a dotted name or, with a receiver, that of its member
    arguments: Arguments[Symbol]
    labels: tuple[str, ...] = ()  # what the code calls its positional arguments
    is_open: bool = False  # it unpacks arguments that cannot be seen
    is_call: bool = True  # else an attribute, or a function that is only passed on
    is_shared: bool | None = None  # of the receiver or the first argument, at that moment
    fate: Fate = field(default_factory=Fate)
