"""What the checks of names and of defaults share: a refused keyword, and how to show one."""

import re

from harness.audit.audited import AuditedApi
from harness.model.case import Case
from harness.model.observation import Observation
from harness.model.task import Call


def name_case(audited: AuditedApi, name: str, line: int, observed: Observation, call: Call) -> Case:
    return audited.case("signature", f"name[{name}]", line, f"it takes {name}", observed, call)


def refuses(observed: Observation, name: str) -> bool:
    message, word = observed.get("message", ""), re.escape(name)
    refused = re.search(rf"(?:keyword argument|keywords were incorrect:) ['\"]?{word}\b", message)
    # A message that lists overloads may blame the name in one, and have it in another.
    offered = re.search(rf"[(,] ?[\w\[\] ]{{1,40}} {word}(?:,|\)| =)", message)
    return observed.get("type") == "TypeError" and bool(refused) and not offered


def inspection(audited: AuditedApi) -> str:
    # The whole name could resolve to a module that the function is named after.
    owner, _, name = audited.api.name.rpartition(".")
    thing = f"pkgutil.resolve_name({owner!r}).{name}"
    return f"import inspect\nimport pkgutil\n\nprint(inspect.signature({thing}))\n"
