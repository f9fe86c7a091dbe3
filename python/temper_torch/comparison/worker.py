"""Runs the comparisons in a process of their own, which is replaced after a kernel faults or hangs."""

import multiprocessing
import os
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path

from .._installation import ROOT, find_installed
from .measure import Bench
from .records import Problem, Result, Settings


class SetupError(Exception):
    """No problem can be compared."""


def find_built(name: str, folder: str, build: Path | None) -> Path:
    if found := find_installed(name, folder, build):
        return found.resolve()
    raise SetupError(f"{(build or ROOT / 'build') / name} is missing; run tools/build, or name its folder with --build")


def serve(settings: Settings, connection: Connection) -> None:
    """Sends None or a SetupError, then answers each problem with its result and whether the device survived it."""
    os.environ["TEMPER_DISABLE_SOLVERS"] = "all"  # our side of a ratio is always a kernel of our own
    try:
        bench = Bench(settings)
    except (RuntimeError, ValueError, OSError) as error:
        connection.send(SetupError(str(error)))
        return
    connection.send(None)
    while True:
        result = bench.compare(connection.recv())
        connection.send((result, bench.tidy_up()))


class Worker:
    def __init__(self, settings: Settings, timeout: float) -> None:
        self._settings = settings
        self._timeout = timeout
        self._running: tuple[BaseProcess, Connection] | None = None

    def __enter__(self) -> "Worker":
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    def compare(self, problem: Problem) -> Result:
        connection = self._running[1] if self._running else self._start()
        result = Result(problem.text, problem.tag, status="timeout", message=f"no answer in {self._timeout:g} s")
        device_survived = False
        try:
            connection.send(problem)
            if connection.poll(self._timeout):
                result, device_survived = connection.recv()
        except (EOFError, ConnectionError):
            result = Result(problem.text, problem.tag, status="crash", message="the process ended")
        if not device_survived:
            self._stop()
        return result

    def _start(self) -> Connection:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=serve, args=(self._settings, theirs), daemon=True)
        process.start()
        theirs.close()
        self._running = (process, ours)
        try:
            failure = ours.recv()
        except EOFError:
            failure = SetupError("the process that loads PyTorch and libtemper ended")
        if failure:
            raise failure
        return ours

    def _stop(self) -> None:
        if self._running:
            process, connection = self._running
            process.kill()
            process.join()
            connection.close()
        self._running = None
