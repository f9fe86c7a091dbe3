"""The table on standard output, and the CSV."""

import csv
import dataclasses
import io
import statistics
from collections import defaultdict

from .records import Result


def geometric_means(results: list[Result]) -> list[tuple[str, float, str]]:
    """For each tag, and then for all: its name, its mean ratio, and how many of its problems the mean covers."""
    by_tag: dict[str, list[Result]] = defaultdict(list)
    for result in results:
        if result.tag:
            by_tag[result.tag].append(result)
    means = []
    for tag, members in [*by_tag.items(), ("all", results)]:
        ratios = [member.ratio for member in members if member.ratio is not None]
        if ratios:
            means.append((tag, statistics.geometric_mean(ratios), f"{len(ratios)} of {len(members)} problems"))
    return means


def print_result(result: Result) -> None:
    if result.ratio is not None:
        outcome = f"{result.ratio:6.3f} {result.time_us:9.2f} us, {result.peer:8} {result.peer_time_us:9.2f} us"
    elif result.time_us is not None:
        outcome = f"{result.status} {result.time_us:9.2f} us"
    else:
        outcome = result.status
    kernel = f"  [{result.kernel.split()[0]}, {result.match}]" if result.kernel else ""
    message = f"  {result.message}" if result.message else ""
    print(f"{outcome:42}  {result.problem}{kernel}{message}", flush=True)


def print_means(results: list[Result]) -> None:
    for tag, mean, coverage in geometric_means(results):
        print(f"{mean:6.3f} geometric mean of {tag} ({coverage})")
    failed = sum(result.failed for result in results)
    print(f"{len(results) - failed} passed, {failed} failed")


def cell(value: object) -> object:
    """A spreadsheet must not take text for a formula."""
    if isinstance(value, str) and value.lstrip("'").startswith(tuple("=+-@\t\r")):
        return "'" + value
    return f"{value:.6g}" if isinstance(value, float) else value


def csv_text(results: list[Result]) -> str:
    rows = [dataclasses.asdict(result) for result in results]
    for tag, mean, coverage in geometric_means(results):
        rows.append({"problem": "geometric mean", "tag": tag, "ratio": mean, "message": coverage})
    text = io.StringIO()
    writer = csv.DictWriter(text, [field.name for field in dataclasses.fields(Result)], lineterminator="\n")
    writer.writeheader()
    for row in rows:
        writer.writerow({key: cell(value) for key, value in row.items()})
    return text.getvalue()
