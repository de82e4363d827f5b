"""Tells tensor ops from a framework's other APIs, and ranks those that have no spec."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping

from harness.authoring.names import likeness, names_a_method, op_of
from harness.catalog.apis import Api
from harness.catalog.traits import reaches_outside

_DATA = re.compile(r"(?i)tensor|array|\bparameters\b|learning.rate")
# Settings, hooks, storage, printing, conversions to other libraries, messages and containers.
_HOUSEKEEPING = re.compile(
    r"(?:get|set|register|enable|disable|use|from|to|is|has|in)_(?!(?:close|inf|nan|complex)$).*"
    r"|.*(?:hook|storage|memory|_ptr|dlpack|grad|device|stream|compile|_str|_repr|2string).*"
    r"|cpu|cuda|xpu|ipu|mtia|numpy|backward|dumps?|vmap|info|help|summary|apply|element_size"
    r"|all_(?:gather|reduce|to_all).*|reduce_scatter.*|i?(?:send|recv)"
    r"|(?:Module|Layer|Cell|Parameter)(?:List|Dict)?|Sequential.*|\w*(?:Base|Buffer|Parameter)"
    r"|Optimizer|LRScheduler|Transform|Distribution"
)


def is_tensor_op(api: Api) -> bool:
    """Whether its docs say that it computes with tensors, or it is a layer."""
    name = api.name.rpartition(".")[2]
    if (_HOUSEKEEPING.fullmatch(name) and name != "gradient") or reaches_outside(api):
        return False
    if api.operands:
        return True
    doc = api.doc
    texts = [doc.returns, *(one.text for one in doc.signatures), *(e.type for e in doc.args)]
    # Where nothing is declared, the docs often only point to another API's.
    texts += [doc.summary] if api.kind == "class" or not doc.args else []
    return any(map(_DATA.search, texts))


def ranked(
    uncovered: Mapping[str, Iterable[Api]], covered: Iterable[str]
) -> dict[tuple[str, ...], list[str]]:
    """Names for new specs, by the frameworks that have the op, and the largest sets first.

    `uncovered` is by framework. What is named like a covered API is only another spelling.
    """
    known = set(map(likeness, covered))
    frameworks: dict[str, dict[str, None]] = defaultdict(dict)
    names: dict[str, list[str]] = defaultdict(list)
    for framework, apis in uncovered.items():
        for api in (api for api in apis if likeness(api.name) not in known):
            frameworks[likeness(api.name)][framework] = None
            names[likeness(api.name)].append(api.name)
    by_frameworks = defaultdict(list)
    for op, having in frameworks.items():
        plainest = min(names[op], key=lambda name: (name.endswith("_"), names_a_method(name)))
        by_frameworks[tuple(having)].append(op_of(plainest))
    order = sorted(by_frameworks, key=lambda having: (-len(having), having))
    return {having: sorted(by_frameworks[having]) for having in order}
