"""Which inputs a formula is tried on. docs/formulas.md describes the groups."""

import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from harness.formulas.noise import below
from harness.model.dtypes import COMPLEX_PARTS, precision_of
from harness.sampling.blueprint import Blueprint, Layout, Narrowing, Planted, Style
from harness.sampling.domains import InputSpace

RANDOM = "random"
_RANKS = ((), (4,), (2, 3), (2, 1, 3), (2, 3, 2, 2), (2, 1, 3, 2, 2))
# On both sides of vector widths, unrolled loops and blocks.
_LENGTHS = (7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 129, 255, 257, 1023, 1025, 4099)
_CORE_LENGTHS = (17, 65, 257, 4099)
LARGE = 70_001  # three of the 32,768-element grains into which torch splits a loop
_LARGE_SIDE = 130  # of a matrix product that is worth threads
# One or more whole vectors of any width, and three elements over.
_BODY_AND_REMAINDER = 67
_SPECIALS = {"nan": math.nan, "inf": math.inf, "-inf": -math.inf}
_SMALL = (3, 2, 4)
_RECHECKED = ("rank/4", "view/transposed", "length/65", "values/tails", "special/nan", "empty/")


class Plan:
    """Makes the blueprints of one claim."""

    def __init__(self, space: InputSpace) -> None:
        self._space = space
        # What can be made long or empty: the free axes, as None, and each named length.
        self._slots: list[str | None] = [*[None] * space.has_free_axes, *space.sizes]
        self._few = (2,) if space.sizes else (2, 3)

    def first(self) -> list[Blueprint]:
        """Two plain inputs. A target that refuses both has no such op in that dtype."""
        return [
            self._blueprint("plain/defaults", self._few, choices=self._turn(None), is_core=True),
            self._blueprint("plain/options", self._few, choices=self._turn(0), is_core=True),
        ]

    def forward(self, dtype: str, is_main: bool) -> Iterator[Blueprint]:
        groups = (
            self._ranks(),
            self._options(),
            self._broadcasts(),
            self._views(),
            self._values(dtype),
            self._specials(dtype),
            self._lengths(),
            self._large(),
            self._empty(),
        )
        return _without_repeats(r for r in itertools.chain(*groups) if is_main or r.is_core)

    def each_option(self) -> Iterator[Blueprint]:
        """Each value of each option, with the others left out where they can be."""
        return self._single_options(self._few if self._space.sizes else (2, 3, 4))

    def few(self, dtype: str) -> Iterator[Blueprint]:
        """Those of the main dtype's forward blueprints that a recheck tries."""
        blueprints = list(self.forward(dtype, True))
        for start in _RECHECKED:
            yield from itertools.islice((r for r in blueprints if r.name.startswith(start)), 1)

    def backward(self, is_main: bool) -> Iterator[Blueprint]:
        space = self._space
        long = _BODY_AND_REMAINDER if space.is_elementwise else 17
        short = _BODY_AND_REMAINDER if space.is_elementwise else 5
        blueprints = [
            *(
                self._blueprint(f"rank/{len(free)}", free)
                for free in (_RANKS[0], _RANKS[3], (1, 2, 2, 2))
            ),
            self._blueprint("rank/ones", (1,), dict.fromkeys(space.sizes, 1)),
            *self._single_options(self._few),
            *self._broadcasts(),
            self._blueprint("view/transposed", self._few, layout=Layout.TRANSPOSED),
            *(self._stretched(f"length/{long}", slot, long) for slot in self._slots[-1:]),
            *(
                self._stretched(f"values/{style.value}", slot, short, style=style, is_core=True)
                for style in (Style.TIES, Style.TAILS)
                for slot in self._slots[-1:]
            ),
            *(
                self._blueprint(
                    f"zero/{name}",
                    self._few,
                    planted=Planted(0, 1, name),
                    choices=self._turn(0),
                    is_core=True,
                )
                for name in space.data
            ),
        ]
        in_main = (replace(r, is_core=r.group in ("values", "zero")) for r in blueprints)
        return _without_repeats(r for r in in_main if is_main or r.is_core)

    def stand_ins(self, blueprint: Blueprint) -> list[Blueprint]:
        """The blueprint with other options, for a framework whose docs do not cover its own."""
        if blueprint.group in ("plain", "option", "pair"):
            return []
        turns = {repr(choices): choices for choices in map(self._turn, (0, None, 1, 2))}
        return [
            replace(blueprint, choices=one) for one in turns.values() if one != blueprint.choices
        ]

    def at_kinks(self) -> Blueprint:
        return self._blueprint(
            "kinks/ties",
            () if self._space.sizes else (6,),
            style=Style.KINKS,
            choices=self._turn(None),
        )

    def random(self, count: int) -> Iterator[Blueprint]:
        """Inputs of random shapes, for a wider search than the fixed groups make."""
        for number in range(count):
            name = f"{RANDOM}/{number}"
            longest = 3 if self._space.sizes else 8
            free = tuple(1 + below(f"{name} {axis}", longest) for axis in range(below(name, 3)))
            sizes = {
                size: least + below(f"{name} {size}", min(greatest, 2 * least + 32) - least + 1)
                for size, (least, greatest) in self._space.sizes.items()
            }
            yield self._blueprint(name, free, {size: max(n, 1) for size, n in sizes.items()})

    def _blueprint(
        self, name: str, free: Sequence[int], sizes: Mapping[str, int] | None = None, **fields: Any
    ) -> Blueprint:
        limited = {
            size: min(max((sizes or {}).get(size, _SMALL[position % len(_SMALL)]), least), greatest)
            for position, (size, (least, greatest)) in enumerate(self._space.sizes.items())
        }
        if "choices" not in fields:
            # A 0-d tensor has no axis to choose.
            fields["choices"] = self._mixed(name) if free or limited else self._turn(None)
        return Blueprint(name, tuple(free) * self._space.has_free_axes, limited, **fields)

    def _stretched(self, name: str, slot: str | None, length: int, **fields: Any) -> Blueprint:
        if slot is None:
            return self._blueprint(name, (length,), **fields)
        return self._blueprint(f"{name}-{slot}", (), {slot: length}, **fields)

    def _turn(self, variant: int | None) -> dict[str, int]:
        """Every option at one variant, or left out where it can be. Some calls lack an option."""
        space = self._space
        return {
            one.name: (variant or 0) % one.variants
            for one in space.options
            if one.name not in space.defaults or (variant is not None and one.name in space.shared)
        }

    def _mixed(self, seed: str) -> dict[str, int]:
        choices = {}
        for one in self._space.options:
            is_optional = one.name in self._space.defaults
            variant = below(f"{seed} {one.name}?", one.variants + is_optional)
            if variant < one.variants and (one.name in self._space.shared or not is_optional):
                choices[one.name] = variant
        return choices

    def _ranks(self) -> Iterator[Blueprint]:
        for free in _RANKS:
            yield self._blueprint(f"rank/{len(free)}", free, is_core=len(free) in (0, 4))
            yield self._blueprint(f"rank/{len(free)}-first", free, choices=self._turn(1))
        yield self._blueprint("rank/ones", (1, 1), dict.fromkeys(self._space.sizes, 1))
        for slot in self._slots:
            yield self._stretched("rank/one", slot, 1)

    def _empty(self) -> Iterator[Blueprint]:
        for variant, where in enumerate(("last", "first")):
            choices = self._turn(variant)
            if self._space.has_free_axes:
                yield self._blueprint(f"empty/rows-{where}", (0, 3), choices=choices)
                yield self._blueprint(f"empty/columns-{where}", (2, 0), choices=choices)
        for slot in self._slots:
            yield self._stretched("empty/only", slot, 0, choices=self._turn(None))

    def _single_options(self, free: Sequence[int]) -> Iterator[Blueprint]:
        for one in self._space.options:
            for variant in range(one.variants):
                choices = self._turn(None) | {one.name: variant}
                yield self._blueprint(
                    f"option/{one.name}-{variant}", free, choices=choices, is_core=True
                )

    def _options(self) -> Iterator[Blueprint]:
        free = self._few if self._space.sizes else (2, 3, 4)
        yield from self.each_option()
        for one, other in itertools.combinations(self._space.options, 2):
            for ours, theirs in itertools.product(range(one.variants), range(other.variants)):
                choices = self._turn(None) | {one.name: ours, other.name: theirs}
                name = f"pair/{one.name}-{ours}-{other.name}-{theirs}"
                yield self._blueprint(name, free, choices=choices)

    def _broadcasts(self) -> Iterator[Blueprint]:
        names = [one.name for one in self._space.domains if one.has_free_axes]
        for name in names if self._space.broadcasts and len(names) > 1 else ():
            for how in Narrowing:
                yield self._blueprint(
                    f"broadcast/{name}-{how.value}",
                    (2, 3),
                    narrowed=(name, how),
                    choices=self._turn(0),
                    is_core=how is Narrowing.CROSSED and name == names[0],
                )

    def _views(self) -> Iterator[Blueprint]:
        for layout in (Layout.TRANSPOSED, Layout.STRIDED, Layout.SLICED):
            name, is_core = f"view/{layout.value}", layout is Layout.TRANSPOSED
            yield self._blueprint(
                name, (3, 4), layout=layout, choices=self._turn(0), is_core=is_core
            )
            yield self._blueprint(f"{name}-long", (2, 33), layout=layout, choices=self._turn(1))
        for slot in self._slots[-1:]:
            yield self._stretched("view/vector", slot, 9, layout=Layout.STRIDED)

    def _lengths(self) -> Iterator[Blueprint]:
        space = self._space
        for length, (turn, slot) in itertools.product(_LENGTHS, enumerate(self._slots)):
            is_core = length in _CORE_LENGTHS
            if is_core or _LENGTHS.index(length) % len(self._slots) == turn:
                is_core &= slot is not None or not space.sizes
                yield self._stretched(f"length/{length}", slot, length, is_core=is_core)
        for length in (17, 65) if len(space.sizes) > 1 else ():
            yield self._blueprint(f"length/{length}-all", (), dict.fromkeys(space.sizes, length))
        if space.has_free_axes and not space.sizes and not space.is_elementwise:
            for length, (variant, where) in itertools.product(
                (33, 1025), enumerate(("last", "first"))
            ):
                choices, is_core = self._turn(variant), length > 33 and variant == 1
                yield self._blueprint(
                    f"length/{length}-rows-{where}", (length, 2), choices=choices, is_core=is_core
                )
                yield self._blueprint(
                    f"length/{length}-columns-{where}", (3, length), choices=choices
                )

    def _large(self) -> Iterator[Blueprint]:
        space = self._space
        if space.sizes:
            side = (
                _LARGE_SIDE
                if len(space.sizes) > 2
                else math.isqrt(LARGE)
                if len(space.sizes) > 1
                else LARGE
            )
            sizes = dict.fromkeys(space.sizes, side)
            yield self._blueprint("large/all", (), sizes, choices=self._turn(0), is_threaded=True)
        elif space.has_free_axes:
            yield self._blueprint("large/vector", (LARGE,), choices=self._turn(0), is_threaded=True)
            if not space.is_elementwise:
                yield self._blueprint(
                    "large/constant",
                    (LARGE // 2, 2),
                    choices=self._turn(1),
                    style=Style.CONSTANT,
                    is_threaded=True,
                )

    def _values(self, dtype: str) -> Iterator[Blueprint]:
        is_elementwise = self._space.is_elementwise
        styles = [Style.TIES, Style.WIDE]
        if precision_of(dtype):
            styles[1:] = [
                Style.TAILS,
                *([Style.TINY, Style.HUGE] if is_elementwise else [Style.OFFSET]),
            ]
        for style, slot in itertools.product(styles * bool(self._space.data), self._slots[-1:]):
            name, choices = f"values/{style.value}", self._turn(None)
            length = _BODY_AND_REMAINDER if is_elementwise or style is Style.TIES else 6
            yield self._stretched(name, slot, length, style=style, choices=choices, is_core=True)
            if is_elementwise:  # strides keep a kernel off its vector path
                yield self._stretched(
                    f"{name}-strided", slot, length, style=style, layout=Layout.STRIDED
                )
            else:
                yield self._blueprint(f"{name}-rows", (4, 5), style=style, choices=self._turn(1))

    def _specials(self, dtype: str) -> Iterator[Blueprint]:
        names = self._space.data if precision_of(dtype) else []
        if dtype in COMPLEX_PARTS and (len(names) > 1 or not self._space.is_elementwise):
            return  # complex arithmetic has no one result at infinity
        places = (
            ("short", 3, 1),
            ("body", _BODY_AND_REMAINDER, 5),
            ("remainder", _BODY_AND_REMAINDER, -2),
        )
        for (word, number), slot in itertools.product(_SPECIALS.items(), self._slots[-1:]):
            for name, (place, length, position) in itertools.product(names[:3], places):
                yield self._stretched(
                    f"special/{word}-{name}-{place}",
                    slot,
                    length,
                    planted=Planted(number, position, name),
                    choices=self._turn(None),
                    is_core=place == "body",
                )
            if math.isnan(number) and names and not self._space.is_elementwise:
                # An op that selects may pass over a single one.
                yield self._stretched(
                    "special/nan-scattered",
                    slot,
                    17,
                    planted=Planted(number, 0, names[0], step=3),
                    choices=self._turn(None),
                )
            if len(names) > 1:
                planted = Planted(number, 1)
                yield self._stretched(
                    f"special/{word}-all", slot, 3, planted=planted, choices=self._turn(None)
                )


def _without_repeats(blueprints: Iterator[Blueprint]) -> Iterator[Blueprint]:
    """Drop a blueprint that differs from an earlier one only in its seed. Limits make many so."""
    seen = set()
    for blueprint in blueprints:
        key = repr(replace(blueprint, name="", is_core=False))
        if key not in seen:
            seen.add(key)
            yield blueprint
