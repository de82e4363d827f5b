"""in_torch.py on Paddle. With `use(NAME)` false, one recipe gives way to the plain spelling."""

import paddle
from paddle.nn import Layer

RECIPES = {
    "ConvNet": ("momentum", "variance", "divisor", "linear", "loss"),
    "Transformer": ("linear", "split", "loss"),
}


def linear(use, width, features, biased=None):
    if use("linear"):
        return paddle.compat.nn.Linear(width, features, bias=biased is None)
    # A weight that is not square would fail to load, which is no silent difference.
    if width != features:
        return paddle.compat.nn.Linear(width, features, bias=biased is None)
    return paddle.nn.Linear(width, features)


class ConvNet(Layer):
    def __init__(self, use):
        super().__init__()
        self.use, self.momentum = use, 0.3
        self.first = paddle.nn.Conv2D(2, 4, 3)
        kept = 1 - self.momentum if use("momentum") else self.momentum
        self.norm = paddle.nn.BatchNorm2D(4, momentum=kept)
        if use("divisor"):
            self.smooth = paddle.nn.AvgPool2D(3, stride=1, padding=1, exclusive=False)
        else:
            self.smooth = paddle.nn.AvgPool2D(3, stride=1, padding=1)
        self.second = paddle.nn.Conv2D(4, 4, 3, padding=1, bias=False)
        self.pool = paddle.nn.MaxPool2D(2)
        self.head = linear(use, 16, 16)

    def forward(self, x):
        x = self.first(x)
        y = self.norm(x)
        if self.use("variance"):
            values = x.detach().swapaxes(0, 1).flatten(1)
            running = self.norm.state_dict()["_variance"]
            share = self.norm.training * self.momentum
            running.set_value(running + share * values.var(1) / values.shape[1])
        x = self.pool(self.second(self.smooth(paddle.nn.functional.relu(y))))
        return self.head(paddle.flatten(x, start_axis=1))

    def optimizer(self, weights):
        return paddle.optimizer.Momentum(
            learning_rate=0.05, momentum=0.9, parameters=weights, weight_decay=0.01
        )


class Transformer(Layer):
    def __init__(self, use):
        super().__init__()
        self.use = use
        self.embed = paddle.nn.Embedding(8, 8)
        self.norm = paddle.nn.LayerNorm(8)
        self.mix = linear(use, 8, 24, False)
        self.up = linear(use, 8, 8)
        self.act = paddle.nn.GELU()
        self.head = linear(use, 8, 8)

    def forward(self, tokens):
        x = self.embed(tokens)
        if self.use("split"):
            parts = paddle.compat.split(self.mix(self.norm(x)), 8, dim=2)
        else:
            parts = paddle.split(self.mix(self.norm(x)), 8, axis=2)
        q, k, v = (paddle.transpose(paddle.reshape(p, (3, 5, 2, 4)), (0, 2, 1, 3)) for p in parts)
        weights = paddle.nn.functional.softmax(q @ paddle.transpose(k, (0, 1, 3, 2)) * 0.5, axis=-1)
        x = x + paddle.reshape(paddle.transpose(weights @ v, (0, 2, 1, 3)), (3, 5, 8))
        return paddle.reshape(self.head(x + self.act(self.up(x))), (15, 8))

    def optimizer(self, weights):
        return paddle.optimizer.AdamW(learning_rate=0.01, parameters=weights)


def loss_of(use, logits, labels):
    if not use("loss"):
        return paddle.nn.functional.cross_entropy(logits, labels)
    total = paddle.nn.functional.cross_entropy(
        logits, labels, ignore_index=-100, reduction="sum", axis=1
    )
    return total / (labels != -100).sum().astype(logits.dtype)
