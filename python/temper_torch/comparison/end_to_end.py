"""A workload inside a Router against the same one outside: their errors, and their times."""

import contextlib
import math
import time
from contextlib import AbstractContextManager
from dataclasses import dataclass

import torch
from torch import Tensor

from temper_torch import Router

from .timing import ROUNDS, Comparison, Stopwatch
from .workloads import Workload

ALLOWED_ERROR = 2  # times PyTorch's own
MEANINGLESS_ERROR = 0.25  # twice as much would let a wrong kernel pass
EAGER_ROUND_SECONDS = 0.05


@dataclass(frozen=True)
class Agreement:
    """Of each side with PyTorch in fp32."""

    kind: str
    error: float
    peer_error: float

    @property
    def holds(self) -> bool:
        return self.error <= ALLOWED_ERROR * self.peer_error and self.peer_error < MEANINGLESS_ERROR


def worst_error(tensors: list[Tensor], references: list[Tensor]) -> float:
    """Each tensor's is relative to its own norm. A NaN is infinitely wrong."""
    pairs = zip(tensors, references, strict=True)
    errors = [float((tensor.float() - reference).norm() / reference.norm()) for tensor, reference in pairs]
    return math.inf if any(map(math.isnan, errors)) else max(errors)


def check(workload: Workload, router: Router) -> list[Agreement]:
    exact, theirs = workload.results(in_fp32=True), workload.results()
    with router:
        ours = workload.results()
    return [
        Agreement(kind, worst_error(ours[kind], exact[kind]), worst_error(theirs[kind], exact[kind])) for kind in exact
    ]


def time_eagerly(workload: Workload, router: Router, device: torch.device, trials: int) -> Comparison:
    """By the host's clock, so Python's cost counts."""

    def seconds_a_step(side: AbstractContextManager[object], steps: int) -> float:
        with side:
            torch.get_device_module(device).synchronize()
            start = time.perf_counter()
            for _ in range(steps):
                workload.step()
            torch.get_device_module(device).synchronize()
            return (time.perf_counter() - start) / steps

    sides = (router, contextlib.nullcontext())
    for side in sides:
        seconds_a_step(side, 1)
    steps = math.ceil(EAGER_ROUND_SECONDS / seconds_a_step(router, 1))
    times: tuple[list[float], list[float]] = ([], [])
    for order in ROUNDS[1:] * trials:
        for index in order:
            times[index].append(1e6 * seconds_a_step(sides[index], steps))
    return Comparison.of(*times)


def time_graphs(workload: Workload, router: Router, trials: int) -> Comparison:
    """By the GPU's clock, with each side's step captured in a graph."""
    stopwatch = Stopwatch([workload])
    step = type(workload).step
    with router:
        ours = stopwatch.record(step)
    return stopwatch.compare(ours, stopwatch.record(step), trials)
