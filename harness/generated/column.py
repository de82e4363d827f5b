"""One spelling of an op on one target, which generated inputs are bound to."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from harness.catalog.apis import Api
from harness.catalog.parameters import entries_for
from harness.claims.binding import bind, scenario_of
from harness.claims.spec import Spec, Spelling
from harness.docs.clauses import listed_dtypes
from harness.model.case import ApiFacts
from harness.model.encoding import Json
from harness.model.program import Program
from harness.model.result import Verdict
from harness.model.symptom import Failures
from harness.model.task import Call
from harness.runner.worker import Worker
from harness.sampling.draw import Sample

# Some lists name dtypes in words that `listed_dtypes` does not read.
_C_TYPES = re.compile(r"\b(?:double|int64_t)\b")


class Precedent(NamedTuple):
    """What a baseline has on record of a full search."""

    verdict: Verdict
    failures: Failures
    failing: frozenset[str]  # the names of the inputs that fail on any processor
    shown: Json
    unstable: bool


@dataclass(eq=False)
class Column:
    worker: Worker
    spec: Spec
    spelling: Spelling
    program: Program
    promised: bool
    facts: ApiFacts | None
    api: Api | None  # its docs
    # By result id, the inputs whose failure the baseline has accepted.
    accepted: Mapping[str, frozenset[str]] = field(default_factory=dict)
    crashing: frozenset[str] = frozenset()  # the ids that the baseline has as a crash
    usual: "Column | None" = None  # for another spelling, the column of the spec's own call
    precedent: Callable[[str], Precedent | None] = lambda case_id: None

    def call(self, sample: Sample) -> Call | None:
        """None where the docs do not cover the input, or the spelling cannot express it."""
        profile = self.worker.profile
        if sample.is_excluded(self.spelling.lender or profile.framework):
            return None
        call = bind(self.spec, self.spelling, self.program, scenario_of(sample), profile).task
        if not isinstance(call, Call):
            return None
        threads = self.worker.target.threads if sample.blueprint.is_threaded else 1
        return Call(call.program, call.inputs, whole=True, threads=threads)

    def documents_dtype(self, argument: str, dtype: str) -> bool:
        """Whether an argument may have a dtype. It may, unless its docs list only others."""
        if self.usual and not self.usual.documents_dtype(argument, dtype):
            return False
        found = entries_for(self.api, self.program, [argument]) if self.api else []
        if not found or _C_TYPES.search(found[0].description):
            return True
        listed = listed_dtypes(found[0], self.worker.target.device)
        return not listed or dtype in listed
