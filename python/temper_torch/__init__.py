"""Temper's tuned kernels for PyTorch.

Name the logic with use(). Then run a model inside a Router, or call the operations here by name.
"""

from ._attention import attention
from ._conv import conv
from ._devices import use
from ._gemm import linear, matmul
from ._library import TemperError, UnsupportedError
from ._policy import Decision
from ._router import Router

__all__ = ["Decision", "Router", "TemperError", "UnsupportedError", "attention", "conv", "linear", "matmul", "use"]
