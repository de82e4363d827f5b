"""A project whose one target gives the answers that each run asks for."""

import os
import shutil
from dataclasses import dataclass
from pathlib import Path

import yaml

from tests.conftest import Project, make_project

ADAPTER = Path(__file__).with_name("drifting_numpy.py")
WRONG = "x + 1"


@dataclass
class Gate:
    project: Project

    @classmethod
    def at(cls, path):
        return cls(make_project(path))

    def copy_to(self, path):
        shutil.copytree(self.project.path, path, dirs_exist_ok=True)
        return Gate(Project(path))

    def spec(self, op, cases=(), probes=(), cite="numpy", traits="[]", folder="specs"):
        """Each case expects its input back, and its answer goes by its name."""

        def listed(names):
            return ", ".join(f"{name}: {{with: {{name: {name}}}}}" for name in names)

        claim = (
            f"claims:\n  same:\n    says: Staged.\n    cite: {{{cite}: summary}}\n"
            f"    expect: {{close: {{float32: [1, 2]}}}}\n    cases: {{{listed(cases)}}}\n"
        )
        return self.project.write(
            f"{folder}/{op}.yaml",
            f"format: 2\nop: {op}\ntraits: {traits}\n"
            'calls: {numpy: "numpy.answer(x, name)", torch: "torch.answer(x, name)"}\n'
            "args: {x: {float32: [1, 2]}, name: none}\n"
            + claim * bool(cases)
            + f"probes: {{{listed(probes)}}}\n" * bool(probes),
        )

    def run(self, *arguments, status=0, targets=("numpy",), **answers):
        chosen = (f"--target={name}:adapter={ADAPTER}" for name in targets)
        variables = os.environ | {f"ANSWER_{name}": text for name, text in answers.items()}
        return self.project.run("run", *chosen, *arguments, status=status, env=variables)

    def accept(self, *arguments, status=0):
        return self.project.run("accept", *arguments, status=status)

    def changes(self):
        """The kind of each change in the last run, by the last part of its label."""
        changes = self.project.read()["changes"]
        return {change["label"].rpartition("/")[2]: change["kind"] for change in changes}

    def file(self, name="numpy.yaml"):
        return self.project.path / "reports" / "baseline" / name

    def text(self, name="numpy.yaml"):
        return self.file(name).read_text(encoding="utf-8")

    def edit(self, old, new, name="numpy.yaml"):
        assert old in self.text(name)
        self.file(name).write_text(self.text(name).replace(old, new), encoding="utf-8")

    def causes(self, name="numpy.yaml"):
        """What the reviewed file says of each case, by the last part of its label."""
        return {
            label.rpartition("/")[2]: {key: cause[key] for key in cause.keys() - {"cases"}}
            for cause in yaml.safe_load(self.text(name)).get("causes", [])
            for label in cause["cases"]
        }

    def reasons(self, name="numpy.yaml"):
        return {case: cause["reason"] for case, cause in self.causes(name).items()}
