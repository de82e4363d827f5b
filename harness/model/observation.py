"""What happened when a task ran.

An observation is JSON data whose `status` decides the other keys:

    returned     value; changed; shares, where asked for
    raised       type, bases (its superclasses), message; changed
    crash        signal or exit; repeats or guarded, where it took those to show
    timeout      seconds
    unsupported, missing, skipped, error      message

`changed` maps each input that the call altered to its new value. The tensor behind a view `x`
is `x.base`. Any observation may carry a `message`.
"""

from __future__ import annotations

from typing import Any

Observation = dict[str, Any]


def not_run(status: str, message: str) -> Observation:
    return {"status": status, "message": message}


def alike(first: Observation, second: Observation) -> bool:
    """Whether two runs behaved the same. An error's wording may hold counters and the like."""
    return first == second or {**first, "message": ""} == {**second, "message": ""}
