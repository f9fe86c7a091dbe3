#!/usr/bin/env python3
"""Check temper_torch on a GPU, where streams, graphs and autograd's own thread come in. It is part of tools/gpu-test.

example: tools/torch_check.py cuda:0
"""

import sys
from collections.abc import Callable, Sequence

import torch
from torch import Tensor
from torch.nn import functional

import temper_torch
from temper_torch.comparison.end_to_end import worst_error
from temper_torch.comparison.measure import select_device

ALLOWED_ERROR = 2e-3  # each of the few steps rounds to fp16, by up to 5e-4

Model = Callable[..., Tensor]


def layers(conv: Model, linear: Model) -> Model:
    return lambda x, filters, weight, bias: linear(conv(x, filters, padding=1).flatten(2), weight, bias)


def results(model: Model, operands: Sequence[Tensor]) -> list[Tensor]:
    """The output, and each operand's gradient."""
    operands = [each.detach().requires_grad_() for each in operands]
    output = model(*operands)
    return [output.detach(), *torch.autograd.grad(output, operands, output.detach() / 64)]


def replayed(model: Model, operands: Sequence[Tensor]) -> list[Tensor]:
    """Captured on zeros, so that only the replay can make the results."""
    captured = [torch.zeros_like(each) for each in operands]
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        outputs = results(model, captured)
    for place, operand in zip(captured, operands, strict=True):
        place.copy_(operand)
    graph.replay()
    return outputs


def errors(device: torch.device) -> dict[str, float]:
    torch.manual_seed(0)
    shapes = ((2, 16, 9, 8), (24, 16, 3, 3), (40, 72), (40,))
    halves = [torch.randn(shape, device=device).half() / 4 for shape in shapes]
    ours = layers(temper_torch.conv, temper_torch.linear)
    exact = results(layers(functional.conv2d, functional.linear), [each.double() for each in halves])
    ways = {"eager": results(ours, halves), "compiled": results(torch.compile(ours, fullgraph=True), halves)}
    with torch.autocast(device.type, torch.float16):
        ways["autocast"] = results(ours, [each.float() for each in halves])
    if device.type == "cuda":
        ways["graph"] = replayed(ours, halves)
    found = {name: worst_error(tensors, exact) for name, tensors in ways.items()}

    q, k, v = torch.randn(3, 2, 2, 70, 64, device=device).half()
    attended = functional.scaled_dot_product_attention(q.double(), k.double(), v.double(), is_causal=True)
    return found | {"attention": worst_error([temper_torch.attention(q, k, v, mask="causal")], [attended])}


def main(name: str = "auto") -> int:
    temper_torch.use(emulate=name.removeprefix("emu:") if name.startswith("emu:") else None)
    found = errors(select_device(name))
    for way, error in found.items():
        print(f"{'ok' if error <= ALLOWED_ERROR else 'WRONG':6}{way}: the error is {error:.1e}")
    return 0 if max(found.values()) <= ALLOWED_ERROR else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:2]))
