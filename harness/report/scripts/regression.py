"""A standalone test for a finding: it fails while the fault is there, and can drive a bisection."""

import builtins
import inspect
import re
from collections.abc import Sequence

from harness.model.expectation import About, Expectation
from harness.model.observation import DEATHS, Crashed, Raised, TimedOut, changed_by, value_of
from harness.model.program import FUNCTION
from harness.model.result import Result, TargetInfo, op_of
from harness.model.text import one_line
from harness.model.values import Tensor
from harness.oracles.documented import Documented
from harness.oracles.formula import FollowsFormula
from harness.oracles.raises import Raises, class_name
from harness.oracles.stable import Stable
from harness.oracles.verdict import mismatch
from harness.report.scripts import helpers
from harness.report.scripts.call import FUTURE, CallText, indented, reimplementation
from harness.report.scripts.comparisons import Condition, Subject
from harness.report.scripts.conditions import conditions_for
from harness.report.wording import brief
from harness.worker.guard import HOOK_LIBRARY, guard_buffers

CANNOT_TELL = 125  # the status that makes `git bisect run` skip a commit
IMPORT_SECONDS = 120
_MODULES = (
    "ctypes",
    "os",
    "pathlib",
    "pkgutil",
    "re",
    "subprocess",
)  # imported if used
TAKEN = frozenset(
    {
        *dir(builtins),
        *helpers.NAMES,
        *_MODULES,
        *("np", "sys", "docs", "page", "at_fault", "invoke", "traced", FUNCTION),
        *("result", "raised", "first", "turn", "size", "check_guards", "guard_buffers", "_"),
    }
)
_HEADER = """\
# A regression test by docconform. Run it with python, with pytest or under `git bisect run`.
# It exits with 1 while the fault is there, 0 once it is fixed, and {status} if it cannot tell.
#
# {subject}
# Expected: {expected}"""
_IMPORTS = """\
try:
{setup}
except Exception as error:
    print(f"cannot test this version: {{error!r}}", file=sys.stderr)
    sys.exit({status})"""
_IN_A_CHILD = '''\
def {name}():
    """The call runs in a process of its own, which it may kill or hang."""
    done = subprocess.run(
        [sys.executable, __file__, "attempt"], stdout=subprocess.PIPE, timeout={seconds:g}{env}
    )
    # Native code may end a process with status 0.
    assert not done.returncode and b"survived" in done.stdout, f"status {{done.returncode}}"


if __name__ == "__main__":
    attempt() if sys.argv[1:] == ["attempt"] else {name}()'''


def regression_test(result: Result, target: TargetInfo, text: CallText | None, guard: str) -> str:
    """Raises Untestable. `guard` is the first step, which may end the test as passed."""
    name = "test_" + re.sub(r"\W", "_", op_of(result.id), flags=re.ASCII)
    steps = indented([guard, *(_steps(result, text) if text else ())])
    if isinstance(result.observed, DEATHS):
        test = _in_a_child(name, steps, result.observed)
    else:
        test = f'def {name}():\n{steps}\n\n\nif __name__ == "__main__":\n    {name}()'
    support = _support(result, target, text, test) if text else []
    code = "\n\n\n".join([*support, test])
    used = [m for m in _MODULES if re.search(rf"(?<![\w.'\"]){m}\.\w", code)]
    header = _HEADER.format(
        status=CANNOT_TELL,
        subject=one_line(f"{result.id} on {target.framework} {target.version}"),
        expected=brief(result.expected.describe()),
    )
    opening = [
        header,
        FUTURE if re.search(r"(?m)^\s*def .*\) -> ", code) else "",
        "\n".join(f"import {module}" for module in [*used, "sys"]),
        _IMPORTS.format(setup=indented(_setup(result, target, text)), status=CANNOT_TELL),
    ]
    return "\n\n".join(filter(None, opening)) + f"\n\n\n{code}\n"


def _setup(result: Result, target: TargetInfo, text: CallText | None) -> list[str]:
    if text is None:
        return [f"import {target.framework}"]
    # Without this, a version that lacks the op would pass a test that expects an error.
    names: Sequence[str] = [] if result.implementation != "real" else text.call.program.lookups
    if (op := text.call.program.op).receiver and result.api.endswith(f".{op.name}"):
        names = [*names, result.api]
    needed = f"{', '.join(names)}  # must exist" if names else ""
    return ["import numpy as np", text.dialect.setup, text.lazy_imports, needed]


def _support(result: Result, target: TargetInfo, text: CallText, test: str) -> list[str]:
    blocks = [
        reimplementation(target.framework) if text.call.program.reimplemented else "",
        text.dialect.invoke,
        inspect.getsource(guard_buffers) if _is_guarded(result) else "",
        *helpers.helpers_for(test, text.dialect),
        text.definition,
    ]
    return [block.strip() for block in blocks if block]


def _in_a_child(name: str, steps: str, death: Crashed | TimedOut) -> str:
    is_guarded = isinstance(death, Crashed) and death.guarded
    env = f',\n        env={{**os.environ, "LD_PRELOAD": "{HOOK_LIBRARY}"}},' * is_guarded
    seconds = IMPORT_SECONDS + (death.seconds if isinstance(death, TimedOut) else 0)
    attempt = f'def attempt():\n{steps}\n    print("survived", flush=True)'
    return f"{attempt}\n\n\n{_IN_A_CHILD.format(name=name, seconds=seconds, env=env)}"


def _is_guarded(result: Result) -> bool:
    return isinstance(result.observed, Crashed) and result.observed.guarded


def _steps(result: Result, text: CallText) -> list[str]:
    observed, call, assertions = result.observed, *_call_and_assertions(result, text)
    once = [*call, *assertions]
    if result.expected.find(Stable):
        same = "assert repr(result) == first.setdefault(0, repr(result)), (result, first[0])"
        return [text.threads, "first = {}", text.on_poisoned_memory([*once, same])]
    if result.unstable and not result.expected.expects_error:
        why = "# The answer changes from run to run, so one call may be right by chance."
        return [text.threads, why, text.on_poisoned_memory(once)]
    if not isinstance(observed, Crashed):
        return [text.threads, *text.inputs(), *once]
    steps = [*text.inputs(), *call]
    tensors = (name for name, value in text.call.inputs.items() if isinstance(value, Tensor))
    steps += [f"array_of({text.variables[n]})  # the call may leave it unreadable" for n in tensors]
    if observed.guarded:
        steps = ["check_guards = guard_buffers()", *steps, "check_guards()"]
    elif observed.repeats > 1:
        steps = [text.until_heap_trips(steps, observed.repeats, "array_of")]
    return [text.threads, *steps, *assertions]


def _call_and_assertions(result: Result, text: CallText) -> tuple[list[str], list[str]]:
    expected, observed = result.expected, result.observed
    call = f"result = {text.expression}"
    # A device may report a fault only when the result is read.
    read = f"repr({text.expression})"
    conditions: list[Condition] = []
    if expected.expects_error:
        raises = expected.find(Raises)
        wanted = [f"{class_name(one)!r} in raised" for one in (raises.classes if raises else ())]
        lines = [f"raised = error_of(lambda: {read})"]
        conditions = [Condition(" or ".join(wanted) or "raised", 'raised[:1] or "no error"')]
    elif _may_raise(result):
        lines = [f"error_of(lambda: {read})  # an error would be no fault here"]
    else:
        lines = [call, "repr(result)" * isinstance(observed, DEATHS)]
    has_result = lines[0] == call
    asked = Expectation(tuple(o for o in expected if has_result or o.about is About.INPUTS))
    subject = Subject("result", value_of(observed), text, changed_by(observed), expected)
    conditions += dict.fromkeys(conditions_for(asked, subject))
    return lines, [f"assert {one.expression}, {one.shown}" for one in conditions]


def _may_raise(result: Result) -> bool:
    """Whether a version that refuses the input would no longer have this fault."""
    if result.expected.find(FollowsFormula):
        return isinstance(result.observed, DEATHS)
    if result.expected.find(Stable) or result.expected.find(Documented):
        return False
    return not mismatch(result.expected, Raised("Exception"), result.inputs)
