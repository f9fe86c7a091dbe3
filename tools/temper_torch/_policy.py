"""Which problems a Router gives to Temper."""

import os
import warnings
from collections.abc import Sequence
from dataclasses import dataclass

from ._comparisons import Comparison
from ._devices import Device
from ._library import Plan, TemperError, UnsupportedError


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

    def __init__(self, device: Device, reach: float, comparisons: Sequence[Comparison]) -> None:
        self._device = device
        self._reach = reach
        self._is_recording = bool(os.environ.get("TEMPER_RECORD"))
        self._objections = self._by_key(comparisons)
        self.decided: dict[str, tuple[Decision, Plan | None]] = {}

    def plan_for(self, problem: str) -> Plan | None:
        """Counts a call."""
        if problem not in self.decided:
            self.decided[problem] = self._decide(problem)
        decision, plan = self.decided[problem]
        decision.calls += 1
        return plan

    def _decide(self, problem: str) -> tuple[Decision, Plan | None]:
        try:
            key, tuned, octaves = self._device.library.look_up(problem)
        except UnsupportedError as error:
            return Decision(self._device.name, problem, False, str(error)), None
        if self._is_recording:  # libtemper records only what it runs
            objection = ""
        elif octaves > self._reach:
            objection = (
                f"the nearest tuned problem is {octaves:.1f} octaves away" if tuned else "nothing like it is tuned"
            )
        else:
            objection = self._objections.get(key, self._objections.get(tuned or key, ""))
        if objection:
            return Decision(self._device.name, key, False, objection), None
        plan = self._device.plan(problem)
        return Decision(self._device.name, key, True, f"{plan.match}: {plan.kernel}"), plan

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
