"""Keywords that mean the same in every API that documents them, so that no spec need pass them."""

import re

from harness.catalog.apis import Api
from harness.model.program import Program
from harness.programs.derived import OUT, with_keyword, with_out

WHERE = "where"
_OUT = re.compile(rf"\b{OUT}=None")


def documents_out(api: Api, is_several: bool) -> bool:
    """Whether its docs have `out`, and for several outputs let that be a tuple."""
    entries = [one for one in api.doc.args if OUT in one.names]
    if is_several:
        return any("tuple" in entry.text.lower() for entry in entries)
    return bool(entries) or any(_OUT.search(one.text) for one in api.doc.signatures)


def documents_where(api: Api, program: Program, is_elementwise: bool) -> bool:
    """Whether a mask chooses the elements of `out` to write, as it does for numpy's ufuncs."""
    has_both = all(api.doc.part(f"args.{name}") for name in (OUT, WHERE))
    return is_elementwise and has_both and WHERE not in program.op.keywords


def documents_name(api: Api) -> bool:
    """Whether its docs have `name`, and their summary spells out no typed overload without it."""
    short = re.escape(api.name.rpartition(".")[2])
    overloads = re.findall(rf"``{short}\((Tensor [^`]*)\)``", api.doc.summary)
    return bool(api.doc.part("args.name")) and all("name" in one for one in overloads)


def neutral_keywords(api: Api, program: Program) -> dict[str, Program]:
    """By documented parameter, the program with a keyword that must not change the values."""
    wanted = {}
    if documents_name(api):
        wanted["name"] = with_keyword(program, "name", "'label'")
    if "ufunc" in (api.doc.part("args.kwargs") or ""):
        wanted["kwargs"] = with_keyword(program, "order", "'F'")
    return {name: one for name, one in wanted.items() if one}


def exercised_keywords(api: Api, program: Program, is_elementwise: bool) -> list[str]:
    """The documented parameters that generated inputs pass by themselves."""
    names = list(neutral_keywords(api, program))
    if with_out(program) and api.doc.part(f"args.{OUT}"):
        names += [OUT, *[WHERE] * documents_where(api, program, is_elementwise)]
    return names
