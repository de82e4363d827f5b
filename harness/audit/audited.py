"""A documented API under audit, and the cases that are reported about it."""

from dataclasses import dataclass, field

from harness.catalog.apis import Api
from harness.catalog.examples import ExampleRuns
from harness.docs.model import ApiDoc
from harness.model.case import Case, Expectation
from harness.model.observation import Observation, not_run
from harness.model.task import Task


def holds(found: str = "as documented") -> Observation:
    return {"status": "returned", "value": None, "message": found}


def fails(mismatch: str, found: str | None = None) -> Observation:
    return {**holds(found or mismatch), "mismatch": mismatch}


def skipped(why: str) -> Observation:
    return not_run("skipped", why)


def page_key(page: str) -> str:
    """A page's path as the first part of an id, which holds no slash."""
    return page.replace("/", ":")


def settled_case(
    case_id: str, api: str, says: str, observed: Observation, where: str | None = None
) -> Case:
    """`case_id` is `API or page/check/detail`."""
    check = case_id.split("/")[1]
    return Case(
        case_id, api, None, {"documented": says}, True, check, where=where, known_outcome=observed
    )


@dataclass
class AuditedApi:
    api: Api
    doc: ApiDoc  # the API's own docstring, or its part of a page
    page: str | None = None
    examples: ExampleRuns = field(default_factory=ExampleRuns)

    def case(
        self,
        check: str,
        detail: str,
        line: int,
        says: str,
        observed: Observation | None,
        task: Task | None = None,
        expect: Expectation | None = None,
        repro: str | None = None,
    ) -> Case:
        """With no observation, the task runs again, and a finding is confirmed alone."""
        name = self.api.name
        if self.page is None:
            case = settled_case(f"{name}/{check}/{detail}", name, says, {})
        else:
            case_id = f"{page_key(self.page)}/{check}/{name}:{detail}"
            case = settled_case(case_id, name, says, {}, f"{self.page}:{line}")
        case.known_outcome, case.task, case.repro = observed, task, repro
        case.expect = expect or case.expect
        return case
