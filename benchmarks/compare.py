"""Times whole commands and prints the ratios as Markdown tables."""

import argparse
import json
import os
import re
import select
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from benchmarks import workloads

Command = Sequence[str | Path]
ROOT = Path(__file__).resolve().parent.parent
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")


@dataclass(order=True)
class Timing:
    seconds: float
    peak_mb: float  # of the command's own process


def measure(command: Command, **environment: str) -> Timing:
    started, peak_kb = time.perf_counter(), 0
    with tempfile.TemporaryFile() as output:
        variables = os.environ | ONE_THREAD | environment
        process = subprocess.Popen(command, stdout=output, stderr=output, env=variables, cwd=ROOT)
        with os.fdopen(os.pidfd_open(process.pid)) as ended:
            while not select.select([ended], [], [], 0.05)[0]:
                status = Path(f"/proc/{process.pid}/status").read_text()
                peak_kb = max([peak_kb, *map(int, re.findall(r"VmHWM:\s*(\d+)", status))])
        if process.wait():
            output.seek(0)
            sys.exit(f"{command} failed:\n{output.read().decode(errors='replace')[-2000:]}")
    return Timing(time.perf_counter() - started, peak_kb / 1024)


def medians(rounds: int, *runs: Callable[[], Timing]) -> list[Timing]:
    """The runs take turns, so that a shared machine's slow spell meets them all."""
    turns = [[run() for run in runs] for _ in range(rounds)]
    return [sorted(timings)[rounds // 2] for timings in zip(*turns, strict=True)]


def harness_run(*arguments: str | Path) -> Timing:
    return measure([sys.executable, "-m", "harness", "run", *arguments])


@dataclass
class Bench:
    framework: str
    scratch: Path
    pytest_path: Path
    written: workloads.Written = workloads.FULL_LIKE

    @property
    def python(self) -> Path:
        return ROOT / ".nox" / "targets" / self.framework / "bin" / "python"

    def importing(self) -> Timing:
        return measure([self.python, "-c", f"import {self.framework}"])

    def run_spec(self, spec: Path, *flags: str) -> Timing:
        return harness_run(
            "--specs",
            spec,
            "--target",
            self.framework,
            "--no-baseline",
            "--out",
            self.scratch,
            *flags,
        )

    def docconform(self, count: int) -> Timing:
        timing = self.run_spec(self.written.write_spec(self.scratch, count))
        passes = (self.scratch / "results.json").read_text().count('"verdict":"pass"')
        if passes != count:
            sys.exit(f"only {passes} of {count} cases passed on {self.framework}")
        return timing

    def pytest(self, count: int, *flags: str) -> Timing:
        return self._run_module(
            self.written.write_pytest_module(self.scratch, self.framework, count), *flags
        )

    def generated(self, formula: workloads.Generated, count: int) -> Timing:
        timing = self.run_spec(formula.write_spec(self.scratch), f"--samples={count}")
        results = json.loads((self.scratch / "results.json").read_text())["results"]
        if sum(result.get("tried", 0) for result in results) < count:
            sys.exit(f"fewer than {count} inputs of {formula.op} ran on {self.framework}")
        return timing

    def hypothesis(self, formula: workloads.Generated, count: int) -> Timing:
        return self._run_module(formula.write_pytest_module(self.scratch, self.framework, count))

    def _run_module(self, module: Path, *flags: str) -> Timing:
        options = ["-q", "-c", os.devnull, f"--rootdir={self.scratch}", "-p", "no:cacheprovider"]
        command: Command = [self.python, "-m", "pytest", *options, *flags, module]
        return measure(command, PYTHONPATH=str(self.pytest_path))

    def forked(self, count: int) -> Timing:
        return self.pytest(count, "--forked")

    def loop(self, count: int) -> Timing:
        return measure([self.python, self.written.write_loop(self.scratch, self.framework, count)])


def one_more_case(run: Callable[[int], Timing], few: int, many: int) -> Timing:
    """A slope, so that start-up does not count."""
    small, large = run(few), run(many)
    return Timing((large.seconds - small.seconds) / (many - few), large.peak_mb)


def cost_row(bench: Bench, rounds: int) -> str:
    slopes = medians(
        rounds,
        lambda: one_more_case(bench.loop, 1_000, 51_000),
        lambda: one_more_case(bench.docconform, 1_000, 21_000),
        lambda: one_more_case(bench.pytest, 1_000, 11_000),
        lambda: one_more_case(bench.forked, 10, 210),
    )
    loop, ours, pytest, forked = (1000 * slope.seconds for slope in slopes)
    return (
        f"| {bench.framework}, {bench.written.op} | {loop:.3f} | {ours:.3f} | {pytest:.3f} "
        f"| {forked:.1f} | {ours / pytest:.2f} | 1/{forked / ours:.0f} |"
    )


def generated_row(bench: Bench, formula: workloads.Generated, rounds: int) -> str:
    few, many = 5_000, 50_000
    small, large, theirs = medians(
        rounds,
        lambda: bench.generated(formula, few),
        lambda: bench.generated(formula, many),
        lambda: one_more_case(lambda count: bench.hypothesis(formula, count), 200, 3_200),
    )
    ours = (large.seconds - small.seconds) / (many - few)
    return (
        f"| {bench.framework}, {formula.op} | {1000 * ours:.3f} | {1000 * theirs.seconds:.2f} "
        f"| {ours / theirs.seconds:.2f} | {large.seconds / small.seconds:.1f} "
        f"| {small.peak_mb:.0f} | {large.peak_mb:.0f} |"
    )


def scale_row(bench: Bench, rounds: int) -> str:
    small, large, importing, one_spec = medians(
        rounds,
        lambda: bench.docconform(10_000),
        lambda: bench.docconform(100_000),
        bench.importing,
        lambda: bench.run_spec(ROOT / "specs" / "fill" / "fills.yaml"),
    )
    return (
        f"| {bench.framework} | {small.seconds:.1f} | {large.seconds:.1f} "
        f"| {large.seconds / small.seconds:.1f} | {large.peak_mb:.0f} "
        f"| {importing.seconds:.2f} | {one_spec.seconds - importing.seconds:+.2f} |"
    )


def corpus_line(benches: Sequence[Bench], rounds: int) -> Iterator[str]:
    targets = [f"--target={bench.framework}" for bench in benches]
    corpus, *each_import = medians(
        rounds,
        lambda: harness_run(*targets, "--out", benches[0].scratch),
        *(bench.importing for bench in benches),
    )
    imports = sum(timing.seconds for timing in each_import)
    yield (
        f"Whole corpus: {corpus.seconds:.1f} s, "
        f"{corpus.seconds / imports:.1f} times the imports ({imports:.1f} s)"
    )


def written_table(benches: Sequence[Bench], rounds: int) -> Iterator[str]:
    yield "| ms a case | bare loop | docconform | pytest | forked | of pytest | of forked |"
    yield "| --- " * 7 + "|"
    for written in (workloads.FULL_LIKE, workloads.INDEX_FILL):
        for bench in (one for one in benches if one.framework in written.calls):
            yield cost_row(replace(bench, written=written), rounds)


def generated_table(benches: Sequence[Bench], rounds: int) -> Iterator[str]:
    yield "| ms an input | docconform | Hypothesis | share | 10x time | MB | 10x MB |"
    yield "| --- " * 7 + "|"
    for formula in workloads.FORMULAS:
        yield from (generated_row(bench, formula, rounds) for bench in benches)


def scale_table(benches: Sequence[Bench], rounds: int) -> Iterator[str]:
    yield "| | 10,000 (s) | 100,000 (s) | ratio | peak MB | import (s) | one spec (s) |"
    yield "| --- " * 7 + "|"
    yield from (scale_row(bench, rounds) for bench in benches)


PARTS = {
    "written": written_table,
    "generated": generated_table,
    "scale": scale_table,
    "corpus": corpus_line,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--pytest-env", type=Path, required=True, help="has pytest-forked and Hypothesis"
    )
    parser.add_argument("--target", action="append", choices=workloads.FRAMEWORKS)
    parser.add_argument("--part", action="append", choices=PARTS)
    parser.add_argument("--rounds", type=int, default=3, help="the median counts (default 3)")
    options = parser.parse_args()
    (pytest_path,) = options.pytest_env.glob("lib/python*/site-packages")
    with tempfile.TemporaryDirectory() as scratch:
        names = options.target or workloads.FRAMEWORKS
        benches = [Bench(name, Path(scratch), pytest_path) for name in names]
        for part in options.part or PARTS:
            for line in PARTS[part](benches, options.rounds):
                print(line, flush=True)
            print()


if __name__ == "__main__":
    main()
