"""One problem's comparison: check Temper, find the peers that work, and time them."""

import gc
import re
import time
from collections.abc import Callable

import torch

from temper_torch._devices import GPU_DRIVER, Device
from temper_torch._library import Plan

from .attention import Attention
from .case import Case, Reference
from .conv import Conv
from .elementwise import Elementwise
from .gemm import Gemm
from .records import Fields, Problem, Result, Settings
from .timing import Stopwatch, copies_needed

CASES: dict[str, Callable[[Fields, torch.device], Case]] = {
    "attention": Attention,
    "conv": Conv,
    "elementwise": Elementwise,
    "gemm": Gemm,
}
REST_SECONDS = 0.05  # the fp64 reference leaves the GPU at its power limit


def first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0][:300] or type(error).__name__


def with_numbers(problem: Problem) -> str:
    """A scalar that is `other` has no number to run with, so it gets the one that PyTorch's side uses."""
    return re.sub(r"(\w+)=other\b", lambda found: f"{found[1]}={problem.fields[found[1]]}", problem.text)


def run_peer(case: Case) -> None:
    case.run_peer()


def select_device(name: str) -> torch.device:
    """Where that device's tensors live. A GPU becomes current, with a stream that graphs can capture."""
    if name.startswith("emu:"):
        return torch.device("cpu")
    if not torch.cuda.is_available():
        raise RuntimeError(f"PyTorch {torch.__version__} finds no GPU; --device emu:gfx90a checks without one")
    present = [f"{GPU_DRIVER}:{index}" for index in range(torch.cuda.device_count())]
    name = present[0] if name in ("auto", GPU_DRIVER) else name
    if name not in present:
        raise ValueError(f"--device: PyTorch has no {name}; it has {', '.join(present)}")
    torch.cuda.set_device(present.index(name))
    torch.cuda.set_stream(torch.cuda.Stream())
    torch.cuda.synchronize()
    return torch.device("cuda", present.index(name))


class Bench:
    def __init__(self, settings: Settings) -> None:
        self._trials = settings.trials
        self._device = select_device(settings.device)
        self._on_gpu = self._device.type == "cuda"
        self._temper = Device(self._device, settings.logic, settings.device.removeprefix("emu:"), settings.library)
        self._plan: Plan | None = None

    def compare(self, problem: Problem) -> Result:
        result = Result(problem.text, problem.tag, device=self._temper.model)
        try:
            self._fill_in(result, problem)
        except Exception as error:  # whatever it was, the other problems still run
            result.status, result.message = "error", first_line(error)
        return result

    def tidy_up(self) -> bool:
        """Frees what the last problem used. Returns False if it faulted, and so ended this process's use of the GPU."""
        try:
            if self._on_gpu:
                torch.cuda.synchronize()
        except RuntimeError:
            return False
        gc.collect()  # its graphs must be gone before the next ones are made
        if self._plan:
            self._plan.close()
        self._plan = None
        return True

    def _fill_in(self, result: Result, problem: Problem) -> None:
        if problem.operation not in CASES:
            raise ValueError(f"the comparison knows {', '.join(CASES)}, but not {problem.operation}")
        plan = self._plan = Plan(self._temper.library, with_numbers(problem))
        result.kernel, result.match = plan.kernel, plan.match

        def run_temper(case: Case) -> None:
            self._temper.run(plan, case.buffers)

        torch.manual_seed(0)
        make_case = CASES[problem.operation]
        case = make_case(problem.fields, self._device)
        reference = case.reference()
        case.reset_output()
        run_temper(case)
        result.error = reference.worst_error(case.output)
        if result.error > 1:
            result.status, result.message = "wrong", f"the worst error is {result.error:.3g} times the tolerance"
            return

        peers, obstacle = self._working_peers(case, reference)
        result.message = case.note if peers else obstacle
        if self._on_gpu and case.output.numel() > 0:
            alone = Stopwatch([case])
            copies = copies_needed(case, alone.time(alone.record(run_temper)))
            cases = [case, *(make_case(problem.fields, self._device) for _ in range(copies - 1))]
            self._time(result, cases, run_temper, peers)
        result.status = "no_peer" if not peers else "checked" if result.ratio is None else "ok"

    @staticmethod
    def _working_peers(case: Case, reference: Reference) -> tuple[list[str], str]:
        """Those that solve the problem, and why the last of the others does not."""
        peers, obstacle = [], ""
        for peer in case.peers:
            case.reset_output()
            try:
                case.select_peer(peer)
                case.run_peer()
            except (RuntimeError, TypeError, ValueError) as error:
                obstacle = f"{peer}: {first_line(error)}"
                continue
            if reference.resembles(case.peer_result()):
                peers.append(peer)
            else:
                obstacle = f"{peer} gives another result"
        return peers, obstacle

    def _time(self, result: Result, cases: list[Case], run_temper: Callable[[Case], None], peers: list[str]) -> None:
        stopwatch = Stopwatch(cases)
        turns = stopwatch.turns_needed(run_temper)
        ours = stopwatch.record_apart(run_temper, turns)
        time.sleep(REST_SECONDS)
        if not peers:
            result.time_us = stopwatch.time(ours)
        for peer in peers:
            cases[0].select_peer(peer)
            measured = stopwatch.compare(ours, stopwatch.record_apart(run_peer, turns), self._trials)
            if result.ratio is None or measured.ratio < result.ratio:
                result.peer, result.ratio = peer, measured.ratio
                result.time_us, result.peer_time_us = measured.time_us, measured.peer_time_us
        result.chain_gain = stopwatch.compare(stopwatch.record(run_temper, turns), ours, trials=1).ratio
