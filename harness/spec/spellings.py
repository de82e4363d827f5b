"""Builds one spelling of an op from what a spec writes. Raises ValueError with a remedy."""

import contextlib
import dataclasses
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from harness.claims.spec import Spelling
from harness.model.program import Program
from harness.model.values import Inputs
from harness.programs.build import LAYER
from harness.programs.check import ProgramError
from harness.programs.flat import fits_format_1
from harness.programs.parse import parse_program, parse_reimplemented
from harness.spec.expand import needs_format
from harness.validation import Mistake
from harness.yamlfile import TextLine

_SINCE_FORMAT_2 = ("layer", "state", "api")


@dataclasses.dataclass(frozen=True)
class SpellingReader:
    """Reads the spellings of one spec's calls."""

    op: str
    arguments: frozenset[str]
    format_number: int

    def read(self, framework: str, written: Mapping[str, Any]) -> Spelling:
        for key in _SINCE_FORMAT_2:
            if key in written and self.format_number < 2:
                raise Mistake(needs_format(f"`{key}`", 2), key)
        if "state" in written and "layer" not in written:
            raise Mistake("`state` belongs to a layer; add `layer`, which builds it", "state")
        if "layer" in written and "call" not in written:
            raise Mistake(f"a layer needs a `call`, such as `call: {LAYER}(x)`; add one", "layer")
        for key in ("docs", "api"):
            with below(key):
                check_inside(framework, written.get(key))
        programs = [self._program(framework, written)] if "call" in written else []
        if name := written.get("reimplemented"):
            with below("reimplemented"):
                programs.append(parse_reimplemented(name, framework, self.arguments))
        if not programs:
            raise ValueError(f"{framework} has no `call` and no `reimplemented`; add one")
        cast, state = written.get("cast", {}), written.get("state", {})
        return Spelling(tuple(programs), cast, written.get("docs"), state)

    def _program(self, framework: str, written: Mapping[str, Any]) -> Program:
        text, api, opening = written["call"].strip(), written.get("api"), ""
        op = self.op if self.format_number > 1 else ""  # a plain call is the op, whatever it picks
        if "layer" in written:
            with below("layer"):
                built = parse_program(written["layer"], framework, self.arguments)
                if built.statements:
                    raise ValueError("`layer` is one expression; move the other steps to `call`")
                if not built.lookups:
                    raise ValueError(f"this builds no layer; call one of {framework}'s classes")
            opening, api = f"{LAYER} = {built.value}\n", api or built.op.function
        with below("call", lines_before=opening.count("\n")):
            program = parse_program(
                opening + text, framework, self.arguments, api or op, written.get("result")
            )
            if self.format_number < 2 and not fits_format_1(program):
                raise ValueError(needs_format(f"`{text}` is more than one plain call, so it", 2))
        if "layer" in written and not re.search(rf"\b{LAYER}\b", text):
            raise Mistake(f"the call never uses `{LAYER}`; write one such as `{LAYER}(x)`", "call")
        if "result" in written and written["result"] not in program.names:
            raise Mistake("`result` must be an argument that the call passes", "result")
        if "api" in written and not program.op.is_named(written["api"]):
            raise Mistake(f"no step of the call is `{api}`; name one that is", "api")
        if "api" in written and program.op.has_unknown_owner:
            return dataclasses.replace(program, stated_api=api)
        return program


def named(spellings: Sequence[Spelling], args: Inputs) -> list[Spelling]:
    """Give each spelling under `also` a name that is the same in every framework that has it."""
    seen: Counter[str] = Counter()
    found = []
    for spelling in spellings:
        op = spelling.programs[0].op
        name = (
            op.function.partition(".")[2] if op.function else f"Tensor.{op.member(args) or op.name}"
        )
        seen[name] += 1
        found.append(dataclasses.replace(spelling, name=name + f"-{seen[name]}" * (seen[name] > 1)))
    return found


def check_inside(framework: str, api: str | None) -> None:
    if api is not None and not api.startswith(f"{framework}."):
        raise ValueError(f"`{api}` is not {framework}'s; give its full dotted name")


@contextlib.contextmanager
def below(key: str, lines_before: int = 0) -> Iterator[None]:
    """Place a mistake under a key, and on its own line of a program."""
    try:
        yield
    except ProgramError as error:
        raise Mistake(error, key, TextLine(error.line - lines_before)) from None
    except ValueError as error:
        raise Mistake(error, key) from None
