"""How two frameworks spell the calls of one API, with every keyword that some case passed."""

import ast
import dataclasses
import functools
from collections import defaultdict
from collections.abc import Hashable, Sequence

from harness.divergence import is_generated
from harness.model.result import Result
from harness.port.forms import form_of, plain_call
from harness.port.pairs import Pair
from harness.programs.syntax import names_in


def spellings_in(pairs: Sequence[Pair]) -> list[tuple[Result, Result | None]]:
    """The most frequent pair of calls, filled out, and then pairs that pass other keywords."""
    groups: dict[Hashable, list[Pair]] = defaultdict(list)
    for pair in pairs:
        if pair.before.check != "gradient":
            groups[_outline(pair.before), pair.after and _outline(pair.after)].append(pair)

    def weight(group: list[Pair]) -> tuple[bool, int]:
        return any(pair.after and pair.after.call for pair in group), len(group)

    found: list[tuple[Result, Result | None]] = []
    shown: set[str] = set()
    for group in sorted(groups.values(), key=weight, reverse=True):
        compared = [pair for pair in group if pair.is_compared]
        keywords = {key for pair in compared for key in keywords_of(pair.before)}
        if not found or keywords - shown:
            found.append(_spelling(compared if found else group))
            shown |= keywords
    return found


def keywords_of(result: Result) -> dict[str, str]:
    """The keywords of a result's call, each with its argument's name if that is a bare one."""
    form = form_of(result.api, result.call or "")
    terms = form.arguments.keywords.items() if form else ()
    return {key: term.id if isinstance(term, ast.Name) else f"({key})" for key, term in terms}


def _spelling(chosen: Sequence[Pair]) -> tuple[Result, Result | None]:
    # A generated result's call has places for options that the other framework lacks.
    chosen = [pair for pair in chosen if not is_generated(pair.before)] or chosen
    afters = [pair.after for pair in chosen if pair.after]
    return _filled_out([pair.before for pair in chosen]), _filled_out(afters) if afters else None


def _outline(result: Result) -> Hashable:
    return _outline_of(result.api, result.call or "")


@functools.lru_cache(maxsize=16_384)
def _outline_of(api: str, call: str) -> Hashable:
    """What calls have in common if they differ only in the arguments that they leave out."""
    if (form := form_of(api, call)) is None:
        return api, bool(call)
    positional, keywords, _ = form.arguments
    terms = [*positional, *keywords.values()]
    return api, form.context, tuple(ast.unparse(term) for term in terms if not names_in(term))


def _filled_out(results: Sequence[Result]) -> Result:
    first = results[0]
    calls = tuple(dict.fromkeys(result.call for result in results if result.call))
    return dataclasses.replace(first, call=_merged(first.api, calls)) if calls else first


@functools.lru_cache(maxsize=16_384)
def _merged(api: str, calls: tuple[str, ...]) -> str:
    """The call with the most positional arguments, and the keywords of all."""
    forms = {call: form for call in calls if (form := form_of(api, call))}
    if len(forms) < 2:
        return calls[0]
    fullest = max(forms, key=lambda call: (len(forms[call].arguments.positional), len(call)))
    keywords = {k: v for form in forms.values() for k, v in form.arguments.keywords.items()}
    tree, name = ast.parse(plain_call(fullest)), api.rpartition(".")[2]
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and getattr(node.func, "attr", None) == name:
            given = {one.arg for one in node.keywords}
            passed = {ast.unparse(term) for term in (*node.args, *(k.value for k in node.keywords))}
            more = ((k, v) for k, v in keywords.items() if k not in given)
            node.keywords += [ast.keyword(k, v) for k, v in more if ast.unparse(v) not in passed]
            break
    return ast.unparse(tree)
