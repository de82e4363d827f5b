"""Copies of torch as targets, each with an adapter file and the orders that it follows."""

import pickle
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from harness.runner.target import Target
from strength.kinds import Kind, Orders, Site

_ADAPTER = """\
import sys

sys.path.append({root!r})
from strength.adapter import PlantingAdapter


class Planted(PlantingAdapter):
    orders_file = {orders!r}
"""


class PlantedTorch:
    """A target with one kind of fault, or with None for the wrapper alone."""

    def __init__(self, torch: Target, folder: Path, name: str, kind: Kind | None) -> None:
        self.kind, self._orders = kind, folder / f"{name}.orders"
        adapter, root = folder / f"{name}.py", Path(__file__).resolve().parent.parent
        adapter.write_text(_ADAPTER.format(root=str(root), orders=str(self._orders)), "utf-8")
        self.target = replace(torch, name=name, adapter=str(adapter), optional=False)
        self.wrap([])

    def wrap(self, sites: Iterable[Site]) -> None:
        """Wrap these APIs from the next job on. It runs no other."""
        orders = Orders(self.kind, {site.api: site for site in sites})
        self._orders.write_bytes(pickle.dumps(orders))
