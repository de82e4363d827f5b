"""`docconform docs`."""

import argparse
from collections.abc import Sequence
from dataclasses import replace

from rich.console import Console

from harness.authoring.names import namesakes, similar_names
from harness.authoring.side_by_side import side_by_side
from harness.catalog.apis import Api, list_apis, look_up
from harness.config import load_config
from harness.engine import Engine, available_cores
from harness.errors import Exit, UserError
from harness.report.terminal import say
from harness.runner.target import Limits
from harness.runner.worker import StartError, Worker, WorkerGone
from harness.worker.adapters import BUILT_IN


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("names", nargs="+", metavar="NAME", help="an op, such as var, or APIs in full")
    add("--examples", action="store_true", help="print the examples too")
    add("--target", action="append", metavar="NAME", help="repeatable; look only in these")


def main(options: argparse.Namespace) -> Exit:
    names = [name.strip().removesuffix("()") for name in options.names]
    shown: list[Api] = []
    remarks = []
    targets = load_config().choose_targets(options.target)
    with Engine(targets, Limits(), available_cores()) as engine:
        for worker in engine.workers():
            try:
                apis, remark = _chosen(engine, worker, names)
            except (StartError, WorkerGone) as error:
                apis, remark = [], f"was not read: {error}"
            shown += apis
            remarks += [f"{worker.target.name} {remark}"] if remark else []
    remarks += [f"{notice.target} {notice.message}" for notice in engine.failures]
    if not shown:
        status = Exit.BROKEN if engine.failures else Exit.USAGE
        raise UserError("\n".join([f"no docs for {', '.join(names)}", *remarks]), status)
    order = [*BUILT_IN, *(api.name.partition(".")[0] for api in shown)]
    shown.sort(key=lambda api: order.index(api.name.partition(".")[0]))
    console = Console()
    for table in side_by_side(shown, console.width, options.examples):
        console.print(table)
    for remark in remarks:
        say(remark)
    return Exit.OK


def _chosen(engine: Engine, worker: Worker, names: Sequence[str]) -> tuple[list[Api], str]:
    """The APIs named in the worker's framework, or else the one most like the first name."""
    listed = list_apis(engine, worker, classes=True)
    if own := [name for name in names if name.startswith(f"{worker.profile.framework}.")]:
        found = look_up(engine, worker, own)
        apis = [api for name in own if isinstance(api := found[name], Api)]
        absent = [name for name in own if not isinstance(found[name], Api)]
    else:
        apis = [replace(api, name=name) for name, api in namesakes(names[0], listed)[:1]]
        absent = [] if apis else [names[0].rpartition(".")[2]]
    if absent:
        similar = similar_names(absent[0], listed)
        return apis, f"has no {', '.join(absent)}" + (f"; see {', '.join(similar)}" * bool(similar))
    others = [
        name for name, _ in namesakes(apis[0].name, listed) if name not in (*own, apis[0].name)
    ]
    return apis, f"also has {', '.join(others)}" if others else ""
