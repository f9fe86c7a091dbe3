#!/usr/bin/env python3
"""Record, tune and rerun a Llama-style block and a ResNeXt-50 training step, both with random weights.

Checks outputs and gradients, and prints the ratio of PyTorch's time to Temper's: above 1, Temper is faster.
Exit status: 0 done; 1 a check or a stage failed; 2 bad input or usage.

example: tools/benchmark_models.py --time 2m
         tools/benchmark_models.py --device emu:gfx90a --tiny --budget 1
"""

import argparse
import math
import os
import subprocess
import sys
import traceback
from pathlib import Path

import torch

import temper_torch
from temper_torch._devices import GPU_DRIVER
from temper_torch._installation import ROOT
from temper_torch.comparison.end_to_end import check, time_eagerly, time_graphs
from temper_torch.comparison.measure import select_device
from temper_torch.comparison.timing import Comparison
from temper_torch.comparison.worker import SetupError, find_built
from temper_torch.comparison.workloads import WORKLOADS, Workload

STAGES = ("record", "tune", "compare", "rerun")


def emulated(device: str) -> str | None:
    """The architecture, if the device is the emulator."""
    return device.removeprefix("emu:") if device.startswith("emu:") else None


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--workloads", nargs="+", choices=WORKLOADS, default=list(WORKLOADS), help="(default: all)")
    parser.add_argument("--stages", nargs="+", choices=STAGES, default=STAGES, help="(default: all)")
    parser.add_argument("--device", default="auto", help="cuda:N, hip:N, or emu:ARCH with --tiny")
    parser.add_argument("--tiny", action="store_true", help="small models of the same kind")
    parser.add_argument("--time", default="1m", metavar="T", help="for tuning each workload (default: 1m)")
    parser.add_argument("--budget", metavar="N", help="candidates for each problem")
    parser.add_argument("--trials", type=int, default=5, metavar="N", help="trials of four rounds each (default: 5)")
    parser.add_argument(
        "--results", type=Path, default=Path("results/models"), metavar="DIR", help="(default: %(default)s)"
    )
    parser.add_argument("--logic", type=Path, metavar="DIR", help="to add to and to run (default: in --results)")
    parser.add_argument("--build", type=Path, default=ROOT / "build", metavar="DIR", help="where Temper was built")
    parser.add_argument("--one-step", action="store_true", help=argparse.SUPPRESS)  # the process that is recorded
    arguments = parser.parse_args()
    if arguments.trials < 1:
        parser.error("--trials must be positive")
    if emulated(arguments.device) and not arguments.tiny:
        parser.error("the emulator needs --tiny")
    return arguments


class Benchmark:
    """One workload. Each stage leaves its files, so they may be run apart, and returns whether it passed."""

    def __init__(self, name: str, device: torch.device, arguments: argparse.Namespace) -> None:
        self._name, self._device, self._arguments = name, device, arguments
        self._emulate = emulated(arguments.device)
        self._device_option = ("--device", arguments.device if self._emulate else f"{GPU_DRIVER}:{device.index}")
        self._folder: Path = arguments.results / name
        self._logic: Path = arguments.logic or arguments.results / "logic"
        self._problems, self._comparison = self._folder / "problems.yaml", self._folder / "comparison.csv"

    def passes(self, stage: str) -> bool:
        try:
            return bool(getattr(self, stage)())
        except RuntimeError:  # from PyTorch or from libtemper
            traceback.print_exc()
            return False

    def one_step(self) -> None:
        with temper_torch.Router():
            self._workload().step()

    def record(self) -> bool:
        self._folder.mkdir(parents=True, exist_ok=True)
        self._problems.unlink(missing_ok=True)
        again = (sys.executable, *sys.argv, "--workloads", self._name, "--one-step")
        return self._run(*again, TEMPER_RECORD=str(self._problems))

    def tune(self) -> bool:
        arguments = self._arguments
        limits = ("--time", arguments.time, *(("--budget", arguments.budget) if arguments.budget else ()))
        folders = ("--logic", self._logic, "--results", self._folder)
        temper = find_built("temper", "bin", arguments.build)
        return self._run(temper, "tune", self._problems, *self._device_option, *folders, *limits)

    def compare(self) -> bool:
        options = ("--logic", self._logic, "--csv", self._comparison, "--build", self._arguments.build)
        return self._run(sys.executable, ROOT / "tools/compare.py", self._problems, *self._device_option, *options)

    def rerun(self) -> bool:
        if not self._comparison.is_file():
            raise SetupError(f"{self._comparison} is missing; run the earlier stages")
        temper_torch.use(self._logic, emulate=self._emulate)
        routers = {"all": temper_torch.Router(reach=math.inf), "chosen": temper_torch.Router(self._comparison)}
        passed = [self._rerun(f"{self._name}, {name}", router) for name, router in routers.items()]
        return all(passed)

    def _rerun(self, title: str, router: temper_torch.Router) -> bool:
        workload, trials = self._workload(), self._arguments.trials
        agreements = check(workload, router)
        routed = sum(decision.calls for decision in router.decisions if decision.routed)
        print(f"{title}: Temper takes {routed} of {sum(decision.calls for decision in router.decisions)} calls")
        print(router, file=sys.stderr)
        for each in agreements:
            verdict = "agree" if each.holds else "DISAGREE"
            print(f"  {each.kind} {verdict}: the worst error is {each.error:.2e}, and PyTorch's {each.peer_error:.2e}")
        if not all(each.holds for each in agreements):
            return False
        label = "eager, in CPU times of the emulator" if self._emulate else "eager"
        print_ratio(label, time_eagerly(workload, router, self._device, trials))
        if not self._emulate:
            print_ratio("graph", time_graphs(workload, router, trials))
        return True

    def _workload(self) -> Workload:
        torch.manual_seed(0)
        return WORKLOADS[self._name](self._device, self._arguments.tiny)

    @staticmethod
    def _run(*words: str | Path, **environment: str) -> bool:
        """Its output is progress here."""
        status = subprocess.run(words, env=os.environ | environment, stdout=sys.stderr, check=False).returncode
        if status == 2:
            raise SetupError("a stage refused its input")
        return status == 0


def print_ratio(label: str, times: Comparison) -> None:
    print(f"  {times.ratio:.3f} {label}: {times.time_us:.0f} us, PyTorch {times.peer_time_us:.0f} us", flush=True)


def benchmark(arguments: argparse.Namespace) -> bool:
    os.environ["TEMPER_LIBRARY"] = str(find_built("libtemper.so", "lib", arguments.build))
    try:
        device = select_device(arguments.device)
        temper_torch.use(emulate=emulated(arguments.device))
    except (RuntimeError, ValueError) as error:
        raise SetupError(error) from None
    # As in compare.py: cuDNN picks its fastest kernel, and fp32 is the reference.
    torch.backends.cudnn.benchmark = True
    torch.backends.cudnn.allow_tf32 = False
    if arguments.one_step:
        Benchmark(arguments.workloads[0], device, arguments).one_step()
        return True
    print(f"PyTorch {torch.__version__} on {torch.cuda.get_device_name() if device.type == 'cuda' else 'the CPU'}")
    passed = True
    for name in arguments.workloads:
        for stage in filter(arguments.stages.__contains__, STAGES):
            print(f"== {stage} {name}", file=sys.stderr)
            # After a failure the later stages still run: a Router leaves a problem that failed to PyTorch.
            if not Benchmark(name, device, arguments).passes(stage):
                print(f"{name}: the stage '{stage}' failed", flush=True)
                passed = False
    return passed


def main() -> int:
    try:
        return 0 if benchmark(parse_arguments()) else 1
    except (SetupError, OSError) as error:
        print(f"benchmark_models.py: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
