"""Which problems a Router gives to Temper."""

import os
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ._comparisons import Comparison
from ._devices import Device
from ._library import Plan, TemperError, UnsupportedError

MOST_DECISIONS = 4096  # for each device; then the half with the fewest calls are forgotten


@dataclass
class Decision:
    """Where one problem's calls went, and why."""

    device: str
    problem: str
    routed: bool  # to Temper
    reason: str  # how it matched and its kernel; or why PyTorch kept it
    calls: int = 0

    def __str__(self) -> str:
        return f"{self.calls:6} {'Temper ' if self.routed else 'PyTorch'} {self.problem}  [{self.reason}]"


class Policy:
    """Decides once for each problem on one device."""

    def __init__(
        self, device: Device, reach: float, comparisons: Sequence[Comparison], warn: Callable[[TemperError], None]
    ) -> None:
        self._device = device
        self._reach = reach
        self._warn = warn
        self._is_recording = bool(os.environ.get("TEMPER_RECORD"))
        self._objections = self._by_key(comparisons)
        self.decided: dict[tuple[str, str], Decision] = {}

    def plan_for(self, problem: str, objection: str) -> Plan | None:
        """Counts a call. With an objection, it is PyTorch's."""
        decision = self.decided.get((problem, objection))
        if decision is None:
            self._make_room()
            decision = self.decided[problem, objection] = self._decide(problem, objection)
        decision.calls += 1
        if not decision.routed:
            return None
        try:
            plan = self._device.plan(problem)
        except TemperError as error:
            decision.routed, decision.reason = False, f"its plan failed: {error}"
            self._warn(error)
            return None
        decision.reason = decision.reason or f"{plan.match}: {plan.kernel}"
        return plan

    def _make_room(self) -> None:
        if len(self.decided) >= MOST_DECISIONS:
            for key, _ in sorted(self.decided.copy().items(), key=lambda each: each[1].calls)[: MOST_DECISIONS // 2]:
                self.decided.pop(key, None)

    def _decide(self, problem: str, objection: str) -> Decision:
        try:
            key, tuned, octaves = self._device.library.look_up(problem)
        except TemperError as error:
            if not isinstance(error, UnsupportedError):
                self._warn(error)
            return Decision(self._device.name, problem, False, str(error))
        if not objection and not self._is_recording:  # libtemper records only what it runs
            objection = self._object(key, tuned, octaves)
        return Decision(self._device.name, key, not objection, objection)

    def _object(self, key: str, tuned: str | None, octaves: float) -> str:
        if octaves > self._reach:
            return f"the nearest tuned problem is {octaves:.1f} octaves away" if tuned else "nothing like it is tuned"
        return self._objections.get(key, self._objections.get(tuned or key, ""))

    def _by_key(self, comparisons: Sequence[Comparison]) -> dict[str, str]:
        model = self._device.model
        own = [each for each in comparisons if each.device in (model, "")]  # one that crashed names no device
        if comparisons and not own:
            warnings.warn(f"none of the comparisons was made on {model}, so they are ignored there", stacklevel=1)
        objections = {}
        for where, _, problem, objection in own:
            try:
                objections[self._device.library.look_up(problem).key] = objection
            except UnsupportedError as error:
                if not objection:  # or else this may be the very failure that the row reports
                    raise TemperError(f"{where}: {error}") from None
        return objections
