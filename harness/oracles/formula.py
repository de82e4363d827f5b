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
from harness.model.values import Digest, Tensor, Value, items_of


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
        marked = []
        if self.miss:
            place = () if self.miss.output is None else (self.miss.output,)
            marked = [Difference(Aspect.ELEMENTS, reason or "", (self.miss.position,), place)]
        blame: Blame = self.symptom.blame
        return Mismatch(reason, blame, tuple(marked)) if reason else None

    def _again(self, evidence: Evidence, symptom: Symptom) -> str | None:
        """Whether another observation, such as a repro script's, shows the same symptom."""
        observed, got = evidence.observed, evidence.value
        if isinstance(observed, Raised):
            return f"raised {observed.type}"
        if symptom is Symptom.CHANGED_INPUT:
            return f"changed {', '.join(changed_by(observed))}" if changed_by(observed) else None
        if symptom is Symptom.IGNORED_OUT:
            got = changed_by(observed).get("out", evidence.inputs.get("out"))
        if self.miss is None:
            with_dtypes = symptom is Symptom.WRONG_DTYPE
            layouts = [_layout(side, with_dtypes) for side in (self.wanted, got)]
            return symptom.value if layouts[0] != layouts[1] else None
        output, position, wanted, allowed = self.miss
        tensor = as_tensor(
            got if output is None else (items_of(got) or [None] * (output + 1))[output]
        )
        if not isinstance(tensor, Tensor) or position >= tensor.size:
            return None
        seen = tensor.array.item(position)
        is_right = (
            seen == wanted or abs(seen - wanted) <= allowed or (seen != seen and wanted != wanted)
        )
        return (
            None
            if is_right
            else f"{'' if output is None else f'output {output}: '}element {position} is"
        )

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


def _layout(value: Value, with_dtypes: bool) -> object:
    if (items := items_of(value)) is not None:
        return [_layout(item, with_dtypes) for item in items]
    tensor = as_tensor(value)
    return (
        (tensor.shape, with_dtypes and tensor.dtype)
        if isinstance(tensor, Tensor | Digest)
        else None
    )
