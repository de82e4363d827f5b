"""Runs a table of one-case specs at once, on numpy with the staged functions."""

import json
import subprocess
from pathlib import Path
from typing import NamedTuple

from tests.conftest import make_project

TARGET = f"staged:adapter={Path(__file__).with_name('staged_numpy.py')}"
URL = '{url: "https://example.invalid/"}'


class Row(NamedTuple):
    """`args`, `expect` and `case` are the insides of YAML mappings."""

    call: str
    args: str
    expect: str
    verdict: str
    says: str = ""  # a part of the reason
    case: str = ""
    cite: str = URL

    def spec(self, op):
        return f"""\
            format: 2
            op: {op}
            calls: {{numpy: {json.dumps(self.call)}}}
            args: {{{self.args}}}
            claims:
              claim:
                says: Staged.
                cite: {{numpy: {self.cite}}}
                expect: {{{self.expect}}}
                cases: {{case: {{{self.case}}}}}
            """

    def check(self, result):
        context = {key: result.get(key) for key in ("verdict", "reason", "observed")}
        assert result["verdict"] == self.verdict, str(context)
        assert self.says in result.get("reason", result["observed"].get("message", ""))


def run_rows(path, rows, target=TARGET):
    """The project in which the rows have run. Any status is let through: the rows are checked."""
    project = make_project(path)
    for op, row in rows.items():
        project.write(f"specs/{op}.yaml", row.spec(op))
    command = project.command("run", "--target", target)
    done = subprocess.run(command, cwd=path, capture_output=True, text=True)
    assert done.returncode in (0, 3) and "Traceback" not in done.stderr, done.stdout + done.stderr
    return project


def by_op(project):
    return {name.partition("/")[0]: result for name, result in project.results().items()}
