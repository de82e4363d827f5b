"""The steps of an audit finding's test that look at the docs, since they may be what is mended."""

import re

from harness.model.finding import DOCSTRING, NO_ERRORS, PAGE
from harness.model.result import Result
from harness.oracles.documented import Documented
from harness.oracles.exists import Exists
from harness.oracles.has_kernel import HasKernel
from harness.report.scripts.comparisons import Untestable
from harness.report.scripts.regression import CANNOT_TELL

_SOURCE = re.compile(rf"(?m)^({PAGE}|{DOCSTRING}):$")
_OMITTED = re.compile(r"undocumented\[(\w+)\]")
_ELISION = re.compile(r"\.\.\.|>>>|…|\n")


def call_decides(result: Result) -> bool:
    """Whether the finding is gone once its call does as expected. Other calls only gave a clue."""
    statement = result.expected.find(Documented)
    return statement is None or type(statement) in (Documented, HasKernel)


def docs_guard(result: Result, has_call: bool) -> str:
    """Lines that pass the test once the text at fault is gone. Empty for a spec's finding.

    Without a call that could show mended code, they fail while the text is there.
    """
    if not result.doc_text:
        if has_call:
            return ""
        raise Untestable
    first, *halves = _SOURCE.split(result.doc_text)
    texts = dict(zip(halves[::2], halves[1::2], strict=True))
    texts = texts or {PAGE if result.where else DOCSTRING: first}
    lines, omitted = [], _OMITTED.search(result.id)
    for source, text in texts.items():
        fragments = [*filter(None, ("".join(piece.split()) for piece in _ELISION.split(text)))]
        lines += _read_page(result) if source == PAGE else _read_docstring(result)
        if text.strip() == NO_ERRORS:
            error = result.id.rpartition(":")[2].partition("[")[0]
            lines += [f"if {error!r} in docs:", "    return  # the page has it now"]
            continue
        lines += [
            f"at_fault = {fragments!r}",
            'if not all(text in "".join(docs.split()) for text in at_fault):',
            "    return  # the docs no longer say so",
        ]
        if omitted and "list of parameters" in (result.reason or ""):
            lines += _has_entry(omitted[1], source == PAGE)
    if result.expected.find(Exists) and result.repro:
        lines.append(f"pkgutil.resolve_name({result.api!r})")
    elif not has_call:
        lines.append('raise AssertionError("the docs still say so")')
    return "\n".join(lines)


def _read_page(result: Result) -> list[str]:
    return [
        f"page = {(result.where or '').rpartition(':')[0]!r}  # below the folder that was audited",
        "if not os.path.exists(page):",
        '    print(f"there is no {page} here", file=sys.stderr)',
        f"    sys.exit({CANNOT_TELL})",
        'docs = pathlib.Path(page).read_text("utf-8")',
    ]


def _read_docstring(result: Result) -> list[str]:
    # The whole name would resolve to a module of that name, where there is one.
    owner, _, member = result.api.rpartition(".")
    return [f'docs = getattr(pkgutil.resolve_name({owner!r}), {member!r}).__doc__ or ""']


def _has_entry(name: str, is_page: bool) -> list[str]:
    """A new entry leaves the others as they were. A page may have lists for other APIs too."""
    own = 'docs.partition(at_fault[0].partition("(")[0] + "(")[2]' if is_page else "docs"
    return [
        f'own = re.split(r"\\n\\s*(?:返回|Returns|\\.\\. py:)", {own})[0]',
        f'if re.search(r"(?m)^\\W*{name}\\W*[(（:：]", own):',
        "    return  # it has an entry now",
    ]
