"""What travels between the command and its worker."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

Fields = dict[str, Any]

# "no_peer" is a checked kernel for a problem that PyTorch has no call for; "checked" is the same on the emulator.
Status = Literal["ok", "checked", "no_peer", "wrong", "error", "crash", "timeout"]


@dataclass(frozen=True)
class Settings:
    library: Path
    logic: str | None
    device: str
    trials: int


@dataclass(frozen=True)
class Problem:
    text: str
    tag: str
    operation: str
    fields: Fields


@dataclass
class Result:
    """One row of the CSV."""

    problem: str
    tag: str
    device: str = ""
    kernel: str = ""
    match: str = ""
    status: Status = "error"
    time_us: float | None = None
    peer: str = ""
    peer_time_us: float | None = None
    ratio: float | None = None  # the median, over the rounds, of the peer's time over ours
    error: float | None = None  # the worst difference from the reference, as a share of the tolerance
    message: str = ""
    chain_gain: float | None = None  # how many times faster our kernel runs back to back with itself

    @property
    def failed(self) -> bool:
        return self.status not in ("ok", "checked", "no_peer")
