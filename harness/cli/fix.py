"""`docconform audit --fix`: the patch goes to stdout, and all else to stderr."""

import sys
from pathlib import Path

from harness.audit.fix.patch import NotWritten, unified_diff, write_page
from harness.audit.fix.plan import Plan
from harness.cli.running import status_of
from harness.errors import Exit
from harness.model.result import Run
from harness.report.terminal import say
from harness.report.wording import counted


def conclude_fix(run: Run, plan: Plan, apply: bool) -> Exit:
    """Print the plan's patch, or write it."""
    for notice in [*run.notices, *run.failures]:
        say(f"{notice.target}: {notice.message}", error=True)
    if run.partial or run.failures:
        say("The audit did not finish, so nothing is mended.", error=True)
        return status_of(run)
    folder = _patch_folder(plan.root)
    prefix = plan.root.resolve().relative_to(folder)
    left = _list_left(plan, prefix)
    edited = {path: edits for path, edits in sorted(plan.edits.items()) if edits}
    status, mended = Exit.OK, []
    for path, edits in edited.items():
        name = (prefix / path).as_posix()
        try:
            if apply:
                write_page(plan.root, path, plan.texts[path], edits)
            else:
                sys.stdout.buffer.write(unified_diff(name, plan.texts[path], edits))
            mended.append(sum(bool(mend.edits) for mend in plan.mends[path]))
        except NotWritten as error:
            say(f"{name}: not written: {error}", error=True)
            status = Exit.BROKEN
    sys.stdout.buffer.flush()
    done = f"{counted(sum(mended), 'reference')} in {counted(len(mended), 'page')}"
    say(f"{'Mended' if apply else 'The patch mends'} {done}; {left} left.", error=True)
    if mended and not apply:
        where = "here" if folder == Path.cwd().resolve() else f"in {folder}"
        say(f"Write it with --apply, or with `git apply` or `patch -p1` {where}.", error=True)
    return status


def _list_left(plan: Plan, prefix: Path) -> int:
    """Say what is not mended and why, and return how much that is."""
    lines: dict[str, None] = {}
    for path, mends in sorted(plan.mends.items()):
        for mend in (mend for mend in mends if not mend.verified):
            maybe = f" (suggested: {mend.new})" if mend.suggestion else ""
            why = mend.why or "it is only a suggestion"
            lines[f"{prefix / path}:{mend.line}: left {mend.old}{maybe}: {why}"] = None
    for line in lines:
        say(line, error=True)
    for entry in plan.renames.entries.values():
        if entry.old not in plan.renames.used:
            say(f"{entry.where}: unused: no dead reference matches {entry.old}", error=True)
    return len(lines)


def _patch_folder(root: Path) -> Path:
    """Where the patch applies: here if the pages are below, else at their repository's top."""
    root, here = root.resolve(), Path.cwd().resolve()
    top = next((f for f in (root, *root.parents) if (f / ".git").exists()), None)
    if root.is_relative_to(here):
        return here
    return top or root
