"""PyTorch's devices as Temper's. This is the only file in which a GPU's path differs from the emulator's."""

import functools
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor

from ._library import WORKSPACE_ALIGNMENT, Library, PathLike, Plan, TemperError, UnsupportedError

GPU_DRIVER = "hip" if torch.version.hip else "cuda"  # ROCm's PyTorch calls its devices "cuda" too
MOST_PLANS = 2048  # for each device; the one that was used longest ago makes way


class Device:
    """A GPU, or the CPU as the emulator of an architecture."""

    def __init__(
        self, where: torch.device, logic: PathLike | None, emulate: str | None = None, library: PathLike | None = None
    ) -> None:
        self._where = where
        self._gpu = where.index if where.type == "cuda" else -1  # torch.cuda.device(-1) does nothing
        self.plan = functools.lru_cache(MOST_PLANS)(self._make_plan)
        with torch.cuda.device(self._gpu):
            if self._gpu >= 0:
                self.name, self.model = f"{GPU_DRIVER}:{self._gpu}", torch.cuda.get_device_name()
                has_tf32 = torch.cuda.is_tf32_supported()
                arch = torch.cuda.get_device_properties(self._gpu).gcnArchName if torch.version.hip else ""
            else:
                self.name = self.model = f"emu:{emulate}"
                has_tf32 = False
                arch = emulate or ""
            # PyTorch reports TF32 on gfx94 and gfx95 too. Only gfx94 has the instructions, and neither has cuDNN.
            self.multiplies_in_tf32 = has_tf32 and not arch.startswith("gfx95")
            self.convolves_in_tf32 = has_tf32 and not torch.version.hip
            self.flushes_fp16 = arch.lower().startswith("gfx90a")  # its matrix and dot instructions drop subnormals
            self.library = Library(logic, self.name, library)

    def _make_plan(self, problem: str) -> Plan:
        with torch.cuda.device(self._gpu):
            return Plan(self.library, problem)

    def run(self, plan: Plan, buffers: Sequence[Tensor | None]) -> None:
        """Queues the kernel on PyTorch's current stream."""
        address = 0
        if plan.workspace_size > 0:
            # PyTorch's allocator gives this again only to later work on the same stream, and keeps it for a graph.
            workspace = torch.empty(plan.workspace_size + WORKSPACE_ALIGNMENT, dtype=torch.uint8, device=self._where)
            address = workspace.data_ptr() + -workspace.data_ptr() % WORKSPACE_ALIGNMENT
        with torch.cuda.device(self._gpu):
            stream = torch.cuda.current_stream(self._gpu).cuda_stream if self._gpu >= 0 else 0
            plan.run([None if buffer is None else buffer.data_ptr() for buffer in buffers], address, stream)


class Devices:
    """Opens each device with one logic, when its first tensor comes."""

    def __init__(self, logic: PathLike | None = None, emulate: str | None = None) -> None:
        self._logic, self._emulate = logic, emulate
        self._open: dict[torch.device, Device] = {}
        self._failures: dict[torch.device, str] = {}

    def serves(self, where: torch.device) -> bool:
        return where.type == "cuda" or (where.type == "cpu" and self._emulate is not None)

    def __getitem__(self, where: torch.device) -> Device:
        if where not in self._open:
            if not self.serves(where):
                raise UnsupportedError(f"the tensors are on {where}; move them to a GPU, or use(emulate='gfx90a')")
            if where in self._failures:
                raise TemperError(self._failures[where])
            try:
                self._open[where] = Device(where, self._logic, self._emulate)
            except TemperError as error:
                self._failures[where] = str(error)  # a router asks again at every call
                raise
        return self._open[where]


in_use = Devices()


def use(logic: PathLike | None = None, *, emulate: str | None = None) -> None:
    """Names the logic from which every later call selects its kernel. Without any, default kernels serve.

    With `emulate`, an architecture such as "gfx90a", CPU tensors run on Temper's emulator of that GPU.
    """
    global in_use
    if logic is not None and not (logic := Path(logic).absolute()).exists():
        raise TemperError(f"{logic}: there is no such logic; `temper tune --logic` writes it")
    devices = Devices(logic, emulate)
    if emulate is not None:
        devices[torch.device("cpu")]  # a mistake should show here, and not in the middle of a model
    in_use = devices
