"""What every operation supplies, and the check of an output."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

import torch

from .records import Fields

TYPE_NAMES = {
    "fp16": "float16",
    "bf16": "bfloat16",
    "fp32": "float32",
    "fp64": "float64",
    "int8": "int8",
    "int32": "int32",
    "e4m3": "float8_e4m3fn",
    "e5m2": "float8_e5m2",
    "e4m3fnuz": "float8_e4m3fnuz",
    "e5m2fnuz": "float8_e5m2fnuz",
}


class NoPeerError(RuntimeError):
    """PyTorch has no call for the problem."""


def torch_type(name: str) -> torch.dtype:
    dtype: torch.dtype = getattr(torch, TYPE_NAMES[name])
    return dtype


def random_tensor(
    type_name: str, shape: Sequence[int], strides: Sequence[int], device: torch.device, spread: float = 1
) -> torch.Tensor:
    """Normal numbers of that deviation, or integers up to that size. Real data draws real power; zeros do not."""
    dtype = torch_type(type_name)
    count = 0 if 0 in shape else 1 + sum((extent - 1) * stride for extent, stride in zip(shape, strides, strict=True))
    if dtype.is_floating_point:
        drawn_as = dtype if dtype.itemsize > 1 else torch.float32
        storage = torch.empty(count, dtype=drawn_as, device=device).normal_(0, spread).to(dtype)
    else:
        storage = torch.randint(-int(spread), int(spread) + 1, (count,), dtype=dtype, device=device)
    return storage.as_strided(tuple(shape), tuple(strides))


@dataclass(frozen=True)
class Reference:
    values: torch.Tensor  # computed by PyTorch in fp64
    slack: float  # what the arithmetic may lose before the result is rounded

    def worst_error(self, output: torch.Tensor) -> float:
        """As a share of the tolerance: one step of the output's type, plus the slack. A NaN is infinitely wrong."""
        if output.numel() == 0:
            return 0.0
        if output.dtype.is_floating_point:
            real = torch.finfo(output.dtype)
            values = self.values.clamp(real.min, real.max)
            tolerance = values.abs().clamp_(min=real.tiny).mul_(real.eps).add_(self.slack)
        else:
            whole = torch.iinfo(output.dtype)
            values = self.values.clamp(whole.min, whole.max)
            tolerance = values.new_tensor(0.5 + self.slack)
        worst = float(values.sub_(output.double()).abs_().div_(tolerance).max())
        return math.inf if math.isnan(worst) else worst

    def resembles(self, output: torch.Tensor) -> bool:
        """Whether a peer solved the same problem. Its precision is its own affair."""
        step = torch.finfo(output.dtype).eps if output.dtype.is_floating_point else 0
        return float((output.double() - self.values).norm()) <= (0.02 + step) * float(self.values.norm())


class Case(ABC):
    """One problem with one set of random operands, which Temper and PyTorch both work on."""

    peers: Sequence[str] = ("torch",)  # the ways in which PyTorch can run it
    note = ""  # what a reader of the ratio should know about them

    buffers: list[torch.Tensor | None]  # in the operation's order
    output: torch.Tensor
    initial_output: torch.Tensor | None  # for a problem that adds to its output

    def __init__(self, fields: Fields) -> None:
        self.fields = fields

    @abstractmethod
    def reference(self) -> Reference: ...

    @abstractmethod
    def run_peer(self) -> None:
        """Queues PyTorch's kernels, which update the output in place."""

    def select_peer(self, peer: str) -> None:  # noqa: B027 (one peer needs no selecting)
        """Makes run_peer() use it, for every Case of this problem."""

    def peer_result(self) -> torch.Tensor:
        """For a peer that makes a tensor of its own; copying that to the output would count against it."""
        return self.output

    def footprint(self) -> int:
        return sum(buffer.untyped_storage().nbytes() for buffer in self.buffers if buffer is not None)

    def reset_output(self) -> None:
        if self.initial_output is not None:
            self.output.copy_(self.initial_output)
        elif self.output.dtype.is_floating_point:
            self.output.fill_(math.nan)
        else:
            self.output.fill_(torch.iinfo(self.output.dtype).min)
