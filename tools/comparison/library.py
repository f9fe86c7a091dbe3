"""libtemper through ctypes, as include/temper/temper.h declares it."""

import ctypes
from collections.abc import Sequence
from ctypes import POINTER, c_char_p, c_int, c_size_t, c_void_p
from pathlib import Path
from typing import Any

NO_WORKSPACE_LIMIT = c_size_t(-1).value
MATCHES = ("exact", "nearest", "default")

# Each function's result, then its arguments.
SIGNATURES: dict[str, tuple[Any, ...]] = {
    "temper_last_error": (c_char_p,),
    "temper_open": (c_int, c_char_p, c_char_p, POINTER(c_void_p)),
    "temper_plan_create": (c_int, c_void_p, c_char_p, c_size_t, POINTER(c_void_p)),
    "temper_plan_destroy": (None, c_void_p),
    "temper_plan_workspace_size": (c_size_t, c_void_p),
    "temper_plan_match": (c_int, c_void_p),
    "temper_plan_kernel": (c_char_p, c_void_p),
    "temper_run": (c_int, c_void_p, POINTER(c_void_p), c_size_t, c_void_p, c_size_t, c_void_p, c_size_t, c_void_p),
}


class TemperError(RuntimeError):
    pass


class Library:
    """Open until the process ends."""

    def __init__(self, path: Path, logic: str | None, device: str) -> None:
        self.api = ctypes.CDLL(str(path))
        for name, (result, *arguments) in SIGNATURES.items():
            function = getattr(self.api, name)
            function.restype, function.argtypes = result, arguments
        self.handle = c_void_p()
        self.check(self.api.temper_open(logic.encode() if logic else None, device.encode(), ctypes.byref(self.handle)))

    def check(self, status: int) -> None:
        if status != 0:
            raise TemperError(self.api.temper_last_error().decode(errors="replace"))


class Plan:
    def __init__(self, library: Library, problem: str) -> None:
        self._library = library
        self._handle = c_void_p()
        api = library.api
        library.check(
            api.temper_plan_create(library.handle, problem.encode(), NO_WORKSPACE_LIMIT, ctypes.byref(self._handle))
        )
        self.workspace_size: int = api.temper_plan_workspace_size(self._handle)
        self.kernel: str = api.temper_plan_kernel(self._handle).decode()
        self.match: str = MATCHES[api.temper_plan_match(self._handle)]

    def run(self, buffers: Sequence[int | None], workspace: int, stream: int) -> None:
        """Queues the kernel, with the problem's own scalars."""
        pointers = (c_void_p * len(buffers))(*buffers)
        run = self._library.api.temper_run
        self._library.check(run(self._handle, pointers, len(buffers), None, 0, workspace, self.workspace_size, stream))

    def close(self) -> None:
        self._library.api.temper_plan_destroy(self._handle)
