"""GEMM. A column-major matrix is its transpose in row-major order, so PyTorch computes d' = b' a'."""

import math
from collections.abc import Callable

import torch
from torch.nn import functional

from .case import Case, NoPeerError, Reference, random_tensor
from .records import Fields

ACTIVATIONS: dict[str, Callable[[torch.Tensor], torch.Tensor]] = {
    "none": lambda values: values,
    "relu": torch.relu_,
    "gelu": torch.ops.aten.gelu_,
    "gelu_tanh": lambda values: torch.ops.aten.gelu_(values, approximate="tanh"),
    "silu": lambda values: functional.silu(values, inplace=True),
}

# What torch.backends.cuda.preferred_blas_library calls each library.
BLAS_BACKENDS = {"cublas": "cublas", "cublaslt": "cublaslt", "hipblas": "cublas", "hipblaslt": "cublaslt"}


def is_fp8(tensor: torch.Tensor) -> bool:
    return bool(tensor.dtype.is_floating_point and tensor.dtype.itemsize == 1)


class Gemm(Case):
    def __init__(self, fields: Fields, device: torch.device) -> None:
        super().__init__(fields)
        m, n, k, batch = (fields[name] for name in ("m", "n", "k", "batch"))
        self.alpha, self.beta, self.activation = fields["alpha"], fields["beta"], fields["activation"]

        def matrix(name: str, dtype: str, rows: int, columns: int, by_rows: bool, spread: float) -> torch.Tensor:
            leading = fields[f"ld{name}"]
            between_batches = fields[f"stride_{name}"] if batch > 1 else leading * (rows if by_rows else columns)
            strides = (between_batches, leading, 1) if by_rows else (between_batches, 1, leading)
            return random_tensor(dtype, (batch, rows, columns), strides, device, spread)

        def scales(kind: str, count: int) -> torch.Tensor | None:
            return None if kind == "none" else torch.rand(count if kind == "row" else 1, device=device) + 0.5

        # Products stay near 1, or within the output's range, whatever k is.
        out_type = fields["out_dtype"]
        spread = max(k, 1) ** -0.25
        if fields["dtype"] in ("int8", "int32"):
            spread = 127 if out_type in ("int32", "fp32", "bf16") else 2
        self.a = matrix("a", fields["dtype"], k, m, fields["layout"][0] == "N", spread)
        self.b = matrix("b", fields["b_dtype"], n, k, fields["layout"][1] == "N", spread)
        self.initial_output = matrix("c", out_type, n, m, True, 1) if self.beta != 0 else None
        self.output = matrix("d", out_type, n, m, True, 1)
        self.bias = None if fields["bias"] == "none" else random_tensor(fields["bias"], (m,), (1,), device)
        self.a_scales, self.b_scales = scales(fields["scale_a"], m), scales(fields["scale_b"], n)
        self.buffers = [self.a, self.b, self.initial_output, self.output, self.bias, self.a_scales, self.b_scales]

        if is_fp8(self.a):
            self.fp8_scales = self._scales_for_fp8()
        if device.type == "cuda":
            libraries = ("hipblas", "hipblaslt") if torch.version.hip else ("cublas", "cublaslt")
            self.peers = libraries if self.a.dtype.itemsize > 1 else libraries[1:]  # 8-bit calls always go to Lt

    def reference(self) -> Reference:
        values = torch.bmm(self.b.double(), self.a.double()).mul_(self.alpha)
        if self.a_scales is not None:
            values *= self.a_scales.double()
        if self.b_scales is not None:
            values *= self.b_scales.double()[:, None]
        typical = float(values.norm()) / math.sqrt(max(values.numel(), 1))
        if self.initial_output is not None:
            values.add_(self.initial_output.double(), alpha=self.beta)
        if self.bias is not None:
            values += self.bias.double()
        slack = self._accumulation_error() * typical + self._epilogue_error() * (typical + abs(self.beta) + 1)
        return Reference(ACTIVATIONS[self.activation](values), slack)

    def _accumulation_error(self) -> float:
        """Relative to a typical sum."""
        compute, k = self.fields["compute"], int(self.fields["k"])
        if compute == "int32":
            return 0
        if compute == "xf32":
            return 2**-7  # operands cut to 11 bits
        if is_fp8(self.a):
            return 2**-5  # Hopper sums fp8 products in about 14 bits
        # Rounding errors add up as a random walk. Matrix cores truncate, and those errors add up in a line.
        return (2**-52 if compute == "fp64" else 2**-23) * (8 * math.sqrt(k) + k / 8)

    def _epilogue_error(self) -> float:
        scaled = self.alpha != 1 or self.beta not in (0, 1) or self.a_scales is not None or self.b_scales is not None
        if self.fields["compute"] == "int32" and not scaled and self.activation in ("none", "relu"):
            return 0
        return 2**-48 if self.fields["compute"] == "fp64" else 2**-19

    def select_peer(self, peer: str) -> None:
        matmul = torch.backends.cuda.matmul
        matmul.allow_tf32 = self.fields["compute"] == "xf32"
        matmul.allow_fp16_reduced_precision_reduction = False
        matmul.allow_bf16_reduced_precision_reduction = False
        if peer in BLAS_BACKENDS:
            torch.backends.cuda.preferred_blas_library(BLAS_BACKENDS[peer])

    def run_peer(self) -> None:
        if is_fp8(self.a):
            bias, activation = self._multiply_fp8()
        elif self.a_scales is not None or self.b_scales is not None:
            raise NoPeerError("PyTorch scales only fp8 operands")
        elif self.a.dtype == torch.int8 or self.a.dtype != self.output.dtype:
            bias, activation = self._multiply_widening()
        else:
            bias, activation = self._multiply()
        if bias is not None or activation != "none":
            self.note = "PyTorch's epilogue is a kernel of its own"
        if bias is not None:
            self.output.add_(bias)
        ACTIVATIONS[activation](self.output)

    # Each of these returns the bias and the activation that it has left undone.

    def _multiply(self) -> tuple[torch.Tensor | None, str]:
        # In place, since PyTorch would spend a kernel on copying c to d.
        if self.fields["batch"] != 1:
            self.output.baddbmm_(self.b, self.a, beta=self.beta, alpha=self.alpha)
            return self.bias, self.activation
        a, b, d = self.a[0], self.b[0], self.output[0]
        if self.bias is not None and self.bias.dtype == d.dtype and self.beta == 0:
            # On a GPU, the fused gelu is the tanh form.
            if self.activation in ("relu", "gelu_tanh") and d.is_cuda:
                torch._addmm_activation(self.bias, b, a, alpha=self.alpha, use_gelu=self.activation != "relu", out=d)
                return None, "none"
            torch.addmm(self.bias, b, a, alpha=self.alpha, out=d)
            return None, self.activation
        if self.alpha == 1 and self.beta == 0:
            torch.mm(b, a, out=d)
        else:
            d.addmm_(b, a, beta=self.beta, alpha=self.alpha)
        return self.bias, self.activation

    def _multiply_widening(self) -> tuple[torch.Tensor | None, str]:
        if self.alpha != 1 or self.beta != 0:
            raise NoPeerError("PyTorch has no alpha or beta for these types")
        if self.a.dtype == torch.int8 and self.fields["batch"] != 1:
            raise NoPeerError("PyTorch has no batched int8 product")
        if self.a.dtype == torch.int8:
            torch._int_mm(self.b[0], self.a[0], out=self.output[0])
        elif self.fields["batch"] == 1:
            torch.mm(self.b[0], self.a[0], out_dtype=self.output.dtype, out=self.output[0])
        else:
            torch.bmm(self.b, self.a, out_dtype=self.output.dtype, out=self.output)
        return self.bias, self.activation

    def _multiply_fp8(self) -> tuple[torch.Tensor | None, str]:
        if self.beta != 0 or self.fields["batch"] != 1:
            raise NoPeerError("PyTorch has no beta or batch for fp8")
        d = self.output[0]
        torch._scaled_mm(self.b[0], self.a[0], *self.fp8_scales, bias=self.bias, out_dtype=d.dtype, out=d)
        return None, self.activation

    def _scales_for_fp8(self) -> tuple[torch.Tensor, torch.Tensor]:
        """PyTorch wants a scale for both operands, of one kind, and has no alpha."""
        one = torch.ones(1, device=self.a.device)
        of_b = one if self.b_scales is None else self.b_scales
        of_a = (one if self.a_scales is None else self.a_scales) * self.alpha
        if "row" not in (self.fields["scale_a"], self.fields["scale_b"]):
            return of_b.reshape(()), of_a.reshape(())
        m, n = self.fields["m"], self.fields["n"]
        return of_b.expand(n).contiguous().view(n, 1), of_a.expand(m).contiguous().view(1, m)
