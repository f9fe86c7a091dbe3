"""libtemper through ctypes, as include/temper/temper.h declares it. Nothing here knows of tensors."""

import ctypes
import functools
import os
import weakref
from collections.abc import Sequence
from ctypes import POINTER, byref, c_char_p, c_double, c_int, c_size_t, c_void_p
from typing import Any, NamedTuple

from ._installation import find_installed

SONAME = "libtemper.so.0"
NO_WORKSPACE_LIMIT = c_size_t(-1).value
WORKSPACE_ALIGNMENT = 256
MATCHES = ("exact", "nearest", "default")
BAD_INPUT, UNSUPPORTED = 1, 2

# Each function's result, then its arguments.
SIGNATURES: dict[str, tuple[Any, ...]] = {
    "temper_last_error": (c_char_p,),
    "temper_open": (c_int, c_char_p, c_char_p, POINTER(c_void_p)),
    "temper_lookup": (c_int, c_void_p, c_char_p, POINTER(c_char_p), POINTER(c_char_p), POINTER(c_double)),
    "temper_plan_create": (c_int, c_void_p, c_char_p, c_size_t, POINTER(c_void_p)),
    "temper_plan_destroy": (None, c_void_p),
    "temper_plan_workspace_size": (c_size_t, c_void_p),
    "temper_plan_match": (c_int, c_void_p),
    "temper_plan_kernel": (c_char_p, c_void_p),
    "temper_run": (c_int, c_void_p, POINTER(c_void_p), c_size_t, c_void_p, c_size_t, c_void_p, c_size_t, c_void_p),
}

PathLike = str | os.PathLike[str]


class TemperError(RuntimeError):
    """libtemper could not be loaded, or a call to it failed."""


class UnsupportedError(TemperError):
    """The arguments make no problem that Temper has a kernel for."""


class Lookup(NamedTuple):
    key: str  # the problem, as logic files spell it
    tuned: str | None  # the nearest tuned problem
    octaves: float


def find_library() -> str:
    """The one that is named; or else that of this checkout, pack or environment; or else the loader's."""
    return os.environ.get("TEMPER_LIBRARY") or str(find_installed(SONAME, "lib") or SONAME)


@functools.cache
def load(path: str) -> ctypes.CDLL:
    try:
        api = ctypes.CDLL(path)
        for name, (result, *arguments) in SIGNATURES.items():
            function = getattr(api, name)
            function.restype, function.argtypes = result, arguments
    except (OSError, AttributeError) as error:
        raise TemperError(f"cannot load libtemper: {error}; install it, or set TEMPER_LIBRARY to its path") from None
    return api


class Library:
    """Logic and one device. Open until the process ends."""

    def __init__(self, logic: PathLike | None, device: str, path: PathLike | None = None) -> None:
        self.api = load(os.fspath(path or find_library()))
        self.handle = c_void_p()
        folder = None if logic is None else os.fsencode(logic)
        self.check(self.api.temper_open(folder, device.encode(), byref(self.handle)))

    def look_up(self, problem: str) -> Lookup:
        key, tuned, octaves = c_char_p(), c_char_p(), c_double()
        status = self.api.temper_lookup(self.handle, problem.encode(), byref(key), byref(tuned), byref(octaves))
        self.check_problem(status)
        return Lookup((key.value or b"").decode(), tuned.value.decode() if tuned.value else None, octaves.value)

    def check(self, status: int, error: type[TemperError] = TemperError) -> None:
        if status != 0:
            raise error(self.api.temper_last_error().decode(errors="replace"))

    def check_problem(self, status: int) -> None:
        """For a call whose only input is a problem."""
        self.check(status, UnsupportedError if status in (BAD_INPUT, UNSUPPORTED) else TemperError)


class Plan:
    """One problem with its kernel, compiled and loaded. Its library keeps the code that launches and graphs need."""

    def __init__(self, library: Library, problem: str) -> None:
        self._library = library
        self._handle = c_void_p()
        api = library.api
        status = api.temper_plan_create(library.handle, problem.encode(), NO_WORKSPACE_LIMIT, byref(self._handle))
        library.check_problem(status)
        self._destroy = weakref.finalize(self, api.temper_plan_destroy, self._handle)
        self._destroy.atexit = False  # type: ignore[misc]  # the driver may be gone by then
        self.workspace_size: int = api.temper_plan_workspace_size(self._handle)
        self.kernel: str = api.temper_plan_kernel(self._handle).decode()
        self.match: str = MATCHES[api.temper_plan_match(self._handle)]

    def run(self, buffers: Sequence[int | None], workspace: int, stream: int) -> None:
        """Queues the kernel, with the problem's own scalars."""
        pointers = (c_void_p * len(buffers))(*buffers)
        run = self._library.api.temper_run
        self._library.check(run(self._handle, pointers, len(buffers), None, 0, workspace, self.workspace_size, stream))

    def close(self) -> None:
        self._destroy()
