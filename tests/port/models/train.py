"""Trains both models for three steps in one framework, from fixed weights, and prints JSON.

A port is trained with all its recipes, with none, and without each in turn.
"""

import importlib
import json
import sys
import zlib

import numpy as np

STEPS = 3
NAMES = {
    **{"gamma": "weight", "beta": "bias", "embedding_table": "weight"},
    **{"_mean": "running_mean", "_variance": "running_var"},
    **{"moving_mean": "running_mean", "moving_variance": "running_var"},
}


def torch_name(name):
    layer, _, own = name.rpartition(".")
    return f"{layer}.{NAMES.get(own, own)}"


def numbers(name, shape):
    drawn = np.random.RandomState(zlib.crc32(name.encode())).uniform(-1, 1, tuple(shape))
    # Small embeddings, so that the layer norm's eps counts.
    return (drawn * (0.02 if name == "embed.weight" else 1)).astype("float32")


def batch(model):
    if model == "ConvNet":
        return numbers("images", (4, 2, 6, 6)), np.array([3, 0, -100, 9])
    labels = np.arange(15) * 3 % 8
    labels[[2, 11]] = -100
    return (np.arange(15) * 5 % 8).reshape(3, 5), labels


def in_torch(models, name, use):
    import torch

    net, (x, labels) = getattr(models, name)(), map(torch.tensor, batch(name))
    weights = dict(net.named_parameters())
    for key, one in weights.items():
        one.data = torch.tensor(numbers(key, one.shape))
    optimizer = net.optimizer()
    for _ in range(STEPS):
        optimizer.zero_grad()
        models.loss_of(output := net(x), labels).backward()
        yield {"output": output, **{f"gradient of {k}": one.grad for k, one in weights.items()}}
        optimizer.step()
    yield {key: one for key, one in net.state_dict().items() if "batches" not in key}


def in_paddle(models, name, use):
    import paddle

    net, (x, labels) = getattr(models, name)(use), map(paddle.to_tensor, batch(name))
    state = {torch_name(key): one for key, one in net.state_dict().items()}
    weights = {key: one for key, one in state.items() if "running" not in key}
    for key, one in weights.items():
        one.set_value(numbers(key, one.shape))
    optimizer = net.optimizer(list(weights.values()))
    for _ in range(STEPS):
        optimizer.clear_grad()
        models.loss_of(use, output := net(x), labels).backward()
        yield {"output": output, **{f"gradient of {k}": one.grad for k, one in weights.items()}}
        optimizer.step()
    yield state


def in_mindspore(models, name, use):
    import mindspore

    mindspore.set_device("CPU")
    net, (x, labels) = getattr(models, name)(use), map(mindspore.Tensor, batch(name))
    getattr(models, name)(use)(x)  # an error inside `grad` would spoil all later gradients
    state = {torch_name(key): one for key, one in net.parameters_and_names()}
    weights = {key: one for key, one in state.items() if "running" not in key}
    for key, one in weights.items():
        one.set_data(mindspore.Tensor(numbers(key, one.shape)))
    optimizer = net.optimizer(list(weights.values()))

    def forward():
        output = net(x)
        return models.loss_of(use, output, labels.astype("int32")), output

    step = mindspore.value_and_grad(forward, None, list(weights.values()), has_aux=True)
    for _ in range(STEPS):
        (_, output), gradients = step()
        named = zip(weights, gradients, strict=True)
        yield {"output": output, **{f"gradient of {key}": one for key, one in named}}
        optimizer(gradients)
    yield state


def trained(framework, models, name, left_out):
    stages = globals()[f"in_{framework}"](models, name, lambda recipe: recipe not in left_out)
    try:
        return {
            f"{key} at step {at}": one.tolist()
            for at, stage in enumerate(stages)
            for key, one in stage.items()
        }
    except (ValueError, RuntimeError) as error:  # a wrong shape shows further on
        if not left_out:
            raise
        return {"error": str(error)}


def main(framework):
    models = importlib.import_module(f"in_{framework}")
    found = {}
    for name in ("ConvNet", "Transformer"):
        recipes = getattr(models, "RECIPES", {}).get(name, ())
        choices = {"nothing": (), **{one: (one,) for one in recipes}}
        choices |= {"everything": recipes} if recipes else {}
        found[name] = {key: trained(framework, models, name, out) for key, out in choices.items()}
    print(json.dumps(found))


if __name__ == "__main__":
    main(sys.argv[1])
