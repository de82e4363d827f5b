"""A documented parameter can be passed by its name."""

import re
from dataclasses import dataclass

from harness.model.expectation import Evidence, Mismatch
from harness.model.observation import Observation, Raised, message_of
from harness.oracles.documented import Documented, untrue

_WANTS_ANOTHER_NAME = re.compile(r"missing \d+ required positional argument")


@dataclass(frozen=True)
class TakesKeyword(Documented):
    name: str
    meant: str | None = None  # the real parameter that the docs probably mean
    complete: bool = False  # the call passes every required argument

    def check(self, evidence: Evidence) -> Mismatch | None:
        observed = evidence.observed
        unmet = self.complete and _WANTS_ANOTHER_NAME.search(message_of(observed))
        if not unmet and not _refuses(observed, self.name):
            return None
        hint = f"; the parameter is probably {self.meant}" if self.meant else ""
        return untrue(f"it has no parameter {self.name}{hint}")


def _refuses(observed: Observation, name: str) -> bool:
    if not isinstance(observed, Raised) or observed.type != "TypeError":
        return False
    message, word = observed.message, re.escape(name)
    refused = re.search(rf"(?:keyword argument|keywords were incorrect:) ['\"]?{word}\b", message)
    # A message that lists overloads may blame the name in one, and have it in another.
    offered = re.search(rf"[(,] ?[\w\[\] ]{{1,40}} {word}(?:,|\)| =)", message)
    return bool(refused) and not offered
