"""Matrix products. Row-major is column-major transposed, so Temper computes out' = right' left'."""

import math
from typing import Any, NamedTuple

import torch
from torch import Tensor

from ._call import Call, autocast, bias_field, packed, report_once
from ._library import Plan, UnsupportedError


class Storage(NamedTuple):
    """A matrix, or a batch of them, in the terms of BLAS."""

    letter: str
    leading: int
    between_batches: int
    needs_copy: bool = False

    @staticmethod
    def of(matrix: Tensor) -> "Storage":
        *_, rows, columns = matrix.shape
        *outer, row_stride, column_stride = matrix.stride()
        between_batches = outer[0] if outer else 0
        # The stride of an axis of one element means nothing.
        if rows * columns > 0:
            if (column_stride == 1 or columns == 1) and (row_stride >= columns or rows == 1):
                return Storage("N", row_stride if rows > 1 else columns, between_batches)
            if (row_stride == 1 or rows == 1) and (column_stride >= rows or columns == 1):
                return Storage("T", column_stride if columns > 1 else rows, between_batches)
        return Storage("N", max(columns, 1), rows * columns, needs_copy=True)


class Gemm(Call):
    """left @ right + bias, for two matrices or two equal batches."""

    def __init__(self, left: Tensor, right: Tensor, bias: Tensor | None = None, out: Tensor | None = None) -> None:
        super().__init__(left, right, bias, out)
        self._spare_small_gradients()
        self._left, self._right, self._bias, self._out = left, right, bias, out
        if not 2 <= left.dim() == right.dim() <= 3 or (*left.shape[:-2], left.shape[-1]) != right.shape[:-1]:
            raise UnsupportedError(f"the shapes {list(left.shape)} and {list(right.shape)} cannot be multiplied")
        *batch, n, k = left.shape
        m = right.shape[-1]
        self._shape = (*batch, n, m)
        if out is not None and (out.shape != self._shape or not out.is_contiguous()):
            raise UnsupportedError(f"the output must be contiguous, with the shape {list(self._shape)}")

        a, b = self._a, self._b = Storage.of(right), Storage.of(left)
        self.problem = (
            f"op=gemm dtype={self.type_name} layout={a.letter}{b.letter} m={m} n={n} k={k}"
            f" lda={a.leading} ldb={b.leading}{bias_field(bias, m)}"
        )
        if batch:
            self.problem += f" batch={batch[0]}"
            if batch[0] > 1:
                self.problem += f" stride_a={a.between_batches} stride_b={b.between_batches}"
        may_use_tf32 = self.device.multiplies_in_tf32 and torch.backends.cuda.matmul.fp32_precision == "tf32"
        if self.type_name == "fp32" and may_use_tf32:
            self.problem += " compute=xf32"

    def run(self, plan: Plan) -> Tensor:
        a = self._right.contiguous() if self._a.needs_copy else self._right
        b = self._left.contiguous() if self._b.needs_copy else self._left
        out = a.new_empty(self._shape) if self._out is None else self._out
        self.device.run(plan, (a, b, None, out, packed(self._bias)))
        return out


@torch.library.custom_op("temper::gemm", mutates_args=())
def gemm(left: Tensor, right: Tensor, bias: Tensor | None) -> Tensor:
    call = Gemm(left, right, bias)
    if not call.objection:
        return call()
    report_once(call.objection)
    with torch.autocast(left.device.type, enabled=False):
        if bias is None:
            return left @ right
        return torch.addmm(bias, left, right) if left.dim() == 2 else torch.baddbmm(bias, left, right)


@gemm.register_fake
def _(left: Tensor, right: Tensor, bias: Tensor | None) -> Tensor:
    return left.new_empty((*left.shape[:-1], right.shape[-1]))


def save_operands(ctx: Any, inputs: tuple[Tensor, Tensor, Tensor | None], output: Tensor) -> None:
    left, right, _ = inputs
    # Each is needed only for the other's gradient.
    ctx.save_for_backward(left if right.requires_grad else None, right if left.requires_grad else None)
    ctx.right_is_transposed = right.stride(-1) != 1


def gradients(ctx: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
    left, right = ctx.saved_tensors
    of_left = None if right is None else gemm(gradient, right.mT, None)
    of_right = None
    if left is not None:  # laid out as `right` is, which spares autograd a copy of a weight's gradient
        of_right = gemm(gradient.mT, left, None).mT if ctx.right_is_transposed else gemm(left.mT, gradient, None)
    return of_left, of_right, gradient.flatten(0, -2).sum(0) if any(ctx.needs_input_grad[2:]) else None


gemm.register_autograd(gradients, setup_context=save_operands)


def multiply_rows(rows: Tensor, matrix: Tensor, bias: Tensor | None) -> Tensor:
    """One product serves all the outer axes."""
    *outer, k = rows.shape
    product: Tensor = gemm(rows.reshape(math.prod(outer), k), matrix, bias)
    return product.view(*outer, matrix.shape[1])


def matmul(left: Tensor, right: Tensor) -> Tensor:
    """As torch.matmul, with its rules for vectors and for broadcasting."""
    left, right = autocast(left), autocast(right)
    if left.dim() == 0 or right.dim() == 0:
        raise UnsupportedError("the operands need at least one axis each")
    if right.dim() == 1:
        return multiply_rows(left, right[:, None], None).squeeze(-1)
    if right.dim() == 2:
        return multiply_rows(left, right, None)
    if left.dim() == 1:
        return matmul(left[None], right).squeeze(-2)
    outer = torch.broadcast_shapes(left.shape[:-2], right.shape[:-2])
    left, right = (
        each.expand(*outer, *each.shape[-2:]).reshape(math.prod(outer), *each.shape[-2:]) for each in (left, right)
    )
    product: Tensor = gemm(left, right, None)
    return product.view(*outer, *product.shape[1:])


def linear(x: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    """x @ weight.T + bias, as torch.nn.functional.linear."""
    if x.dim() == 0 or weight.dim() != 2:
        raise UnsupportedError(f"x has {x.dim()} axes and the weight {weight.dim()}; they need at least 1, and 2")
    return multiply_rows(autocast(x), autocast(weight).T, None if bias is None else autocast(bias))
