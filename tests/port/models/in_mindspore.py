"""in_torch.py on MindSpore. With `use(NAME)` false, one recipe gives way to the plain spelling."""

import mindspore
from mindspore.nn import Cell

RECIPES = {
    "ConvNet": ("bias", "padding", "momentum", "training", "stride", "decay"),
    "Transformer": ("eps", "gelu", "adamw"),
}


class ConvNet(Cell):
    def __init__(self, use):
        super().__init__()
        self.use = use
        if use("padding"):
            self.first = mindspore.nn.Conv2d(2, 4, 3, pad_mode="pad", has_bias=use("bias"))
        else:
            self.first = mindspore.nn.Conv2d(2, 4, 3, has_bias=True)
        self.norm = mindspore.nn.BatchNorm2d(4, momentum=1 - 0.3 if use("momentum") else 0.3)
        if use("training"):
            self.norm.set_train()
        self.smooth = mindspore.nn.AvgPool2d(3, stride=1, pad_mode="pad", padding=1)
        self.second = mindspore.nn.Conv2d(4, 4, 3, pad_mode="pad", padding=1, has_bias=False)
        if use("stride"):
            self.pool = mindspore.nn.MaxPool2d(2, stride=2, pad_mode="pad")
        else:
            self.pool = mindspore.nn.MaxPool2d(2)
        self.head = mindspore.nn.Linear(16, 16)

    def construct(self, x):
        x = self.smooth(mindspore.ops.relu(self.norm(self.first(x))))
        x = self.pool(self.second(x))
        return self.head(x.flatten(start_dim=1))

    def optimizer(self, weights):
        if not self.use("decay"):
            return mindspore.nn.SGD(weights, learning_rate=0.05, momentum=0.9, weight_decay=0.01)
        return mindspore.experimental.optim.SGD(weights, lr=0.05, momentum=0.9, weight_decay=0.01)


class Transformer(Cell):
    def __init__(self, use):
        super().__init__()
        self.use = use
        self.embed = mindspore.nn.Embedding(8, 8)
        if use("eps"):
            self.norm = mindspore.nn.LayerNorm((8,), epsilon=1e-5)
        else:
            self.norm = mindspore.nn.LayerNorm((8,))
        self.mix = mindspore.nn.Dense(8, 24, has_bias=False)
        self.up = mindspore.nn.Linear(8, 8)
        self.act = mindspore.nn.GELU(approximate=False) if use("gelu") else mindspore.nn.GELU()
        self.head = mindspore.nn.Linear(8, 8)

    def construct(self, tokens):
        x = self.embed(tokens)
        parts = mindspore.ops.split(self.mix(self.norm(x)), 8, axis=2)
        heads = (mindspore.ops.reshape(one, (3, 5, 2, 4)) for one in parts)
        q, k, v = (mindspore.ops.transpose(one, (0, 2, 1, 3)) for one in heads)
        scores = q @ mindspore.ops.transpose(k, (0, 1, 3, 2)) * 0.5
        mixed = mindspore.ops.transpose(mindspore.ops.softmax(scores, axis=-1) @ v, (0, 2, 1, 3))
        x = x + mindspore.ops.reshape(mixed, (3, 5, 8))
        return mindspore.ops.reshape(self.head(x + self.act(self.up(x))), (15, 8))

    def optimizer(self, weights):
        if not self.use("adamw"):
            return mindspore.nn.AdamWeightDecay(weights, learning_rate=0.01)
        return mindspore.experimental.optim.AdamW(weights, lr=0.01, weight_decay=0.01)


def loss_of(use, logits, labels):
    return mindspore.ops.cross_entropy(logits, labels)
