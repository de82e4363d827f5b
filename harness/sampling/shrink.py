"""Simpler blueprints, for shrinking a failure.

One blueprint is simpler than another if its lengths multiply to less, then if it has fewer axes,
and then if it has fewer special features: a layout, broadcasting, threads, options that could be
left out, and numbers with many digits. A search that only ever takes a simpler one comes to an end.
Every candidate is drawn from the claim's domains anew, so it is as valid as the original.
"""

import math
from collections.abc import Iterator
from dataclasses import replace

from harness.sampling.blueprint import Blueprint, Layout, Style
from harness.sampling.domains import InputSpace

_LISTED = 64  # elements, above which a tensor that repeats itself makes a shorter script
_PERIODS = (1, 7, 61)


def complexity(blueprint: Blueprint) -> tuple[int, ...]:
    lengths = [*blueprint.free, *blueprint.sizes.values()]
    features = (
        *(
            blueprint.layout is not Layout.CONTIGUOUS,
            blueprint.narrowed is not None,
            blueprint.is_threaded,
        ),
        *(
            blueprint.planted is not None,
            blueprint.style is not Style.TIES,
            not blueprint.period,
            not blueprint.element,
        ),
        *(1 + bool(variant) for variant in blueprint.choices.values()),
    )
    return math.prod(max(n, 1) for n in lengths), len(lengths), sum(features), blueprint.period


def simpler(space: InputSpace, blueprint: Blueprint, position: int | None) -> list[Blueprint]:
    """Candidates, the simplest first. `position` is that of the wrong element, if there is one."""
    candidates = [*_shorter(space, blueprint), *_plainer(space, blueprint)]
    if (
        space.is_elementwise
        and position is not None
        and not (blueprint.element or blueprint.narrowed or blueprint.planted or blueprint.period)
    ):
        repeated = replace(blueprint, element=(blueprint.free, position))
        lengths = _ladder(math.prod(blueprint.free) + 1)
        candidates += [replace(repeated, free=(n,)) for n in lengths] * (
            position < math.prod(blueprint.free)
        )
    limit = complexity(blueprint)
    return sorted((one for one in candidates if complexity(one) < limit), key=complexity)


def _ladder(length: int) -> list[int]:
    """Shorter lengths: around the small powers of two, where kernels change paths, and halves."""
    powers = (n for power in (1, 2, 3, 4, 5, 6, 8, 10, 12, 15) for n in (2**power, 2**power + 1))
    return sorted(
        {
            n
            for n in (1, *powers, length // 2, length - 1)
            if 0 < n < length and (n < length - 1 or n <= _LISTED or n & (n - 1) == 0)
        }
    )


def _shorter(space: InputSpace, blueprint: Blueprint) -> Iterator[Blueprint]:
    free, sizes = blueprint.free, blueprint.sizes
    for cap in (1, 2):
        capped = {name: max(min(n, cap), space.sizes[name][0]) for name, n in sizes.items()}
        yield replace(blueprint, free=tuple(min(n, cap) for n in free), sizes=capped)
    for axis, length in enumerate(free):
        yield (
            replace(blueprint, free=free[:axis] + free[axis + 1 :])
            if len(free) > 1 or sizes
            else blueprint
        )
        yield from (
            replace(blueprint, free=(*free[:axis], n, *free[axis + 1 :])) for n in _ladder(length)
        )
    for name, length in sizes.items():
        allowed = (n for n in _ladder(length) if n >= space.sizes[name][0])
        yield from (replace(blueprint, sizes={**sizes, name: n}) for n in allowed)


def _plainer(space: InputSpace, blueprint: Blueprint) -> Iterator[Blueprint]:
    yield replace(blueprint, layout=Layout.CONTIGUOUS)
    yield replace(blueprint, narrowed=None)
    yield replace(blueprint, is_threaded=False)
    yield replace(blueprint, planted=None)
    yield replace(blueprint, style=Style.TIES)
    for name in blueprint.choices:
        others = {other: variant for other, variant in blueprint.choices.items() if other != name}
        yield replace(blueprint, choices=others if name in space.defaults else {**others, name: 0})
    if complexity(blueprint)[0] > _LISTED:
        yield from (replace(blueprint, period=period) for period in _PERIODS)


def without_size_or_layout(space: InputSpace, blueprint: Blueprint) -> Blueprint:
    """The same call on small contiguous tensors of the same ranks."""
    sizes = {name: max(min(n, 3), space.sizes[name][0]) for name, n in blueprint.sizes.items()}
    free = tuple(min(n, 4) for n in blueprint.free)
    return replace(blueprint, free=free, sizes=sizes, layout=Layout.CONTIGUOUS, is_threaded=False)
