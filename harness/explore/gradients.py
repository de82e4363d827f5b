"""Checks a framework's automatic differentiation at a valid call, and with a zero planted in it.

The reference is the derivative of the spec's formula, where one binds. Otherwise it is central
differences of the framework's own float64 results, at each tensor's first and last element. That
keeps it cheap. In a square matrix those two are also on the diagonal, so it does not matter whether
the op takes its input for symmetric or for triangular.
"""

import dataclasses
import re
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from harness.claims.spec import Spec, Spelling
from harness.explore import slopes
from harness.explore.anomalies import Anomaly
from harness.explore.formula_reference import Formulas
from harness.explore.seed_call import Hit, SeedCall, Trial, Variant
from harness.explore.slopes import Slope
from harness.formulas.derivative import WEIGHTS, Slot
from harness.formulas.fault import Miss
from harness.formulas.formula import FormulaError, Undefined
from harness.inputs.mutation import Mutation, Mutations, mutated
from harness.inputs.tensors import listed, map_tensors, replaced, size_of
from harness.model.dtypes import COMPLEX_PARTS, Array, precision_of
from harness.model.observation import Crashed, Returned, changed_by, value_of
from harness.model.result import Result
from harness.model.symptom import Symptom
from harness.model.task import Call
from harness.model.traits import Trait
from harness.model.values import Inputs, Tensor, Value, items_of, with_items
from harness.oracles.formula import FollowsFormula
from harness.programs.derived import gradient_program

MAX_BY_FORMULA = 64  # elements, which are differentiated one by one
# The signs and bases of their factors are a free choice, which a gradient need not follow.
_NOT_UNIQUE = re.compile(r"(?i)svd(?!vals)|eig(?!val)|qr|pca|null_?space")
# They depart from the derivative on purpose: they pass rounding straight through, hold a padding
# row fixed, or return diagnostics beside the solution.
_BY_DESIGN = re.compile(r"(?i)quantize|embedding|lstsq")
_BY_DIFFERENCES = "central differences of its own float64 results"


@dataclass(eq=False)
class _Point:
    """One input of one variant, and what is learnt there."""

    variant: Variant
    base: Inputs
    mutations: Mutations
    inputs: Inputs
    call: Call | None = None  # as it ran forward
    weights: dict[int, Tensor] = field(default_factory=dict)  # by an output's position
    is_sequence: bool = False
    slopes: dict[Slot, Slope] = field(default_factory=dict)
    source: str = _BY_DIFFERENCES

    @property
    def names(self) -> list[str]:
        """The inputs that can be differentiated."""
        assert self.call
        return [name for name, value in self.call.inputs.items() if slots_of(name, value)]


class GradientCheck:
    def __init__(self, seed_call: SeedCall) -> None:
        self._seed_call = seed_call
        checks = [claim.formula for claim in seed_call.spec.claims if claim.formula]
        # A spec with formulas says which inputs have a gradient.
        self._declared = {n for check in checks for n in check.differentiated} if checks else None

    def run(self) -> Generator[list[Trial], list[Result], list[Hit]]:
        points = yield from self._forward(list(self._points()))
        yield from self._differentiate([one for one in points if not self._apply_formula(one)])
        asked = [(point, *way) for point in points for way in self._ways(point)]
        results = (yield [trial for *_, trial in asked]) if asked else []
        # An op that gives no gradient at all is taken for one that has none, like `detach`.
        with_gradient = {
            point.variant
            for (point, *_), result in zip(asked, results, strict=True)
            if self._declared or not all(map(_is_blank, items_of(value_of(result.observed)) or ()))
        }
        hits: dict[tuple[Variant, str], Hit] = {}
        for (point, slots, backward, _), result in zip(asked, results, strict=True):
            anomaly = _anomaly(point, slots, result)
            if anomaly and (anomaly.symptom != "no-gradient" or point.variant in with_gradient):
                (variant,) = backward.variants
                hit = Hit(backward, variant, backward.inputs, point.mutations, anomaly, result)
                hits.setdefault((point.variant, anomaly.symptom), hit)
        return list(hits.values())

    def _is_wanted(self, name: str) -> bool:
        return self._declared is None or name in self._declared

    def _points(self) -> Iterator[_Point]:
        seed_call = self._seed_call
        variants = [one for one in seed_call.variants if _is_checked(one, seed_call.spec)]
        bases = [seed_call.inputs, *seed_call.with_more_tensors]
        for base in bases:
            names = [n for n, value in base.items() if slots_of(n, value) and self._is_wanted(n)]
            for mutations in [(), *((_zero_in(name),) for name in names)] if names else ():
                if (inputs := mutated(base, mutations)) is not None:
                    yield from (_Point(variant, base, mutations, inputs) for variant in variants)

    def _ask(
        self, calls: Sequence[tuple[Variant, Inputs]]
    ) -> Generator[list[Trial], list[Result], list[Result | None]]:
        trials = [self._seed_call.trial(one, inputs, frozenset()) for one, inputs in calls]
        results = iter((yield list(filter(None, trials))) if any(trials) else ())
        return [next(results) if trial else None for trial in trials]

    def _forward(
        self, points: Sequence[_Point]
    ) -> Generator[list[Trial], list[Result], list[_Point]]:
        """The points at which the op returns finite floats, and alters nothing."""
        results = yield from self._ask([(point.variant, point.inputs) for point in points])
        for point, result in zip(points, results, strict=True):
            if result is None or changed_by(result.observed):
                continue
            expected = self._seed_call.expected(point.inputs)
            if not (expected and expected(point.variant, result)):
                outputs = _float_outputs(result)
                point.weights = {at: slopes.weights_for(one) for at, one in outputs.items()}
                point.call = result.task
                point.is_sequence = items_of(value_of(result.observed)) is not None
        return [point for point in points if point.weights]

    def _slots(self, point: _Point) -> list[Slot]:
        """Those to be judged. With a zero planted, only the ones that hold it."""
        names = [one.argument for one in point.mutations] or point.names
        wanted = (name for name in names if name in point.names and self._is_wanted(name))
        return [slot for name in wanted for slot in slots_of(name, point.inputs[name])]

    def _apply_formula(self, point: _Point) -> bool:
        """Take the point's slopes from a formula. Says whether one binds."""
        formulas = Formulas(self._seed_call.spec, point.inputs)
        small = size_of(point.inputs) <= MAX_BY_FORMULA
        for check, _, reference in formulas.binding(point.variant) if small else ():
            known = reference.operands.keys() & check.differentiated
            slots = [slot for slot in self._slots(point) if slot.name in known]
            try:
                found = slopes.by_formula(check.formula, reference.operands, slots, point.weights)
            except (Undefined, FormulaError):
                continue
            if slots:
                point.slopes = dict(zip(slots, found, strict=True))
                point.source = f"the derivative of {check.formula.text}"
                return True
        return False

    def _differentiate(
        self, points: Sequence[_Point]
    ) -> Generator[list[Trial], list[Result], None]:
        """Take the points' slopes from central differences."""
        elements = {point: list(self._elements(point)) for point in points}
        calls = []
        for point, own in elements.items():
            wide = {name: map_tensors(value, _widened) for name, value in point.inputs.items()}
            moved = [_moved(wide, *one, multiple) for one in own for multiple in slopes.MULTIPLES]
            calls += [(point.variant, inputs) for inputs in [wide, *moved]]
        results = iter((yield from self._ask(calls)))
        for point, own in elements.items():
            centre = _weighted(point, next(results))
            for slot, position in own:
                around = [_weighted(point, next(results)) for _ in slopes.MULTIPLES]
                found = [one for one in around if one is not None]
                if centre is not None and len(found) == len(around):
                    array = slot.of(point.inputs).array
                    unknown = Slope(np.full(array.shape, np.nan), np.zeros(array.shape))
                    values, allowed = point.slopes.setdefault(slot, unknown)
                    step = slopes.step_for(array.item(position))
                    slope = slopes.by_differences(centre, found, step)
                    values.flat[position], allowed.flat[position] = slope

    def _elements(self, point: _Point) -> Iterator[tuple[Slot, int]]:
        for slot in self._slots(point):
            last = 0 if point.mutations else slot.of(point.inputs).size - 1
            yield from ((slot, position) for position in sorted({0, last}))

    def _ways(self, point: _Point) -> Iterator[tuple[list[Slot], SeedCall, Trial]]:
        """All inputs together and each alone, through each of the framework's entry points."""
        if not any(np.isfinite(slope.values).any() for slope in point.slopes.values()):
            return
        assert point.call
        variant, call = point.variant, point.call
        names = list(dict.fromkeys(slot.name for slot in point.slopes))
        groups = [names, *([name] for name in names if len(names) > 1)]
        base = {name: point.base[name] if name in names else v for name, v in call.inputs.items()}
        base[WEIGHTS] = list(point.weights.values())
        outputs = tuple(point.weights) if point.is_sequence else None
        for entry_point in variant.worker.profile.dialect.gradients:
            for group in groups:
                slots = [slot for name in group for slot in slots_of(name, call.inputs[name])]
                program = gradient_program(
                    call.program, tuple(slots), outputs, entry_point, WEIGHTS
                )
                own = dataclasses.replace(variant, spelling=Spelling((program,)), compared=False)
                seed_call = self._seed_call
                backward = SeedCall(
                    seed_call.name, seed_call.spec, base, [own], seed_call.from_spec
                )
                backward.is_backward = True
                inputs = mutated(base, point.mutations)
                if inputs and (trial := backward.trial(own, inputs, frozenset())):
                    yield slots, backward, trial


def slots_of(name: str, value: Value) -> list[Slot]:
    """A float32 or float64 tensor, or each of a list of them."""
    items = items_of(value)
    tensors = [listed(one) for one in ([value] if items is None else items)]
    if not all(one and one.size and one.dtype in ("float32", "float64") for one in tensors):
        return []
    return [Slot(name)] if items is None else [Slot(name, at) for at in range(len(items))]


def _is_checked(variant: Variant, spec: Spec) -> bool:
    profile, traits = variant.worker.profile, variant.traits
    return (
        variant.main
        and profile.mode == "eager"
        and bool(profile.dialect.gradients)
        and (spec.traits is None or Trait.DIFFERENTIABLE in spec.traits)
        and not (traits.random or traits.updates or traits.sees_layout)
        and not (variant.program.writes or variant.spelling.state)
        and not (_NOT_UNIQUE.search(variant.api) or _BY_DESIGN.search(variant.api))
    )


def _with_element(inputs: Inputs, slot: Slot, position: int, number: float) -> Inputs:
    tensor = replaced(slot.of(inputs), slice(position, position + 1), number)
    if (items := items_of(inputs[slot.name])) is None:
        return {**inputs, slot.name: tensor}
    others = (tensor if at == slot.item else item for at, item in enumerate(items))
    return {**inputs, slot.name: with_items(inputs[slot.name], others)}


def _zero_in(name: str) -> Mutation:
    def update(inputs: Inputs) -> Inputs:
        return {name: _with_element(inputs, slots_of(name, inputs[name])[0], 0, 0)[name]}

    return Mutation(name, "zero", f"{name} starts with 0", update)


def _widened(tensor: Tensor) -> Tensor:
    is_float = tensor.dtype == "float32"
    return Tensor("float64", tensor.array.astype(np.float64)) if is_float else tensor


def _moved(inputs: Inputs, slot: Slot, position: int, multiple: int) -> Inputs:
    number = slot.of(inputs).array.item(position)
    return _with_element(inputs, slot, position, number + multiple * slopes.step_for(number))


def _float_outputs(result: Result) -> dict[int, Tensor]:
    """By position. There are none if any is complex or not finite, or if the result varies."""
    value = value_of(result.observed)
    outputs = (listed(one) for one in items_of(value) or [value])
    floats = {at: one for at, one in enumerate(outputs) if one and precision_of(one.dtype)}
    is_plain = not result.unstable and all(
        one.dtype not in COMPLEX_PARTS and np.isfinite(one.array).all() for one in floats.values()
    )
    return floats if is_plain else {}


def _weighted(point: _Point, result: Result | None) -> Array | None:
    """The weighted outputs, end to end. None unless they are float64, and shaped as before."""
    outputs = _float_outputs(result) if result else {}
    layout = {at: (one.dtype, one.shape) for at, one in outputs.items()}
    if layout != {at: ("float64", one.shape) for at, one in point.weights.items()}:
        return None
    with np.errstate(over="ignore"):
        return np.concatenate(
            [np.ravel(outputs[at].array * w.array) for at, w in point.weights.items()]
        )


def _is_blank(gradient: Value) -> bool:
    return not isinstance(gradient, Tensor) or gradient.is_all_zero


def _anomaly(point: _Point, slots: Sequence[Slot], result: Result) -> Anomaly | None:
    """An error is none: it says that there is no derivative, which misleads nobody."""
    if isinstance(result.observed, Crashed):
        return Anomaly("crash")
    gradients = items_of(value_of(result.observed)) or ()
    if not isinstance(result.observed, Returned) or len(gradients) != len(slots):
        return None
    tensors: list[Tensor] = [slot.of(point.inputs) for slot in slots]
    known = [point.slopes.get(slot) for slot in slots]
    wanted: list[Value] = [
        Tensor(one.dtype, np.asarray(slope.values if slope else np.full(one.shape, np.nan), float))
        for one, slope in zip(tensors, known, strict=True)
    ]
    text = f"{point.source} (nan where that says nothing)"
    for at, (got, slope) in enumerate(zip(gradients, known, strict=True)):
        if slope is None:
            continue
        if isinstance(got, Tensor) and got.shape != slope.values.shape:
            return Anomaly("gradient", FollowsFormula(text, wanted, Symptom.WRONG_SHAPE))
        error = abs((got.array if isinstance(got, Tensor) else 0) - slope.values)
        is_off = np.isfinite(slope.values) & ~(error <= slope.allowed)
        if is_off.any():
            position = int(np.argmax(is_off))
            number, allowed = (float(np.ravel(one)[position]) for one in slope)
            miss = Miss(at, position, number, allowed) if isinstance(got, Tensor) else None
            if _is_blank(got):
                return Anomaly(
                    "no-gradient", FollowsFormula(text, wanted, Symptom.NO_GRADIENT, miss)
                )
            return Anomaly("gradient", FollowsFormula(text, wanted, Symptom.WRONG_VALUE, miss))
    return None
