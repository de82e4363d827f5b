"""The calls that one target makes for a claim.

They are the spec's own for its framework, or else its adapter's, or else those of the framework
that it is spelled like, under its own names.
"""

import ast
import dataclasses
import functools

from harness.claims.spec import Spec, SpecClaim, Spelling
from harness.model.program import Program
from harness.programs.build import build_program
from harness.programs.parse import parse_program
from harness.programs.syntax import dotted_name
from harness.runner.target import Profile

_Renames = tuple[tuple[str, str], ...]  # the starts of dotted names, the longest first


def spelling_for(spec: Spec, claim: SpecClaim, profile: Profile) -> Spelling | None:
    """A claim's usual call. Raises ValueError for an adapter's bad call."""
    framework, lender = profile.framework, _lender(spec, profile)
    if own := claim.spellings.get(framework):
        return own
    lent = claim.spellings.get(lender)
    # An adapter's call stands for the op, and not for a claim that has another call.
    is_plain = claim.spellings == spec.spellings or (lent and lent == spec.spellings.get(lender))
    if is_plain and spec.op in profile.calls:
        text = profile.calls[spec.op]
        return Spelling((parse_program(text, framework, spec.arguments, spec.op),))
    return lent and _borrowed(lent, lender, profile)


def plain_spelling(spec: Spec, profile: Profile) -> Spelling | None:
    """The call of the claims that have none of their own."""
    return spelling_for(spec, SpecClaim("", "", {}, spec.spellings, []), profile)


def other_spellings(spec: Spec, claim: SpecClaim, profile: Profile) -> list[Spelling]:
    """Those under `also`. A borrowed one keeps its name, so that its ids are the lender's."""
    lender = _lender(spec, profile)
    if not lender or profile.framework in claim.spellings:
        return claim.also.get(profile.framework, [])
    return list(filter(None, (_borrowed(s, lender, profile) for s in claim.also.get(lender, ()))))


def _lender(spec: Spec, profile: Profile) -> str:
    """The framework whose calls the target borrows. Empty if none, or if the spec names it."""
    if profile.framework in spec.spellings:
        return ""
    return min(profile.spelled_like, key=len, default="")


def _borrowed(spelling: Spelling, lender: str, profile: Profile) -> Spelling | None:
    """None for a mere reimplementation, which is ours and runs only on the lender."""
    renames = tuple(sorted(profile.spelled_like.items(), reverse=True))
    programs = tuple(_respelled(one, renames) for one in spelling.programs if not one.reimplemented)
    if not programs:
        return None
    docs = spelling.docs and _renamed(spelling.docs, renames)
    return dataclasses.replace(spelling, programs=programs, docs=docs, lender=lender)


@functools.lru_cache(maxsize=32_768)
def _respelled(program: Program, renames: _Renames) -> Program:
    text = ast.unparse(_Renamer(renames).visit(ast.parse(program.text)))
    op = _renamed(program.op.name, renames) if program.op.function else program.op.name
    built = build_program(text, frozenset(program.names), op, program.result)
    stated = program.stated_api
    return dataclasses.replace(built, stated_api=_renamed(stated, renames)) if stated else built


def _renamed(name: str, renames: _Renames) -> str:
    for theirs, ours in renames:
        if f"{name}.".startswith(f"{theirs}."):
            return ours + name.removeprefix(theirs)
    return name


class _Renamer(ast.NodeTransformer):
    def __init__(self, renames: _Renames) -> None:
        self._renames = renames

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if dotted := dotted_name(node):
            return ast.Name(_renamed(dotted, self._renames))  # it is only written out again
        return self.generic_visit(node)
