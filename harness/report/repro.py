"""Standalone scripts that make one case's call and print what the report calls observed."""

import functools
import inspect
import textwrap
from importlib import resources

from harness.model.case import Case
from harness.model.observation import Observation
from harness.model.source import Dialect, value_source, view_source
from harness.model.task import Call, traced_source
from harness.model.text import MAX_SHOWN, describe_expectation, describe_observation, one_line
from harness.model.values import is_tensor
from harness.runner.blame import CANARIES
from harness.runner.target import Profile, Target
from harness.worker.guard import HOOK_LIBRARY, guard_buffers

_SHOW = """\
def show(value):
    if isinstance(value, (list, tuple)):
        items = ", ".join(map(show, value))
        comma = "," if len(value) == 1 else ""
        return f"[{{items}}]" if isinstance(value, list) else f"({{items}}{{comma}})"
    if isinstance(value, type) or not hasattr(value, "shape") or not hasattr(value, "dtype"):
        return repr(value)
    if not hasattr(value, "tolist"):
        return f"a {{type(value).__name__}}"
    dtype, shape = str(value.dtype).split(".")[-1].lower(), list(value.shape)
    array = np.array(({widened} if dtype == "bfloat16" else value).tolist(), object)
    if array.size > {most}:
        return f"{{dtype}}{{shape}} starting {{array.ravel()[:{most}].tolist()}}"
    return f"{{dtype}}{{shape}} {{array.tolist() if array.size else []}}"
"""
_PRELOAD = f"""\
import ctypes
import os
import sys

# The stray write need not kill the process, so tensor buffers get guard zones.
if "{HOOK_LIBRARY}" not in os.environ.get("LD_PRELOAD", ""):
    if sys.argv[0] in ("", "-"):
        sys.exit("This script restarts itself: save it as a file, and run that.")
    os.execve(sys.executable, sys.orig_argv, {{**os.environ, "LD_PRELOAD": "{HOOK_LIBRARY}"}})
"""


def repro_script(case: Case, observed: Observation, target: Target, profile: Profile) -> str | None:
    """None where there is no call to make."""
    call, dialect = case.task, profile.dialect
    if not isinstance(call, Call):
        return None
    header = [
        f"{case.id} on {profile.framework} {profile.version} ({target.device}, {target.mode})",
        f"expected: {describe_expectation(case.expect)}",
        f"observed: {describe_observation(observed)}",
    ]
    guarded = observed.get("guarded")
    blocks = [
        # The fixed first line keeps a case's text from being read as a coding declaration.
        "# A docconform repro script.\n#\n" + "\n".join(f"# {one_line(line)}" for line in header),
        "from __future__ import annotations" if guarded or _borrows(call, dialect) else "",
        _PRELOAD if guarded else "",
        f"import numpy as np\n{dialect.setup}",
        _reimplementation(profile.framework) if call.form.reimplemented else "",
        dialect.invoke,
        _guard_source() if guarded else "",
        _SHOW.format(
            widened=dialect.cast.format("value", dialect.dtype.format("float32")), most=MAX_SHOWN
        ),
        _body(call, observed, dialect),
    ]
    return "\n\n".join(block.strip() for block in blocks if block) + "\n"


def _borrows(call: Call, dialect: Dialect) -> bool:
    """Whether the script embeds annotated code of ours."""
    return call.form.reimplemented or bool(dialect.invoke)


def _body(call: Call, observed: Observation, dialect: Dialect) -> str:
    if observed.get("varies") and observed["status"] == "returned":
        return _varying_body(call, dialect)
    steps = "\n".join([*_inputs(call, dialect), *_attempt(call, observed, dialect)])
    if observed.get("guarded"):
        return f"check_guards = guard_buffers()\n{steps}\ncheck_guards()"
    if "repeats" not in observed:
        return steps
    innocent = dialect.tensor.format("np.ones(2, 'float32')")
    return (
        "# One call damages the heap without dying; later allocations trip over it.\n"
        f"for _ in range({10 * observed['repeats']}):\n{textwrap.indent(steps, '    ')}\n"
        f"for _ in range({CANARIES}):\n    show({innocent} + 1.0)"
    )


def _varying_body(call: Call, dialect: Dialect) -> str:
    definitions, expression = _expression(call, dialect)
    litter = dialect.tensor.format("np.full(size, turn + 0.5, 'float32')")
    steps = [
        "ctypes.CDLL(None).mallopt(-6, 1 + turn % 254)  # M_PERTURB: what fresh memory holds",
        *_inputs(call, dialect),
        *definitions,
        f"[-{litter} for size in (1, 2, 4, 8, 16) * 2]  # and what reused buffers hold",
        f"result = {expression}",
        f"answers[show({call.form.result or 'result'})] = None",
    ]
    loop = textwrap.indent("\n".join(steps), "    ")
    return (
        "# The answer changes from run to run. This prints the first few.\n"
        f"import ctypes\n\nanswers = {{}}\nfor turn in range({CANARIES}):\n{loop}\n"
        'print(*list(answers)[:5], sep="\\n")'
    )


def _inputs(call: Call, dialect: Dialect) -> list[str]:
    lines = []
    for name, value in call.inputs.items():
        if isinstance(value, dict) and "view" in value:
            lines.append(f"{name}_base = {value_source(value['view'], dialect)}")
            lines.append(f"{name} = {view_source(value, f'{name}_base', dialect)}")
        else:
            lines.append(f"{name} = {value_source(value, dialect)}")
    return lines


def _expression(call: Call, dialect: Dialect) -> tuple[list[str], str]:
    """The call, after the definitions that it needs."""
    if not dialect.invoke:
        return [], call.form.source(dialect)
    definition, slots = traced_source(call, dialect)
    tensors = [name if place is None else f"{name}[{place}]" for name, place in slots]
    return [definition], f"invoke({', '.join(['traced', *tensors])})"


def _attempt(call: Call, observed: Observation, dialect: Dialect) -> list[str]:
    lines, expression = _expression(call, dialect)
    lines += [
        "try:",
        f"    result = {expression}",
        "except Exception as error:",
        '    print(f"raises {type(error).__name__}: {error}", flush=True)',
        "else:",
        f"    print(show({call.form.result or 'result'}), flush=True)",
    ]
    if observed["status"] == "crash":
        tensors = [name for name, value in call.inputs.items() if is_tensor(value)]
        lines += [f"show({name})  # the call may have left it unreadable" for name in tensors]
    for name in observed.get("changed", {}):
        lines.append(f'print("{name} becomes", show({name.replace(".", "_")}))')
    if "shares" in observed:
        for name, value in call.inputs.items():
            if isinstance(value, dict) and value.keys() & {"tensor", "view"}:
                shares = dialect.shares_memory.format("result", name)
                lines.append(f'print("shares memory with {name}:", {shares})')
    return lines


@functools.cache
def _guard_source() -> str:
    return inspect.getsource(guard_buffers)


@functools.cache
def _reimplementation(framework: str) -> str:
    module = resources.files("harness.worker.reimplemented") / f"{framework}.py"
    source = module.read_text("utf-8").replace("from __future__ import annotations", "")
    return f"# A reimplementation, not {framework}'s own op.\n{source.strip()}"
