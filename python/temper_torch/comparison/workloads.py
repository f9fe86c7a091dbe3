"""The models with their inputs, as steps that can be checked and timed."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

import torch
from torch import Tensor
from torch.nn import functional

from .models import LlamaBlock, resnext, rotary_tables

Results = dict[str, list[Tensor]]  # by kind, such as "outputs"


class Workload(ABC):
    @abstractmethod
    def results(self, in_fp32: bool = False) -> Results:
        """The same each time, until the next step()."""

    def step(self) -> None:
        self.results()


class LlamaInference(Workload):
    """In bf16, at the sizes of Llama 3's 8B model: a prompt, or the next token of each of several sequences."""

    def __init__(self, device: torch.device, tiny: bool, *, decodes: bool) -> None:
        heads, kv_heads, head_dim, hidden, length = (4, 2, 32, 192, 24) if tiny else (32, 8, 128, 14336, 2048)
        batch, tokens = (16, 1) if decodes else (1, length)
        with device:
            self._model = LlamaBlock(heads, kv_heads, head_dim, hidden).bfloat16()
            x = torch.randn(batch, tokens, heads * head_dim)
            cache = [torch.randn(batch, kv_heads, length, head_dim) for _ in range(2 if decodes else 0)]
            tables = rotary_tables(torch.arange(length - tokens, length), head_dim)
        self._inputs = [each.bfloat16() for each in (x, *tables, *cache)]

    def results(self, in_fp32: bool = False) -> Results:
        model = copy.deepcopy(self._model).float() if in_fp32 else self._model
        with torch.inference_mode():
            return {"outputs": [model(*(each.float() if in_fp32 else each for each in self._inputs))]}


class ResNeXtTraining(Workload):
    """Channels-last, under autocast to fp16, with SGD."""

    LOSS_SCALE = 1024

    def __init__(self, device: torch.device, tiny: bool) -> None:
        batch, size, classes = (8, 32, 16) if tiny else (64, 224, 1000)
        with device:
            self._model = resnext((1,), 4, classes) if tiny else resnext()
            self._images = torch.randn(batch, 3, size, size).contiguous(memory_format=torch.channels_last)
            self._labels = torch.randint(classes, (batch,))
        self._model.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._weights = list(self._model.parameters())
        self._optimizer = torch.optim.SGD(self._weights, lr=0.001 / self.LOSS_SCALE, momentum=0.9)

    def results(self, in_fp32: bool = False) -> Results:
        # A graph cannot capture autocast's cache of weights.
        with torch.autocast(self._images.device.type, torch.float16, enabled=not in_fp32, cache_enabled=False):
            logits = self._model(self._images)
        loss = functional.cross_entropy(logits.float(), self._labels) * self.LOSS_SCALE
        return {"outputs": [logits.detach()], "gradients": list(torch.autograd.grad(loss, self._weights))}

    def step(self) -> None:
        for weight, gradient in zip(self._weights, self.results()["gradients"], strict=True):
            weight.grad = gradient
        self._optimizer.step()
        self._optimizer.zero_grad()


WORKLOADS: dict[str, Callable[[torch.device, bool], Workload]] = {
    "llama-prefill": partial(LlamaInference, decodes=False),
    "llama-decode": partial(LlamaInference, decodes=True),
    "resnext": ResNeXtTraining,
}
