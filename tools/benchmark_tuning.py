#!/usr/bin/env python3
"""Measure the tuner itself: its throughput, how near a short search comes to the best, and how two seeds agree.

example: tools/benchmark_tuning.py --device cuda:0 --keep results/tuning
         tools/benchmark_tuning.py model.yaml --only workload
"""

import argparse
import csv
import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Bench:
    program: Path
    device: str
    problems: str
    folder: Path
    budget: int
    seconds: float

    def run(self, *words: str, cache: str = "") -> subprocess.CompletedProcess[str]:
        """With a code cache of that name, which starts cold, or else with the user's."""
        environment = os.environ | ({"TEMPER_CACHE": str(self.folder / "caches" / cache)} if cache else {})
        command = [str(self.program), *words]
        return subprocess.run(command, env=environment, capture_output=True, text=True, check=True)

    def tune(self, problems: str, name: str, *options: str, cache: str = "") -> str:
        """Tune into folders called `name`, and return the log."""
        folders = ("--results", str(self.folder / name), "--logic", str(self.folder / name / "logic"))
        return self.run("tune", problems, "--device", self.device, *folders, *options, cache=cache).stderr

    def time_together(self, problems: str, judged: str, rival: str, *options: str) -> list[float]:
        """The times of the winners in `judged`, over those of the search in `rival`, which is run if need be."""
        folders = ("--logic", str(self.folder / judged / "logic"), "--results", str(self.folder / rival))
        self.run("regret", problems, "--device", self.device, *folders, *options)
        with (self.folder / rival / "regret.csv").open(newline="") as file:
            return [float(row["selected_us"]) / float(row["tuned_us"]) for row in csv.DictReader(file)]

    def shapes(self) -> list[str]:
        return self.run("list", self.problems).stdout.splitlines()


def report_costs(bench: Bench, *options: str, cache: str) -> None:
    for name in ("cold", "warm"):
        log = bench.tune(bench.problems, f"{cache}-{name}", *options, cache=cache)
        for line in log.splitlines():
            if line.startswith(("measured ", "the searches spent ", "the devices were ")):
                print(f"{name} cache: {line}", flush=True)


def throughput(bench: Bench) -> None:
    report_costs(bench, "--strategy", "random", "--budget", str(bench.budget), cache="random")


def workload(bench: Bench) -> None:
    """What a plain `temper tune FILE` gets."""
    report_costs(bench, cache="workload")


def short_search(bench: Bench) -> None:
    ratios = []
    for index, shape in enumerate(bench.shapes()):
        name = f"short-{index}"
        bench.tune(shape, name, "--time", f"{bench.seconds}s", cache=name)
        ratios += bench.time_together(shape, name, "exhaustive", "--strategy", "exhaustive")
        print(f"{ratios[-1]:.3f}  {shape}")
    print(f"{bench.seconds:g} s from a cold cache, time over the exhaustive best: {summarize(ratios)}")


def two_seeds(bench: Bench) -> None:
    for seed in ("1", "2"):
        bench.tune(bench.problems, f"seed-{seed}", "--seed", seed)
    ratios = bench.time_together(bench.problems, "seed-1", "seed-2", "--seed", "2")
    print(f"two seeds, the slower winner over the faster: {summarize([max(ratio, 1 / ratio) for ratio in ratios])}")


def summarize(ratios: list[float]) -> str:
    return f"median {statistics.median(ratios):.3f}, worst {max(ratios):.3f}"


PARTS: dict[str, Callable[[Bench], None]] = {
    "throughput": throughput,
    "workload": workload,
    "short": short_search,
    "seeds": two_seeds,
}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("problems", nargs="?", default=str(ROOT / "problems/tuning-benchmark.yaml"), metavar="FILE")
    parser.add_argument("--device", default="auto")
    parser.add_argument("--only", choices=PARTS, action="append", help="run this part (default: all)")
    parser.add_argument("--budget", type=int, default=40, help="candidates a shape, for throughput (default: 40)")
    parser.add_argument("--seconds", type=float, default=10, help="for each short search (default: 10)")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="work in this new folder, and leave it")
    return parser.parse_args()


def main() -> int:
    arguments = parse_arguments()
    program = next((path for path in (ROOT / "build/temper", ROOT / "bin/temper") if path.is_file()), None)
    if program is None or (arguments.keep and arguments.keep.exists()):
        cause = "there is no build; run tools/build" if program is None else f"{arguments.keep} exists; name a new one"
        print(f"benchmark_tuning.py: {cause}", file=sys.stderr)
        return 2
    with tempfile.TemporaryDirectory() as scratch:
        folder = arguments.keep or Path(scratch)
        bench = Bench(program, arguments.device, arguments.problems, folder, arguments.budget, arguments.seconds)
        try:
            for name, part in PARTS.items():
                if name in (arguments.only or PARTS):
                    part(bench)
                    sys.stdout.flush()
        except subprocess.CalledProcessError as error:
            print(error.stderr, end="", file=sys.stderr)
            return error.returncode
    return 0


if __name__ == "__main__":
    sys.exit(main())
