"""Convolution of x with w into y. Any of the three follows from the other two, which makes the three directions."""

import functools
from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

from ._call import Call, autocast, bias_field, packed, report_once
from ._library import Plan, UnsupportedError

CHANNELS_LAST = {4: torch.channels_last, 5: torch.channels_last_3d}  # by the count of axes


def for_each_axis(value: int | Sequence[int], axes: int) -> tuple[int, ...]:
    values = tuple(value) if isinstance(value, Sequence) else (value,)
    if len(values) not in (1, axes):
        raise UnsupportedError(f"{list(values)} must be one number, or one for each of {axes} axes")
    return values * axes if len(values) == 1 else values


class Geometry(NamedTuple):
    x_shape: Sequence[int]
    w_shape: Sequence[int]
    stride: Sequence[int]
    padding: Sequence[int]
    dilation: Sequence[int]
    groups: int
    channels_last: bool

    @staticmethod
    def of(x: Tensor, w: Tensor, steps: Sequence[int | Sequence[int]], groups: int, channels_last: bool) -> "Geometry":
        """`steps` are the stride, the padding and the dilation."""
        if not 3 <= x.dim() == w.dim() <= 5:
            raise UnsupportedError(f"x has {x.dim()} axes and the weight {w.dim()}; both need 3, 4 or 5")
        axes = x.dim() - 2
        stride, padding, dilation = [for_each_axis(each, axes) for each in steps]
        return Geometry(x.shape, w.shape, stride, padding, dilation, groups, channels_last)

    def memory_format(self) -> torch.memory_format:
        return CHANNELS_LAST[len(self.x_shape)] if self.channels_last else torch.contiguous_format

    def y_shape(self) -> list[int]:
        shape = [self.x_shape[0], self.w_shape[0]]
        axes = zip(self.x_shape[2:], self.w_shape[2:], self.stride, self.padding, self.dilation, strict=True)
        for size, taps, stride, padding, dilation in axes:
            shape.append((size + 2 * padding - dilation * (taps - 1) - 1) // max(stride, 1) + 1)
        return shape


@functools.lru_cache(maxsize=4096)  # this would otherwise take most of a call's time
def describe(geometry: Geometry) -> tuple[tuple[tuple[int, ...], ...], str]:
    """The shapes of x, w and y, and the problem's fields."""
    (n, c, *pixels), (k, group_c, *taps), stride, padding, dilation, groups, channels_last = geometry
    if c != group_c * groups:
        raise UnsupportedError(f"x has {c} channels, and the weight is for {group_c * groups}")

    def extent(values: Sequence[int], height: int = 1) -> str:
        return "x".join(map(str, values if len(values) > 1 else (height, *values)))

    axes = "DHW" if len(pixels) == 3 else "HW"
    return tuple(map(tuple, (geometry.x_shape, geometry.w_shape, geometry.y_shape()))), (
        f"layout={f'N{axes}C' if channels_last else f'NC{axes}'} n={n} c={c} k={k} groups={groups}"
        f" input={extent(pixels)} filter={extent(taps)} stride={extent(stride)} pad={extent(padding, height=0)}"
        f" dilation={extent(dilation)}"
    )


class Conv(Call):
    """Computes whichever of x, w and y is None. Where y is given, it and the result are gradients."""

    def __init__(
        self, x: Tensor | None, w: Tensor | None, y: Tensor | None, bias: Tensor | None, geometry: Geometry
    ) -> None:
        self._operands = [each for each in (y, x, w) if each is not None]  # in libtemper's order
        if len(self._operands) != 2:
            raise UnsupportedError("a convolution takes two of x, w and y, and computes the third")
        super().__init__(*self._operands, bias)
        self._spare_small_gradients(is_gradient=y is not None)
        shapes, fields = describe(geometry)
        for name, tensor, shape in zip("xwy", (x, w, y), shapes, strict=True):
            if tensor is None:
                self._shape = shape
            elif tensor.shape != shape:
                raise UnsupportedError(f"{name} has the shape {list(tensor.shape)}, and must have {list(shape)}")
        self._bias, self._form = bias, geometry.memory_format()
        direction = "fwd" if y is None else "bwd_data" if x is None else "bwd_weight"
        self.problem = f"op=conv dtype={self.type_name} direction={direction} {fields}{bias_field(bias, shapes[1][0])}"

    def run(self, plan: Plan) -> Tensor:
        a, b = [each.contiguous(memory_format=self._form) for each in self._operands]
        out = torch.empty(self._shape, dtype=a.dtype, device=a.device, memory_format=self._form)
        self.device.run(plan, (a, b, out, packed(self._bias)))
        return out


def convolve_in_pytorch(
    x: Tensor | None, w: Tensor | None, y: Tensor | None, bias: Tensor | None, geometry: Geometry
) -> Tensor:
    x_shape, w_shape, stride, padding, dilation, groups, _ = geometry
    settings = stride, padding, dilation, False, [0] * len(stride), groups
    result: Tensor
    if y is None:
        result = torch.ops.aten.convolution(x, w, bias, *settings)
        return result
    operands = y.new_empty(x_shape) if x is None else x, y.new_empty(w_shape) if w is None else w
    dx, dw, _ = torch.ops.aten.convolution_backward(y, *operands, None, *settings, [x is None, w is None, False])
    result = dx if x is None else dw
    return result


@torch.library.custom_op("temper::conv", mutates_args=())
def convolve(
    x: Tensor | None,
    w: Tensor | None,
    y: Tensor | None,
    bias: Tensor | None,
    x_shape: Sequence[int],
    w_shape: Sequence[int],
    stride: Sequence[int],
    padding: Sequence[int],
    dilation: Sequence[int],
    groups: int,
    channels_last: bool,
) -> Tensor:
    geometry = Geometry(
        tuple(x_shape), tuple(w_shape), tuple(stride), tuple(padding), tuple(dilation), groups, channels_last
    )
    call = Conv(x, w, y, bias, geometry)
    if not call.objection:
        return call()
    report_once(call.objection)
    return convolve_in_pytorch(x, w, y, bias, geometry).contiguous(memory_format=geometry.memory_format())


@convolve.register_fake
def _(x: Tensor | None, w: Tensor | None, y: Tensor | None, bias: Tensor | None, *settings: Any) -> Tensor:
    geometry = Geometry(*settings)
    shape = geometry.x_shape if x is None else geometry.w_shape if w is None else geometry.y_shape()
    like = next(each for each in (x, w, y) if each is not None)
    return torch.empty(shape, dtype=like.dtype, device=like.device, memory_format=geometry.memory_format())


def bias_gradient(gradient: Tensor) -> Tensor:
    return gradient.sum([0, *range(2, gradient.dim())])


def save_operands(ctx: Any, inputs: tuple[Any, ...], output: Tensor) -> None:
    ctx.save_for_backward(*inputs[:3])
    ctx.geometry = inputs[4:]


def gradients(ctx: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
    """The gradient takes the result's place, and each operand's own is then the one that is missing."""
    known = [gradient if each is None else each for each in ctx.saved_tensors]
    of_operands = [
        convolve(*known[:index], None, *known[index + 1 :], None, *ctx.geometry) if is_needed else None
        for index, is_needed in enumerate(ctx.needs_input_grad[:3])
    ]
    return *of_operands, bias_gradient(gradient) if ctx.needs_input_grad[3] else None, *[None] * len(ctx.geometry)


convolve.register_autograd(gradients, setup_context=save_operands)


def is_channels_last(tensor: Tensor) -> bool:
    form = CHANNELS_LAST.get(tensor.dim())
    return form is not None and tensor.is_contiguous(memory_format=form) and not tensor.is_contiguous()


def conv(
    x: Tensor,
    weight: Tensor,
    bias: Tensor | None = None,
    stride: int | Sequence[int] = 1,
    padding: int | Sequence[int] = 0,
    dilation: int | Sequence[int] = 1,
    groups: int = 1,
) -> Tensor:
    """As torch.nn.functional's conv1d, conv2d and conv3d, on a batch. The result is channels-last if either is."""
    if isinstance(padding, str):
        raise UnsupportedError(f"the padding is {padding!r}, and must be given in numbers")
    channels_last = is_channels_last(x) or is_channels_last(weight)
    geometry = Geometry.of(x, weight, (stride, padding, dilation), groups, channels_last)
    y: Tensor = convolve(autocast(x), autocast(weight), None, None if bias is None else autocast(bias), *geometry)
    return y
