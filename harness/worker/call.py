"""Makes one call and records what it returned, raised and altered."""

from __future__ import annotations

import importlib
import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from harness.model.observation import Observation, not_run
from harness.model.task import Call, Form
from harness.model.values import Value, is_tensor
from harness.worker.adapter import Adapter
from harness.worker.convert import build, build_items, encode, take_view, to_array
from harness.worker.errors import NotAvailable, harness_failure, raised
from harness.worker.lookup import find
from harness.worker.traced import bind_traced


class Poison(NamedTuple):
    """A byte to leave in the cached free buffers of one size, for an uninitialised result."""

    size: int
    byte: int

    def spread(self, adapter: Adapter) -> None:
        if not 0 < self.size <= 2**20:
            return
        for buffer in [np.empty(self.size, np.uint8) for _ in range(8)]:
            buffer.fill(self.byte)
        if adapter.pools_buffers:  # only an op's output comes from the pool
            pattern = np.full(math.ceil(self.size / 4) * 4, self.byte, np.uint8)
            source = adapter.tensor(pattern.view(np.float32))
            _outputs = [-source for _ in range(3)]


def observe_call(adapter: Adapter, call: Call, poison: Poison | None = None) -> Observation:
    try:
        function = function_of(adapter, call.form)
        names = build_inputs(adapter, call.inputs)
        before = {name: _original(adapter, call, name, thing) for name, thing in names.items()}
        if adapter.mode == "eager":
            run = bind(adapter, call.form, function, names)
        else:
            run = bind_traced(adapter, call, names)
    except Exception as error:
        return harness_failure(adapter, error, "build the inputs")
    if poison:
        poison.spread(adapter)
    try:
        returned = run()
        adapter.synchronize()
    except (Exception, SystemExit) as error:
        observation = raised(adapter, error)
    else:
        observation = _read_result(adapter, call, names, returned)
    if observation["status"] not in ("returned", "raised"):
        return observation
    try:
        for name, thing in names.items():
            if before[name] is not None and _fingerprint(adapter, thing) != before[name]:
                observation.setdefault("changed", {})[name] = encode(adapter, thing)
    except Exception as error:
        return harness_failure(adapter, error, "read the inputs back")
    return observation


def build_inputs(adapter: Adapter, inputs: dict[str, Value]) -> dict[str, Any]:
    names: dict[str, Any] = {}
    for name, value in inputs.items():
        if type(value) is dict and "view" in value:
            names[f"{name}.base"] = build(adapter, value["view"], {})
            names[name] = take_view(adapter, value, names[f"{name}.base"])
        else:
            names[name] = build(adapter, value, {})
    return names


def build_only(adapter: Adapter, inputs: dict[str, Value]) -> Observation:
    """Build inputs and read them back with no call, so that a fault there is not the op's."""
    for name, thing in build_inputs(adapter, inputs).items():
        value: Value = inputs.get(name)
        if is_tensor(value) and value["tensor"] != "bfloat16":
            dtype, array = adapter.read(thing)
            meant = to_array(value)
            if dtype != meant.dtype.name or not np.array_equal(array, meant, equal_nan=True):
                return not_run("error", f"the adapter built {name} with another dtype or value")
    return {"status": "returned", "value": None}


def function_of(adapter: Adapter, form: Form) -> Callable[..., Any] | None:
    """The callable, or None for a method, which is looked up on its receiver."""
    if form.reimplemented:
        module = importlib.import_module(f"harness.worker.reimplemented.{adapter.framework}")
        return getattr(module, form.function)  # type: ignore[no-any-return]
    if form.receiver:
        find(adapter, f"{adapter.tensor_class}.{form.function}")
        return None
    function = find(adapter, form.function)
    if not callable(function):
        raise NotAvailable("missing", f"{form.function} is not callable")
    return function  # type: ignore[no-any-return]


def bind(
    adapter: Adapter, form: Form, function: Callable[..., Any] | None, names: dict[str, Any]
) -> Callable[[], Any]:
    positional = build_items(adapter, form.positional, names)
    keywords = {key: build(adapter, term, names) for key, term in form.keywords.items()}
    return lambda: (function or getattr(names[str(form.receiver)], form.function))(
        *positional, **keywords
    )


def _read_result(adapter: Adapter, call: Call, names: dict[str, Any], result: Any) -> Observation:
    form = call.form
    try:
        if adapter.mode != "eager":
            pass  # the traced function has picked its output
        elif form.result:
            result = names[form.result]
        elif isinstance(form.pick, str):
            result = getattr(result, form.pick)
        elif form.pick is not None:
            result = result[form.pick]
        observation = {"status": "returned", "value": encode(adapter, result)}
        if call.watch_memory:
            tensors = {n: t for n, t in names.items() if adapter.is_tensor(t) and n in call.inputs}
            observation["shares"] = [
                name
                for name, tensor in tensors.items()
                if adapter.is_tensor(result) and adapter.shares_memory(result, tensor)
            ]
    except Exception as error:
        return harness_failure(adapter, error, "read the result")
    return observation


def _original(adapter: Adapter, call: Call, name: str, thing: Any) -> Any:
    """An input's fingerprint, without the cost of reading it back where its value tells it."""
    value: Value = call.inputs.get(name)
    if not is_tensor(value) or value["tensor"] == "bfloat16":
        return _fingerprint(adapter, thing)
    return value["tensor"], tuple(value["shape"]), to_array(value).tobytes()


def _fingerprint(adapter: Adapter, thing: Any) -> Any:
    """Equal before and after a call unless the call altered the input. None if it cannot."""
    if adapter.is_tensor(thing):
        dtype, array = adapter.read(thing)
        return dtype, array.shape, array.tobytes()
    if isinstance(thing, np.ndarray):
        return thing.dtype, thing.shape, thing.tobytes()
    if isinstance(thing, (list, tuple)):
        return [_fingerprint(adapter, item) or repr(item) for item in thing]
    return None
