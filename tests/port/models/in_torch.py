"""Two small models, as their author wrote them."""

import torch
import torch.nn.functional as F
from torch import nn


class ConvNet(nn.Module):
    def __init__(self):
        super().__init__()
        self.first = nn.Conv2d(2, 4, 3)
        self.norm = nn.BatchNorm2d(4, momentum=0.3)
        self.smooth = nn.AvgPool2d(3, stride=1, padding=1)
        self.second = nn.Conv2d(4, 4, 3, padding=1, bias=False)
        self.pool = nn.MaxPool2d(2)
        self.head = nn.Linear(16, 16)

    def forward(self, x: torch.Tensor):
        x = self.smooth(F.relu(self.norm(self.first(x))))
        x = self.pool(self.second(x))
        return self.head(torch.flatten(x, 1))

    def optimizer(self):
        return torch.optim.SGD(self.parameters(), lr=0.05, momentum=0.9, weight_decay=0.01)


class Transformer(nn.Module):
    def __init__(self):
        super().__init__()
        self.embed = nn.Embedding(8, 8)
        self.norm = nn.LayerNorm(8)
        self.mix = nn.Linear(8, 24, bias=False)
        self.up = nn.Linear(8, 8)
        self.act = nn.GELU()
        self.head = nn.Linear(8, 8)

    def forward(self, tokens: torch.Tensor):
        x = self.embed(tokens)
        parts = torch.split(self.mix(self.norm(x)), 8, dim=2)
        q, k, v = (torch.permute(torch.reshape(one, (3, 5, 2, 4)), (0, 2, 1, 3)) for one in parts)
        weights = F.softmax(q @ torch.permute(k, (0, 1, 3, 2)) * 0.5, dim=-1)
        x = x + torch.reshape(torch.permute(weights @ v, (0, 2, 1, 3)), (3, 5, 8))
        return torch.reshape(self.head(x + self.act(self.up(x))), (15, 8))

    def optimizer(self):
        return torch.optim.AdamW(self.parameters(), lr=0.01)


def loss_of(logits, labels):
    return F.cross_entropy(logits, labels)
