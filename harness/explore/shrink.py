"""Makes a hit's input as small as still shows it.

It is the valid call that shrinks, and the mutations is made again. A smaller call must itself stay
valid and unremarkable, or cutting a tensor short could turn one fault into another.
"""

from collections.abc import Callable, Iterator

from harness.explore.cross_check import Answers, Question, anomalies, ask, question
from harness.explore.seed_call import Hit, SeedCall, Variant
from harness.explore.trials import Rounds
from harness.inputs.mutation import mutated
from harness.inputs.roles import is_index
from harness.inputs.tensors import (
    Inputs,
    all_tensors,
    cropped,
    map_tensors,
    tensors_in,
    with_items,
)
from harness.model.values import Value, items_of

MAX_TRIES = 16
MAX_TRIES_OF_A_HANG = 1  # each success costs two deadlines

# The answers to the smaller valid calls, which the hits of a seed_call share.
Controls = dict[tuple[SeedCall, str], Answers]


def shrink(hit: Hit, controls: Controls) -> Rounds:
    variants, seen = _witnesses(hit), {repr(hit.base)}
    tries = MAX_TRIES_OF_A_HANG if hit.symptom == "hang" else MAX_TRIES
    candidates = smaller(hit.base)
    while len(seen) <= tries and (base := next(candidates, None)) is not None:
        inputs, key = mutated(base, hit.mutations), repr(base)
        if inputs is None or key in seen:
            continue
        seen.add(key)
        control = controls.setdefault((hit.seed_call, key), {})
        if hit.mutations:
            unasked = [variant for variant in variants if variant not in control]
            (answers,) = yield from ask(hit.seed_call, [Question(base, frozenset(), unasked)])
            control.update(answers)
            if not _is_unremarkable(hit, {m: control[m] for m in variants if m in control}):
                continue
        (answers,) = yield from ask(hit.seed_call, [question(base, inputs, variants)])
        anomaly = anomalies(hit.mutations, answers, control).get(hit.variant)
        if anomaly and _is_as_clear(hit, anomaly.symptom, anomaly.others, answers):
            hit.base, hit.anomaly, hit.result = base, anomaly, answers[hit.variant]
            candidates = smaller(base)


def _witnesses(hit: Hit) -> list[Variant]:
    """The variants whose answers it takes to see the hit."""
    variants = [
        variant
        for variant in hit.seed_call.variants
        if variant is hit.variant.out_of_place or (variant.main and hit.anomaly.others)
    ]
    return variants if hit.variant in variants else [*variants, hit.variant]


def _is_unremarkable(hit: Hit, answers: Answers) -> bool:
    returned = all(result.observed["status"] == "returned" for result in answers.values())
    anomaly = anomalies((), answers, {}).get(hit.variant)
    return returned and (anomaly is None or anomaly.symptom == "dtype")


def _is_as_clear(hit: Hit, symptom: str, others: tuple[str, ...], answers: Answers) -> bool:
    before, now = hit.result.observed, answers[hit.variant].observed
    return (
        symptom == hit.symptom
        and len(others) >= len(hit.anomaly.others)
        and now.get("type") == before.get("type")
        # A crash that takes many calls is harder to show than one that takes one.
        and now.get("repeats", 1) <= before.get("repeats", 1)
    )


def smaller(inputs: Inputs) -> Iterator[Inputs]:
    """Calls with fewer elements, axes or items, the boldest first."""
    shapes = [found["shape"] for found in all_tensors(inputs)]
    lengths = sorted({length for shape in shapes for length in shape if length > 1}, reverse=True)
    names = list(inputs)
    if lengths:
        yield _each(inputs, names, lambda t: _shortened(t, lengths, "first", None))
    if indices := [name for name in names if is_index(name, inputs[name])]:
        # The first position is the one that survives every cut.
        yield _each(inputs, indices, lambda t: {**t, "data": [0] * len(t["data"])})
    # Axes of one length often have to stay alike.
    for part in ("first", "last", "half", "most"):
        for length in lengths:
            yield _each(inputs, names, lambda t: _shortened(t, [length], part, None))  # noqa: B023
    for name, value in inputs.items():
        if len(items := items_of(value) or []) > 1 and any(tensors_in(value)):
            yield inputs | {name: with_items(value, items[1:])}
        for axis in range(max((len(found["shape"]) for found in tensors_in(value)), default=0)):
            for part in ("first", "last", "half"):
                yield _each(inputs, [name], lambda t: _shortened(t, lengths, part, axis))  # noqa: B023
    if any(len(shape) > 1 and shape[0] == 1 for shape in shapes):
        yield _each(inputs, names, _without_leading_axis)


def _each(inputs: Inputs, names: list[str], rebuild: Callable[[Value], Value]) -> Inputs:
    return inputs | {name: map_tensors(inputs[name], rebuild) for name in names}


def _shortened(value: Value, lengths: list[int], part: str, only: int | None) -> Value:
    for axis, length in enumerate(value["shape"]):
        if length in lengths and only in (None, axis):
            kept = {
                "first": range(1),
                "last": range(length - 1, length),
                "half": range((length + 1) // 2),
                "most": range(length - 1),
            }
            value = cropped(value, axis, kept[part])
    return value


def _without_leading_axis(value: Value) -> Value:
    shape = value["shape"]
    return {**value, "shape": shape[1:]} if len(shape) > 1 and shape[0] == 1 else value
