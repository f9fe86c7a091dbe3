"""Reads the CSV files of tools/compare.py."""

import csv
import math
from pathlib import Path
from typing import NamedTuple

from ._library import PathLike, TemperError

COLUMNS = ("problem", "device", "status", "ratio")
PASSED = ("ok", "checked", "no_peer")
FAILED = ("wrong", "error", "crash", "timeout")


class Comparison(NamedTuple):
    where: str  # the file and the line
    device: str
    problem: str
    objection: str  # why PyTorch should keep the problem, if it should


def objection_to(status: str, ratio: str) -> str:
    if status in FAILED:
        return f"its comparison has the status {status}"
    if status not in PASSED:
        raise ValueError(f"the status is {status!r}, and must be one of {', '.join(PASSED + FAILED)}")
    if status != "ok":
        return ""
    try:
        speed = float(ratio)
    except ValueError:
        speed = math.nan
    if not 0 < speed < math.inf:
        raise ValueError(f"the ratio is {ratio!r}, and must be a positive number")
    return f"PyTorch was {1 / speed:.2f} times as fast" if speed < 1 else ""


def read_comparisons(path: PathLike) -> list[Comparison]:
    try:
        lines = Path(path).read_text("utf-8-sig", errors="replace").splitlines(keepends=True)
    except OSError as error:
        raise TemperError(f"{path}: {error.strerror}") from None
    rows = csv.DictReader(lines, restval="", skipinitialspace=True, strict=True)
    comparisons = []
    try:
        if not set(COLUMNS) <= set(rows.fieldnames or ()):
            raise ValueError(f"the header must have {','.join(COLUMNS)}, as `tools/compare.py --csv` writes it")
        for row in rows:
            problem, device, status, ratio = (row[name].strip() for name in COLUMNS)
            if problem not in ("", "geometric mean"):
                comparisons.append(Comparison(f"{path}:{rows.line_num}", device, problem, objection_to(status, ratio)))
    except (ValueError, csv.Error) as error:
        raise TemperError(f"{path}:{max(rows.reader.line_num, 1)}: {error}") from None
    return comparisons
