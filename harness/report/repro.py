"""Standalone scripts that run one case's program and print what the report calls observed."""

import builtins
import functools
import inspect
import symtable
import textwrap
from collections.abc import Iterator
from importlib import resources

from harness.model.describe import MAX_SHOWN, describe_observation
from harness.model.dialect import Dialect
from harness.model.observation import Crashed, Returned, changed_by, value_of
from harness.model.program import FUNCTION
from harness.model.result import Result, Run, TargetInfo
from harness.model.samples import steps_of
from harness.model.source import is_brief, value_source, view_source
from harness.model.task import Call, traced_source
from harness.model.text import one_line
from harness.model.values import MAX_KEPT, Digest, Tensor, Value, View, items_of, leaves
from harness.oracles.formula import FollowsFormula
from harness.runner.blame import CANARIES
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
{sample}\
    if array.size > {most}:
        return f"{{dtype}}{{shape}} starting {{array.ravel()[:{most}].tolist()}}"
    return f"{{dtype}}{{shape}} {{array.tolist() if array.size else []}}"
"""
_SHOW_SAMPLE = """\
    if array.size > {most} and "complex" not in dtype:
        return f"{{dtype}}{{shape}} sample {{steps_of(array)}}"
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
# What the steps of a script call their own variables.
_OWN_NAMES = {
    *(FUNCTION, "traced", "result", "error", "check_guards"),
    *("answers", "ctypes", "size", "turn", "_"),
}


def attach_scripts(run: Run) -> None:
    """Give a script to each result that made a call and did not pass."""
    targets = {target.name: target for target in run.targets}
    for result in run.results:
        target = targets[result.target]
        if result.verdict != "pass" and result.task and target.dialect and not result.repro:
            if result.tried and not all(map(is_brief, _tensors_of(result.task))):
                continue  # no small input fails; running its id makes the large one again
            result.repro = _script(result, result.task, target, target.dialect)


def _tensors_of(call: Call) -> Iterator[Tensor]:
    return (leaf for leaf in leaves(list(call.inputs.values())) if isinstance(leaf, Tensor))


def _script(result: Result, call: Call, target: TargetInfo, dialect: Dialect) -> str:
    header = [
        f"{result.id} on {target.framework} {target.version} ({target.device}, {target.mode})",
        f"expected: {result.expected.describe()}",
        f"observed: {describe_observation(result.observed)}",
    ]
    guarded = isinstance(result.observed, Crashed) and result.observed.guarded
    prelude, taken = _prelude(
        target.framework, dialect, guarded, call.program.reimplemented, call.sampled
    )
    # The fixed first line keeps a case's text from being read as a coding declaration.
    comment = "# A docconform repro script.\n#\n" + "\n".join(f"# {one_line(t)}" for t in header)
    steps = _Steps(result, call, dialect, taken)
    imports = "\n".join(
        f"import {module}"
        for module in dialect.lazy_modules
        if any(name.startswith(f"{module}.") for name in call.program.lookups)
    )
    blocks = [comment, prelude, imports, steps.definition, steps.text()]
    return "\n\n".join(filter(None, blocks)) + "\n"


@functools.cache
def _prelude(
    framework: str, dialect: Dialect, guarded: bool, reimplemented: bool, sampled: bool
) -> tuple[str, frozenset[str]]:
    """The imports and helpers, and every name that an input must not hide from them."""
    has_our_code = guarded or reimplemented or sampled or dialect.invoke  # which is annotated
    widened = dialect.cast.format("value", dialect.dtype.format("float32"))
    blocks = [
        "from __future__ import annotations" if has_our_code else "",
        _PRELOAD if guarded else "",
        f"import numpy as np\n{dialect.setup}",
        _reimplementation(framework) if reimplemented else "",
        dialect.invoke,
        inspect.getsource(guard_buffers) if guarded else "",
        inspect.getsource(steps_of) if sampled else "",
        _SHOW.format(
            widened=widened, most=MAX_SHOWN, sample=_SHOW_SAMPLE.format(most=MAX_KEPT) * sampled
        ),
    ]
    text = "\n\n".join(block.strip() for block in blocks if block)
    try:
        defined = [*symtable.symtable(text, "prelude", "exec").get_identifiers()]
    except SyntaxError:  # an adapter's dialect is at fault, and running the script will say so
        defined = []
    return text, frozenset([*defined, *dir(builtins), *_OWN_NAMES, framework])


def _reimplementation(framework: str) -> str:
    module = resources.files("harness.worker.reimplemented") / f"{framework}.py"
    source = module.read_text("utf-8").replace("from __future__ import annotations", "")
    return f"# A reimplementation, not {framework}'s own op.\n{source.strip()}"


class _Steps:
    """The part of a script that builds the inputs, runs the program and prints."""

    def __init__(self, result: Result, call: Call, dialect: Dialect, taken: frozenset[str]) -> None:
        self._result, self._call, self._dialect = result, call, dialect
        self._variables: dict[str, str] = {}  # by input, and by the base of a view
        bases = [f"{name}.base" for name, value in call.inputs.items() if isinstance(value, View)]
        for name in [*call.inputs, *bases]:
            variable = name.replace(".", "_")
            while variable in taken or variable in self._variables.values():
                variable += "_"
            self._variables[name] = variable
        if dialect.invoke:
            self.definition, slots = traced_source(call, dialect)
            tensors = (self._variables[n] + ("" if at is None else f"[{at}]") for n, at in slots)
            self._expression = f"invoke({', '.join(['traced', *tensors])})"
        else:
            self.definition = call.program.source
            self._expression = (
                f"{FUNCTION}({', '.join(self._variables[n] for n in call.program.names)})"
            )

    def text(self) -> str:
        threads = self._dialect.threads.format(self._call.threads) * (self._call.threads > 1)
        return "\n".join(filter(None, [threads, self._calls()]))

    def _calls(self) -> str:
        observed = self._result.observed
        if self._result.unstable and isinstance(observed, Returned):
            return self._varying()
        steps = "\n".join(filter(None, [*self._inputs(), *self._attempt()]))
        if isinstance(observed, Crashed) and observed.guarded:
            return f"check_guards = guard_buffers()\n{steps}\ncheck_guards()"
        if not isinstance(observed, Crashed) or observed.repeats == 1:
            return steps
        innocent = self._dialect.tensor.format("np.ones(2, 'float32')")
        return (
            "# One call damages the heap without dying; later allocations trip over it.\n"
            f"for _ in range({10 * observed.repeats}):\n{textwrap.indent(steps, '    ')}\n"
            f"for _ in range({CANARIES}):\n    show({innocent} + 1.0)"
        )

    def _varying(self) -> str:
        poison = self._dialect.tensor.format("np.full(size, turn + 0.5, 'float32')")
        shown = dict.fromkeys([*self._changed(), *self._watched()])
        changed = (f' + "; {n} becomes " + show({self._variables[n]})' for n in shown)
        wrong = (f' + "; {words} " + {shown}' for words, shown in self._wrong_element())
        steps = [
            "ctypes.CDLL(None).mallopt(-6, 1 + turn % 254)  # M_PERTURB: what fresh memory holds",
            *self._inputs(),
            f"[-{poison} for size in (1, 2, 4, 8, 16) * 2]  # and what reused buffers hold",
            "try:",
            f"    result = {self._expression}",
            "except Exception as error:",
            '    answers[f"raises {type(error).__name__}: {error}"] = None',
            "else:",
            f"    answers[show(result){''.join([*wrong, *changed])}] = None",
        ]
        loop = textwrap.indent("\n".join(steps), "    ")
        return (
            "# The answer changes from run to run. This prints the first few.\n"
            f"import ctypes\n\nanswers = {{}}\nfor turn in range({CANARIES}):\n{loop}\n"
            'print(*list(answers)[:5], sep="\\n")'
        )

    def _inputs(self) -> list[str]:
        lines = []
        for name, value in self._call.inputs.items():
            if isinstance(value, View):
                base = self._variables[f"{name}.base"]
                lines.append(f"{base} = {value_source(value.base, self._dialect)}")
                lines.append(f"{self._variables[name]} = {view_source(value, base, self._dialect)}")
            else:
                lines.append(f"{self._variables[name]} = {value_source(value, self._dialect)}")
        if self._call.seed is not None and self._dialect.seed:
            lines.append(self._dialect.seed.format(self._call.seed))
        return lines

    def _changed(self) -> list[str]:
        return list(changed_by(self._result.observed))

    def _watched(self) -> list[str]:
        expected = self._result.expected
        names = expected.watched if expected.find(FollowsFormula) else expected.checked_afterwards
        return [n for n in names if n in self._variables]

    def _attempt(self) -> list[str]:
        lines = [
            "try:",
            f"    result = {self._expression}",
            "except Exception as error:",
            '    print(f"raises {type(error).__name__}: {error}", flush=True)',
            "else:",
            "    print(show(result), flush=True)",
            *(f"    {line}" for line in self._sharing()),
            *(f'    print("{words}", {shown})' for words, shown in self._wrong_element()),
        ]
        if isinstance(self._result.observed, Crashed):
            tensors = (n for n, value in self._call.inputs.items() if isinstance(value, Tensor))
            lines += [
                f"show({self._variables[n]})  # the call may have left it unreadable"
                for n in tensors
            ]
        changed = self._changed()
        lines += [f'print("{name} becomes", show({self._variables[name]}))' for name in changed]
        # An input that should have changed, and did not, is the fault.
        for name in self._watched():
            if name not in changed:
                lines.append(f'print("{name} stays", show({self._variables[name]}))')
        return lines

    def _wrong_element(self) -> list[tuple[str, str]]:
        """Words and an expression for the element that misses a formula, if `show` omits it."""
        oracle = self._result.expected.find(FollowsFormula)
        if not (oracle and oracle.miss and oracle.miss.position >= MAX_SHOWN):
            return []
        output, position = oracle.miss.output, oracle.miss.position
        tensor = "result" if output is None else f"result[{output}]"
        if tensor not in _tensors_in("result", value_of(self._result.observed)):
            return []  # an absent gradient
        return [(f"element {position} is", f"show({tensor}.reshape([-1])[{position}])")]

    def _sharing(self) -> list[str]:
        observed = self._result.observed
        if not isinstance(observed, Returned):
            return []
        lines = []
        outputs = list(_tensors_in("result", observed.value))
        for name in observed.shares if outputs and observed.shares else ():
            tests = (self._dialect.shares_memory.format(o, self._variables[name]) for o in outputs)
            lines.append(f'print("shares memory with {name}:", {", ".join(tests)})')
        return lines


def _tensors_in(expression: str, value: Value) -> Iterator[str]:
    """An expression for each tensor inside a value."""
    if isinstance(value, Tensor | Digest):
        yield expression
    for position, item in enumerate(items_of(value) or ()):
        yield from _tensors_in(f"{expression}[{position}]", item)
