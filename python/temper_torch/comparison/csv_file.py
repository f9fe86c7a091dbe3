"""Saves the CSV through the temper program, so that it replaces only what that program's own outputs would."""

import subprocess
import sys
from pathlib import Path

from .records import Result
from .report import csv_text
from .worker import SetupError


class CsvFile:
    def __init__(self, temper: Path, path: str, inputs: list[str], force: bool) -> None:
        """Raises SetupError if the file cannot be written, or is to be kept."""
        self._command = [str(temper), "save-comparison", f"--output={path}", *["--force"] * force, "--", *inputs]
        self._save([], "--check")
        if path in ("-", "/dev/stdout", "/dev/fd/1"):
            sys.stdout = sys.stderr  # the table makes way

    def save_draft(self, results: list[Result]) -> None:
        """So that an interrupted run keeps what it measured."""
        self._save(results, "--draft")

    def save(self, results: list[Result]) -> None:
        self._save(results)

    def _save(self, results: list[Result], *options: str) -> None:
        # The path may name a descriptor that the shell opened.
        saving = subprocess.run(
            [*self._command[:2], *options, *self._command[2:]],
            input=csv_text(results),
            text=True,
            stderr=subprocess.PIPE,
            close_fds=False,
            check=False,
        )
        if saving.returncode != 0:
            raise SetupError(saving.stderr.strip().removeprefix("temper: error: "))
