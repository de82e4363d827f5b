"""Small runs, built by hand, for the tests of reports and comparisons."""

from harness.model.result import Result, Run, TargetInfo
from harness.report.results_file import results_json


def target(name, framework=None, version="1.0", **others):
    return TargetInfo(name, framework or name, version, "3.11.7", "2.4.6", "cpu", **others)


def tensor(*elements, dtype="float32", shape=None):
    shape = [len(elements)] if shape is None else shape
    return {"tensor": dtype, "shape": shape, "data": list(elements)}


def returned(value, **others):
    return {"status": "returned", "value": value, **others}


def raised(kind="ValueError", message="no"):
    return {"status": "raised", "type": kind, "bases": ["Exception"], "message": message}


def crashed(signal="SIGSEGV"):
    return {"status": "crash", "signal": signal}


def result(case_id="op/claim/case", on="torch", verdict="pass", observed=None, **others):
    if observed is None and verdict in ("unsupported", "missing", "skipped", "error"):
        observed = {"status": verdict, "message": f"it is {verdict}"}
    elif observed is None:
        observed = crashed() if verdict == "crash" else returned(tensor(1.0))
    op = case_id.partition("/")[0]
    usual = {"api": f"{on}.{op}", "check": "spec", "implementation": "real"}
    return Result(case_id, on, verdict=verdict, observed=observed, **usual | others)


def run_of(*results, targets=None, **others):
    names = dict.fromkeys(one.target for one in results)
    run = Run(targets or [target(name) for name in names], list(results), **others)
    run.sort()
    return run


def save(project, name, run):
    return project.write(name, "".join(results_json(run)))
