"""Run problem files through libtemper and through PyTorch, on the same tensors.

Checks Temper's output, times both sides interleaved, and prints the ratio of PyTorch's time to Temper's: above 1,
Temper is faster. Exit status: 0 done; 1 some problem failed; 2 bad input or usage.

example: temper-compare problems/gemm.yaml --logic logic --csv results/gemm.csv
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path

from .._library import SONAME
from .csv_file import CsvFile
from .records import Problem, Result, Settings
from .report import print_means, print_result
from .worker import SetupError, Worker, find_built


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="+", metavar="FILE", help="a problem file")
    parser.add_argument("--logic", metavar="DIR", help="tuned logic; without it, default kernels serve")
    parser.add_argument("--csv", metavar="OUT", help="write the results here too")
    parser.add_argument("--force", action="store_true", help="replace OUT even if it is an input, edited or another's")
    parser.add_argument("--device", default="auto", help="cuda:N, hip:N, or emu:ARCH to check without timing")
    parser.add_argument("--trials", type=int, default=5, metavar="N", help="trials of four rounds each (default: 5)")
    parser.add_argument("--timeout", type=float, default=120, metavar="SECONDS", help="for a problem (default: 120)")
    parser.add_argument("--build", type=Path, metavar="DIR", help="where Temper was built")
    arguments = parser.parse_args()
    if arguments.trials < 1 or arguments.timeout <= 0:
        parser.error("--trials and --timeout must be positive")
    return arguments


def list_problems(temper: Path, files: list[str], device: str) -> list[Problem]:
    command = [str(temper), "list", *files, "--json", "--device", device]
    listing = subprocess.run(command, capture_output=True, text=True, check=False)
    if listing.returncode != 0:
        raise SetupError(listing.stderr.strip())
    records = map(json.loads, listing.stdout.splitlines())
    return [Problem(record["problem"], record["tag"], record["op"], record["fields"]) for record in records]


def compare(arguments: argparse.Namespace) -> list[Result]:
    temper = find_built("temper", "bin", arguments.build)
    csv_file = CsvFile(temper, arguments.csv, arguments.files, arguments.force) if arguments.csv else None
    problems = list_problems(temper, arguments.files, arguments.device)
    library = find_built(SONAME, "lib", arguments.build)

    results: list[Result] = []
    with Worker(Settings(library, arguments.logic, arguments.device, arguments.trials), arguments.timeout) as worker:
        for problem in problems:
            results.append(worker.compare(problem))
            print_result(results[-1])
            if csv_file:
                csv_file.save_draft(results)
    if csv_file:
        csv_file.save(results)
    print_means(results)
    return results


def main() -> int:
    try:
        results = compare(parse_arguments())
    except (SetupError, OSError) as error:
        print(f"{Path(sys.argv[0]).name}: {error}", file=sys.stderr)
        return 2
    return 1 if any(result.failed for result in results) else 0
