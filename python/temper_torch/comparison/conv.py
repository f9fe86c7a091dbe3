"""Convolution, against cuDNN or MIOpen in benchmark mode."""

import math
from collections.abc import Sequence

import torch

from .case import Case, Reference, random_tensor
from .gemm import ACTIVATIONS
from .records import Fields


class Conv(Case):
    def __init__(self, fields: Fields, device: torch.device) -> None:
        super().__init__(fields)
        axes = "dhw" if "D" in fields["layout"] else "hw"
        inputs, filters, self.stride, self.pad, self.dilation = (
            [fields[f"{name}_{axis}"] for axis in axes] for name in ("input", "filter", "stride", "pad", "dilation")
        )
        outputs = [
            (size + 2 * pad - dilation * (taps - 1) - 1) // stride + 1
            for size, taps, stride, pad, dilation in zip(
                inputs, filters, self.stride, self.pad, self.dilation, strict=True
            )
        ]

        def tensor(images: int, channels: int, extents: Sequence[int]) -> torch.Tensor:
            count = images * channels * math.prod(extents)
            flat = random_tensor(fields["dtype"], (count,), (1,), device)
            if fields["layout"].endswith("C"):
                return flat.view(images, *extents, channels).movedim(-1, 1)
            return flat.view(images, channels, *extents)

        n, c, k, groups = fields["n"], fields["c"], fields["k"], fields["groups"]
        self.direction = fields["direction"]
        self.terms = {
            "fwd": c // groups * math.prod(filters),
            "bwd_data": k // groups * math.prod(filters),
            "bwd_weight": n * math.prod(outputs),
        }[self.direction]
        self.x, self.w, self.y = tensor(n, c, inputs), tensor(k, c // groups, filters), tensor(n, k, outputs)
        self.bias = None if fields["bias"] == "none" else random_tensor(fields["bias"], (k,), (1,), device)
        self.peer_bias = None if self.bias is None else self.bias.to(self.x.dtype)
        a, b, self.output = {
            "fwd": (self.x, self.w, self.y),
            "bwd_data": (self.y, self.w, self.x),
            "bwd_weight": (self.y, self.x, self.w),
        }[self.direction]
        self.initial_output = None
        self.buffers = [a, b, self.output, self.bias]
        self._own_output = self.output

    def reference(self) -> Reference:
        bias = None if self.bias is None else self.bias.double()
        values = self._compute(self.x.double(), self.w.double(), self.y.double(), bias)
        # A sum of this many products of unit normals is about its root in size, and so is the count of its roundings.
        return Reference(values, (self.terms + 16) * 2**-21)

    def select_peer(self, peer: str) -> None:
        torch.backends.cudnn.benchmark = True
        torch.backends.cudnn.allow_tf32 = False

    def reset_output(self) -> None:
        self.output = self._own_output
        super().reset_output()

    def run_peer(self) -> None:
        # PyTorch's convolutions take no output, and a copy would count against them.
        self.output = self._compute(self.x, self.w, self.y, self.peer_bias)

    def _compute(self, x: torch.Tensor, w: torch.Tensor, y: torch.Tensor, bias: torch.Tensor | None) -> torch.Tensor:
        geometry = (self.stride, self.pad, self.dilation, False, [0] * len(self.pad), self.fields["groups"])
        if self.direction == "fwd":
            return ACTIVATIONS[self.fields["activation"]](torch.ops.aten.convolution(x, w, bias, *geometry))
        wanted = [self.direction == "bwd_data", self.direction == "bwd_weight", False]
        gradient: torch.Tensor = torch.ops.aten.convolution_backward(y, x, w, None, *geometry, wanted)[
            wanted.index(True)
        ]
        return gradient
