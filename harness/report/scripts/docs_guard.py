"""The step of an audit finding's test that looks at the docs, since either side may be mended."""

from harness.model.result import Result
from harness.oracles.exists import Exists
from harness.report.scripts.comparisons import Untestable


def docs_guard(result: Result, has_call: bool) -> str:
    """Lines that pass the test once the text at fault is gone. Empty for a spec's finding.

    Without a call that could show mended code, they fail while the text is there.
    """
    if not result.doc_text:
        if has_call:
            return ""
        raise Untestable
    if result.where:
        path = result.where.rpartition(":")[0]
        lines = [
            f"page = {path!r}  # run this in the folder that was audited",
            "if not os.path.exists(page):",
            '    print(f"there is no {page} here", file=sys.stderr)',
            "    sys.exit(125)",
            'docs = open(page, encoding="utf-8").read()',
        ]
    else:
        lines = [f"docs = pkgutil.resolve_name({result.api!r}).__doc__"]
    fragments = ["".join(line.split()) for line in result.doc_text.splitlines() if line.strip()]
    lines += [
        f"at_fault = {fragments!r}",
        'if not all(line in "".join(docs.split()) for line in at_fault):',
        "    return  # the docs no longer say so",
    ]
    if result.expected.find(Exists) and result.repro:
        return "\n".join([*lines, f"pkgutil.resolve_name({result.api!r})"])
    return "\n".join(
        lines if has_call else [*lines, 'raise AssertionError("the docs still say so")']
    )
