"""Two models in plain PyTorch. They know nothing of Temper."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional


class LlamaBlock(nn.Module):
    """One decoder layer: grouped-query attention with rotary positions, then a gated feed-forward network."""

    def __init__(self, heads: int, kv_heads: int, head_dim: int, hidden: int) -> None:
        super().__init__()
        width, self.head_dim = heads * head_dim, head_dim
        self.attention_norm, self.feed_norm = nn.RMSNorm(width, 1e-5), nn.RMSNorm(width, 1e-5)
        self.q, self.out = (nn.Linear(width, width, bias=False) for _ in range(2))
        self.k, self.v = (nn.Linear(width, kv_heads * head_dim, bias=False) for _ in range(2))
        self.gate, self.up = (nn.Linear(width, hidden, bias=False) for _ in range(2))
        self.down = nn.Linear(hidden, width, bias=False)
        # Sharper attention and larger branches than the default's, so that an error in either shows in the output.
        for weight in self.parameters():
            if weight.dim() == 2:
                nn.init.kaiming_normal_(weight)

    def forward(self, x: Tensor, cos: Tensor, sin: Tensor, *cache: Tensor) -> Tensor:
        """With a cache of keys and values, x is one token, which takes the cache's last place."""
        normed = self.attention_norm(x)
        q, k, v = (each(normed).unflatten(-1, (-1, self.head_dim)) for each in (self.q, self.k, self.v))
        q, k = (each * cos + each.roll(self.head_dim // 2, -1) * sin for each in (q, k))
        q, k, v = (each.transpose(1, 2) for each in (q, k, v))
        if cache:
            cache[0][:, :, -1:], cache[1][:, :, -1:] = k, v
            k, v = cache
        attended = functional.scaled_dot_product_attention(q, k, v, is_causal=not cache, enable_gqa=True)
        x = x + self.out(attended.transpose(1, 2).flatten(2))
        normed = self.feed_norm(x)
        fed: Tensor = self.down(functional.silu(self.gate(normed)) * self.up(normed))
        return x + fed


def rotary_tables(positions: Tensor, head_dim: int) -> tuple[Tensor, Tensor]:
    """The cosines, and the sines with the signs of a rotation, as [position, 1, head_dim]."""
    angles = positions[:, None, None] * 500000 ** -(torch.arange(0, head_dim, 2) / head_dim)
    return angles.cos().repeat(1, 1, 2), torch.cat((-angles.sin(), angles.sin()), -1)


def normalized_conv(c: int, k: int, taps: int, stride: int = 1, groups: int = 1, gain: float = 1) -> nn.Module:
    norm = nn.BatchNorm2d(k)
    nn.init.constant_(norm.weight, gain)
    return nn.Sequential(nn.Conv2d(c, k, taps, stride, taps // 2, groups=groups, bias=False), norm)


class Bottleneck(nn.Module):
    def __init__(self, c: int, inner: int, stride: int, groups: int) -> None:
        super().__init__()
        k = 2 * inner
        self.shortcut = nn.Identity() if (c, stride) == (k, 1) else normalized_conv(c, k, 1, stride)
        self.branch = nn.Sequential(
            normalized_conv(c, inner, 1),
            nn.ReLU(inplace=True),
            normalized_conv(inner, inner, 3, stride, groups),
            nn.ReLU(inplace=True),
            normalized_conv(inner, k, 1, gain=0.1),  # at 1, rounding errors grow until no two runs' gradients agree
        )

    def forward(self, x: Tensor) -> Tensor:
        return torch.relu_(self.branch(x) + self.shortcut(x))


def resnext(depths: Sequence[int] = (3, 4, 6, 3), groups: int = 32, classes: int = 1000) -> nn.Module:
    """By default ResNeXt-50 (32x4d)."""
    c = 2 * groups
    layers = [normalized_conv(3, c, 7, stride=2), nn.ReLU(inplace=True), nn.MaxPool2d(3, 2, 1)]
    for stage, depth in enumerate(depths):
        inner = 4 * groups << stage
        for block in range(depth):
            layers.append(Bottleneck(c, inner, 2 if stage > 0 and block == 0 else 1, groups))
            c = 2 * inner
    return nn.Sequential(*layers, nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(c, classes))
