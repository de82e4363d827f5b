"""The result is the one that a claim's formula, or its derivative, gives for a generated input."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from harness.compare.walk import as_tensor
from harness.formulas.fault import Fault, Miss
from harness.model.describe import describe_value
from harness.model.difference import Aspect, Difference
from harness.model.encoding import Json, decode_value, encode_value
from harness.model.expectation import Blame, Evidence, Mismatch, Oracle
from harness.model.observation import Raised, changed_by
from harness.model.symptom import Symptom
from harness.model.values import Digest, Tensor, Value, items_of, leaves, same_value


@dataclass(frozen=True)
class FollowsFormula(Oracle):
    """Holds what `formulas/` found, and enough to check the same point again without it."""

    key = "formula"

    text: str
    wanted: Value = None  # None where many inputs passed, and no single one is shown
    symptom: Symptom | None = None
    miss: Miss | None = None
    fault: Fault | None = field(default=None, compare=False)  # in memory only

    def check(self, evidence: Evidence) -> Mismatch | None:
        if self.symptom is None:
            return None
        reason = self.fault.reason if self.fault else self._again(evidence, self.symptom)
        blame: Blame = self.symptom.blame
        return Mismatch(reason, blame, self.differences) if reason else None

    @property
    def differences(self) -> tuple[Difference, ...]:
        if self.miss is None:
            return ()
        place = () if self.miss.output is None else (self.miss.output,)
        return (Difference(Aspect.ELEMENTS, "", (self.miss.position,), place),)

    def _again(self, evidence: Evidence, symptom: Symptom) -> str | None:
        """Whether another observation, such as a repro script's, shows the same symptom."""
        observed, got = evidence.observed, evidence.value
        if isinstance(observed, Raised):
            return f"raised {observed.type}"
        if self.miss:
            return _missed(self.miss, got)
        changed = changed_by(observed)
        if symptom is Symptom.CHANGED_INPUT:
            return f"changed {', '.join(changed)}" if changed else None
        if symptom is Symptom.IGNORED_OUT:
            out = changed.get("out", evidence.inputs.get("out"))
            is_shown = not same_value([*leaves(out)], [*leaves(got)])
        elif symptom in (Symptom.WRONG_SHAPE, Symptom.WRONG_DTYPE):
            is_shown = _misfits(self.wanted, got, symptom is Symptom.WRONG_DTYPE)
        elif symptom is Symptom.NO_GRADIENT:
            pairs = zip(leaves(self.wanted), leaves(got), strict=False)
            is_shown = any(_is_blank(ours) and not _is_blank(wanted) for wanted, ours in pairs)
        else:  # an error or a death, which a returned value does not show
            is_shown = False
        return symptom.value if is_shown else None

    def describe(self, marked: Sequence[Difference] = ()) -> str:
        if self.wanted is None:
            return self.text
        return f"{describe_value(self.wanted, marked)} to rounding, by {self.text}"

    @property
    def values(self) -> Sequence[Value]:
        return [self.wanted]

    @property
    def watched(self) -> Sequence[str]:
        return ["out"] * (self.symptom is Symptom.IGNORED_OUT)

    def encode(self) -> Json:
        data: Json = {"text": self.text}
        if self.symptom:
            data |= {"value": encode_value(self.wanted), "symptom": self.symptom.value}
        if self.miss:
            data["miss"] = self.miss._asdict() | {"wanted": encode_value(self.miss.wanted)}
        return data

    @classmethod
    def decode(cls, data: Json) -> Oracle:
        miss = data.get("miss") and Miss(
            **data["miss"] | {"wanted": decode_value(data["miss"]["wanted"])}
        )
        symptom = Symptom(data["symptom"]) if "symptom" in data else None
        return cls(str(data["text"]), decode_value(data.get("value")), symptom, miss)


def _missed(miss: Miss, got: Value) -> str | None:
    output, position, wanted, allowed = miss
    outputs = [got] if output is None else (items_of(got) or ())[output:]
    if not outputs:
        return None
    if outputs[0] is None and output is not None:
        seen = 0.0  # an absent gradient
    elif isinstance(tensor := as_tensor(outputs[0]), Tensor) and position < tensor.size:
        seen = tensor.array.item(position)
    else:
        return None
    is_right = (
        seen == wanted or abs(seen - wanted) <= allowed or (seen != seen and wanted != wanted)
    )
    return None if is_right else f"element {position} is {seen!r}"


def _misfits(wanted: Value, got: Value, in_dtype: bool) -> bool:
    """Whether the shapes or the dtypes differ. An open output or an absent gradient has neither."""
    if (items := items_of(wanted)) is not None:
        ours = items_of(got)
        if ours is None or len(ours) != len(items):
            return not in_dtype
        pairs = zip(items, ours, strict=True)
        return any(_misfits(one, other, in_dtype) for one, other in pairs if other is not None)
    if not isinstance(wanted, Tensor | Digest):
        return False
    if not isinstance(tensor := as_tensor(got), Tensor | Digest):
        return not in_dtype
    return tensor.dtype != wanted.dtype if in_dtype else tensor.shape != wanted.shape


def _is_blank(gradient: Value) -> bool:
    return gradient is None or (isinstance(gradient, Tensor) and gradient.is_all_zero)
