"""Tries a draft's calls on the installed frameworks, so that a person has less to check."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from harness.authoring.names import state_synonyms
from harness.authoring.starting_call import LAYER_LENGTH, StartingCall
from harness.engine import Engine
from harness.model.dtypes import FLOATS
from harness.model.observation import Inspected, Observation, Returned
from harness.model.task import Call, Routine
from harness.model.values import Tensor, Value
from harness.programs.build import build_program
from harness.rounds import observe_alone
from harness.runner.worker import Worker

_MAX_STATE = 64  # elements; more are no use to someone who works a case out by hand


@dataclass
class Trial:
    engine: Engine
    workers: Mapping[str, Worker]  # by framework

    def result(self, call: StartingCall) -> Returned | None:
        """What a call returns with the values that the draft has. None if it does not."""
        needed = set(call.names) - set(call.keywords)
        if not needed <= call.values.keys() or (call.is_class and not call.operands):
            return None
        observed = self._run("example:call_isolated", call, call.text(call.values))
        return observed if isinstance(observed, Returned) else None

    def find_operands(self, layers: Sequence[StartingCall]) -> None:
        """Give layers the first input that the first of them accepts, and as many others as can."""
        lead, best = layers[0], (0, dict(layers[0].values))
        for tensor in _layer_inputs():
            self._give(layers, dict.fromkeys(lead.operands, tensor))
            accepted = self.result(lead) and 1 + sum(map(bool, map(self.result, layers[1:])))
            if (accepted or 0) > best[0]:
                best = accepted or 0, dict(lead.values)
            if accepted == len(layers):
                break
        self._give(layers, best[1])

    def find_state(self, layers: Sequence[StartingCall]) -> dict[str, Value]:
        """Note each layer's weights and buffers, and return arguments to load them from."""
        arguments: dict[str, Value] = {}
        first_names: dict[str, str] = {}
        taken = {layer.in_spec(name) for layer in layers for name in layer.names}
        for layer in (layer for layer in layers if self.result(layer)):
            observed = self._run("layers:state_of", layer, layer.built(layer.values))
            for attribute, dtype, shape in observed.data if isinstance(observed, Inspected) else ():
                known = sorted(state_synonyms(attribute) & first_names.keys())
                name = first_names[known[0]] if known else attribute.strip("_").replace(".", "_")
                name += "_state" * (name in taken)
                tensor = _counting(dtype, shape)
                if dtype not in FLOATS or tensor is None or name in layer.state.values():
                    continue
                if getattr(arguments.setdefault(name, tensor), "shape", None) == shape:
                    layer.state[attribute] = first_names[attribute] = name
        return arguments

    def _give(self, calls: Sequence[StartingCall], values: Mapping[str, Value]) -> None:
        by_argument = {calls[0].in_spec(name): value for name, value in values.items()}
        for call in calls:
            shared = (name for name in call.names if call.in_spec(name) in by_argument)
            call.values |= {name: by_argument[call.in_spec(name)] for name in shared}

    def _run(self, routine: str, call: StartingCall, text: str) -> Observation | None:
        """Run in the sandbox, since no example has vouched for the call."""
        if call.framework not in self.workers:
            return None
        inputs = {call.in_spec(name): value for name, value in call.values.items()}
        program = build_program(text, frozenset(inputs))
        made = Call(program, {name: inputs[name] for name in program.names})
        task = Routine(f"harness.worker.catalog.{routine}", {"call": made})
        return observe_alone(self.engine, self.workers[call.framework], [task])[0]


def _layer_inputs() -> list[Tensor]:
    shapes = [(LAYER_LENGTH,) * rank for rank in (2, 3, 4, 5)]
    floats = [tensor for shape in shapes if (tensor := _counting("float32", shape))]
    return [*floats, Tensor.of("int64", (3,), [1, 0, 1])]


def _counting(dtype: str, shape: tuple[int, ...]) -> Tensor | None:
    size = math.prod(shape)
    return Tensor.of(dtype, shape, range(1, size + 1)) if size <= _MAX_STATE else None
