"""What the operations share. Kernels get bare pointers, so a Call checks everything that they rely on."""

import functools
import logging
from abc import ABC, abstractmethod

import torch
from torch import Tensor

from . import _devices
from ._library import Plan, UnsupportedError

TYPE_NAMES = {torch.float16: "fp16", torch.bfloat16: "bf16", torch.float32: "fp32", torch.float64: "fp64"}


class Call(ABC):
    """An operation on given tensors. Making one copies and launches nothing, so it can still be left to PyTorch."""

    problem: str
    objection = ""  # why PyTorch must compute this call, whatever kernel Temper has for the problem

    def __init__(self, first: Tensor, *others: Tensor | None) -> None:
        where, dtype = first.device, first.dtype
        if dtype not in TYPE_NAMES:
            raise UnsupportedError(f"the tensors are {dtype}, and must be one of {', '.join(map(str, TYPE_NAMES))}")
        for each in (first, *others):
            if each is None:
                continue
            if each.layout != torch.strided or each.is_nested:
                raise UnsupportedError("the tensors must be dense, and not nested")
            if each.device != where or each.dtype != dtype:
                raise UnsupportedError(f"one tensor is {dtype} on {where}, and another {each.dtype} on {each.device}")
        self.device = _devices.in_use[where]
        self.type_name = TYPE_NAMES[dtype]

    def _spare_small_gradients(self, is_gradient: bool = False) -> None:
        """They are often subnormal in fp16. For that reason PyTorch has other kernels for gfx90a's backward passes."""
        if self.type_name == "fp16" and self.device.flushes_fp16 and (is_gradient or is_in_backward_pass()):
            self.objection = "gfx90a would flush fp16 gradients below 6.1e-5 to zero"

    @abstractmethod
    def run(self, plan: Plan) -> Tensor: ...

    def __call__(self) -> Tensor:
        return self.run(self.device.plan(self.problem))


def is_in_backward_pass() -> bool:
    return torch._C._current_graph_task_id() != -1 or torch._dynamo.compiled_autograd.in_compiled_autograd_region


@functools.cache
def report_once(objection: str) -> None:
    logging.getLogger("temper_torch").warning("PyTorch computes some of temper_torch's calls: %s", objection)


def bias_field(bias: Tensor | None, length: int) -> str:
    if bias is None:
        return ""
    if bias.shape != (length,):
        raise UnsupportedError(f"the bias has the shape {list(bias.shape)}, and must have [{length}]")
    return f" bias={TYPE_NAMES[bias.dtype]}"


def packed(tensor: Tensor | None) -> Tensor | None:
    return None if tensor is None else tensor.contiguous()


def autocast(tensor: Tensor) -> Tensor:
    """As PyTorch casts the operands of its own products. torch.library.register_autocast would fix the type."""
    kind = tensor.device.type
    if tensor.is_floating_point() and tensor.dtype != torch.float64 and torch.is_autocast_enabled(kind):
        return tensor.to(torch.get_autocast_dtype(kind))
    return tensor
