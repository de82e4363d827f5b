"""Simpler recipes, for shrinking a failure.

One recipe is simpler than another if its lengths multiply to less, then if it has fewer axes, and
then if it has fewer special features: a layout, broadcasting, threads, options that could be left
out, and numbers with many digits. A search that only ever takes a simpler one comes to an end.
Every candidate is drawn from the claim's domains anew, so it is as valid as the original.
"""

import math
from collections.abc import Iterator
from dataclasses import replace

from harness.sampling.domains import InputSpace
from harness.sampling.recipe import Layout, Recipe, Style

_LISTED = 64  # elements, above which a tensor that repeats itself makes a shorter script
_PERIODS = (1, 7, 61)


def complexity(recipe: Recipe) -> tuple[int, ...]:
    lengths = [*recipe.free, *recipe.sizes.values()]
    features = (
        *(recipe.layout is not Layout.CONTIGUOUS, recipe.narrowed is not None, recipe.is_threaded),
        *(
            recipe.planted is not None,
            recipe.style is not Style.TIES,
            not recipe.period,
            not recipe.element,
        ),
        *(1 + bool(variant) for variant in recipe.choices.values()),
    )
    return math.prod(max(n, 1) for n in lengths), len(lengths), sum(features), recipe.period


def simpler(space: InputSpace, recipe: Recipe, position: int | None) -> list[Recipe]:
    """Candidates, the simplest first. `position` is that of the wrong element, if there is one."""
    candidates = [*_shorter(space, recipe), *_plainer(space, recipe)]
    if (
        space.is_elementwise
        and position is not None
        and not (recipe.element or recipe.narrowed or recipe.planted or recipe.period)
    ):
        repeated = replace(recipe, element=(recipe.free, position))
        lengths = _ladder(math.prod(recipe.free) + 1)
        candidates += [replace(repeated, free=(n,)) for n in lengths] * (
            position < math.prod(recipe.free)
        )
    limit = complexity(recipe)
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


def _shorter(space: InputSpace, recipe: Recipe) -> Iterator[Recipe]:
    free, sizes = recipe.free, recipe.sizes
    for cap in (1, 2):
        capped = {name: max(min(n, cap), space.sizes[name][0]) for name, n in sizes.items()}
        yield replace(recipe, free=tuple(min(n, cap) for n in free), sizes=capped)
    for axis, length in enumerate(free):
        yield (
            replace(recipe, free=free[:axis] + free[axis + 1 :])
            if len(free) > 1 or sizes
            else recipe
        )
        yield from (
            replace(recipe, free=(*free[:axis], n, *free[axis + 1 :])) for n in _ladder(length)
        )
    for name, length in sizes.items():
        allowed = (n for n in _ladder(length) if n >= space.sizes[name][0])
        yield from (replace(recipe, sizes={**sizes, name: n}) for n in allowed)


def _plainer(space: InputSpace, recipe: Recipe) -> Iterator[Recipe]:
    yield replace(recipe, layout=Layout.CONTIGUOUS)
    yield replace(recipe, narrowed=None)
    yield replace(recipe, is_threaded=False)
    yield replace(recipe, planted=None)
    yield replace(recipe, style=Style.TIES)
    for name in recipe.choices:
        others = {other: variant for other, variant in recipe.choices.items() if other != name}
        yield replace(recipe, choices=others if name in space.defaults else {**others, name: 0})
    if complexity(recipe)[0] > _LISTED:
        yield from (replace(recipe, period=period) for period in _PERIODS)


def without_size_or_layout(space: InputSpace, recipe: Recipe) -> Recipe:
    """The same call on small contiguous tensors of the same ranks."""
    sizes = {name: max(min(n, 3), space.sizes[name][0]) for name, n in recipe.sizes.items()}
    free = tuple(min(n, 4) for n in recipe.free)
    return replace(recipe, free=free, sizes=sizes, layout=Layout.CONTIGUOUS, is_threaded=False)
