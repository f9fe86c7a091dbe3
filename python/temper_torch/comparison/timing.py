"""Device-side times of graphs, in interleaved rounds: the power limit moves the clock, so only ratios hold still."""

import itertools
import math
import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

import torch

from .case import Case

GRAPH_MICROSECONDS = 250  # shorter graphs put errors above 1% into the ratio
ROTATION_MICROSECONDS = 500  # memory brings about 30 times the L2 in this time
MOST_COPIES = 512  # bounds a graph's length; a problem so small stays partly in L2, on both sides alike

# One round to warm up, then four that count. 0 is our graph, and 1 the peer's.
ROUNDS = ((0, 1), (0, 1), (1, 0), (0, 1), (1, 0))

Operands = TypeVar("Operands")


def copies_needed(case: Case, launch_us: float) -> int:
    """How many sets of operands to rotate among, so that each has left the L2 before its next turn.

    L2 does not evict in order: among four times its size, a GEMV kept enough in it to outrun an H100's memory. So a
    kernel that memory bounds gets many more. A slow one does not, as a long graph would meet the power limit.
    """
    l2_bytes: int = torch.cuda.get_device_properties(case.output.device).L2_cache_size
    past_l2 = 2 * l2_bytes // max(case.footprint(), 1) + 1
    return min(max(past_l2, math.ceil(ROTATION_MICROSECONDS / max(launch_us, 1))), MOST_COPIES)


@dataclass(frozen=True)
class Graph:
    recording: torch.cuda.CUDAGraph
    launches: int
    overhead_us: float = 0  # for each launch, of the foreign kernel before it


@dataclass(frozen=True)
class Comparison:
    time_us: float
    peer_time_us: float
    ratio: float

    @staticmethod
    def of(ours: Sequence[float], peers: Sequence[float]) -> "Comparison":
        """From each round's times."""
        ratios = [peer_us / our_us for our_us, peer_us in zip(ours, peers, strict=True)]
        return Comparison(statistics.median(ours), statistics.median(peers), statistics.median(ratios))


class Stopwatch(Generic[Operands]):
    """Times launches on one problem's operands, on the current stream, which must not be the default one."""

    def __init__(self, cases: Sequence[Operands]) -> None:
        self._cases = cases
        self._foreign_counter = torch.zeros(1, device="cuda")
        self._overheads_us: dict[int, float] = {}  # by the count of turns
        # Destroying any graph makes PyTorch free the stream's cuBLAS workspace, which the others still point to.
        self._graphs: list[Graph] = []

    def record(self, launch: Callable[[Operands], None], turns: int = 1) -> Graph:
        """A graph that goes through the operands `turns` times, with the launches back to back."""
        launch(self._cases[0])  # a library must choose its kernel and make its workspace before the capture
        graph = Graph(torch.cuda.CUDAGraph(), turns * len(self._cases))
        self._graphs.append(graph)
        with torch.cuda.graph(graph.recording, stream=torch.cuda.current_stream(), capture_error_mode="relaxed"):
            for _, case in itertools.product(range(turns), self._cases):
                launch(case)
        return graph

    def record_apart(self, launch: Callable[[Operands], None], turns: int) -> Graph:
        """The same with a small foreign kernel before each launch, as in a model. Its time does not count."""

        def interpose(_: Operands) -> None:
            self._foreign_counter.add_(1)

        def both(case: Operands) -> None:
            interpose(case)
            launch(case)

        if turns not in self._overheads_us:
            self._overheads_us[turns] = self.time(self.record(interpose, turns))
        return replace(self.record(both, turns), overhead_us=self._overheads_us[turns])

    def turns_needed(self, launch: Callable[[Operands], None]) -> int:
        graph = self.record(launch)
        turn_us = min(self._replay([graph] * 3)) * graph.launches
        return math.ceil(GRAPH_MICROSECONDS / max(turn_us, 1))

    def time(self, graph: Graph) -> float:
        return statistics.median(self._replay([graph] * len(ROUNDS))[1:])

    def compare(self, ours: Graph, peer: Graph, trials: int) -> Comparison:
        order = [side for round_ in ROUNDS for side in round_]
        times: tuple[list[float], list[float]] = ([], [])
        for _ in range(trials):
            measured = self._replay([(ours, peer)[side] for side in order])
            for side, microseconds in list(zip(order, measured, strict=True))[2:]:
                times[side].append(microseconds)
        return Comparison.of(*times)

    @staticmethod
    def _replay(graphs: Sequence[Graph]) -> list[float]:
        """Microseconds a launch, for each graph. Then the GPU rests as long as it worked, which keeps its clock up."""
        events = [torch.cuda.Event(enable_timing=True) for _ in range(len(graphs) + 1)]
        events[0].record()
        for graph, event in zip(graphs, events[1:], strict=True):
            graph.recording.replay()
            event.record()
        events[-1].synchronize()
        time.sleep(events[0].elapsed_time(events[-1]) / 1000)
        spans = zip(graphs, itertools.pairwise(events), strict=True)
        return [1000 * start.elapsed_time(end) / graph.launches - graph.overhead_us for graph, (start, end) in spans]
