"""The torch adapter, with a fault in the op that each program is about."""

import contextlib
import pickle
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import harness.worker.call
from harness.model.observation import Missing
from harness.model.program import FUNCTION, Program
from harness.worker.adapter import Adapter
from harness.worker.adapters.torch import TorchAdapter
from harness.worker.errors import NotAvailable
from harness.worker.execute import function_of
from harness.worker.lookup import find
from strength.faults import FAULTS
from strength.invocation import Invocation
from strength.kinds import Orders, Site, api_name

# The functions that hold a spec's own call. Any other caller, such as torch itself or the code that
# takes a gradient, gets the real op.
_CALLERS = (FUNCTION, "forward")


class PlantingAdapter(TorchAdapter):
    orders_file: str  # it is read for each job, so that the orders can change during a run

    def prepare(self) -> None:
        super().prepare()
        self._orders: Orders = pickle.loads(Path(self.orders_file).read_bytes())
        vars(harness.worker.call)["function_of"] = self._function_of

    def _function_of(self, adapter: Adapter, program: Program) -> Callable[..., Any]:
        site = self._orders.sites.get(api_name(program))
        if site is None:  # so it costs next to nothing
            raise NotAvailable(Missing("this op is not being measured"))
        function = function_of(adapter, program)

        def with_fault(*arguments: Any) -> Any:
            with self._wrapped(site):
                return function(*arguments)

        return with_fault

    @contextlib.contextmanager
    def _wrapped(self, site: Site) -> Iterator[None]:
        path, _, name = site.api.rpartition(".")
        owner, fault = find(self, path), FAULTS[self._orders.kind]
        real, is_inherited = getattr(owner, name), name not in vars(owner)

        def wrapper(*args: Any, **kwargs: Any) -> Any:
            caller = sys._getframe(1)
            if caller.f_globals.get("__name__") == FUNCTION and caller.f_code.co_name in _CALLERS:
                return fault(Invocation(real, site, args, kwargs))
            return real(*args, **kwargs)

        setattr(owner, name, wrapper)
        try:
            yield
        finally:
            if is_inherited:
                delattr(owner, name)
            else:
                setattr(owner, name, real)
