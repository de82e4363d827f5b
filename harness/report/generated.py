"""What a result of generated inputs comes to, in words."""

from collections.abc import Iterator

from harness.model.result import Result
from harness.report.wording import counted


def dtype_tried(result: Result) -> str:
    """`float32` of `op/claim/generated[float32]`."""
    return result.id.partition("[")[2].partition("]")[0]


def describe_ulps(ulps: float) -> str:
    return f"{ulps:g}".replace("e+0", "e").replace("e+", "e")


def describe_tried(result: Result) -> str:
    worst = "" if result.ulps is None else f", worst error {describe_ulps(result.ulps)} ulps"
    return counted(result.tried, "input") + " rechecked" * result.rechecked + worst


def describe_symptoms(result: Result) -> str:
    """How many inputs fail in each way. Empty if none does."""
    return ", ".join(
        f"{symptom} on {counted(len(names), 'input')}" for symptom, names in result.failures.items()
    )


def failure_lines(result: Result, most: int | None = None) -> Iterator[str]:
    """A line for each symptom, with the names of its inputs."""
    for symptom, names in result.failures.items():
        left = len(names) - len(names[:most])
        yield f"{symptom}: {', '.join(names[:most])}" + f" and {left:,} more" * bool(left)
