"""Puts Temper in the way of PyTorch's own operators.

The kernels here stand at the dispatcher's BackendSelect key, the last stop before the CPU's or the GPU's kernel. So
autograd, autocast, tensor subclasses and tracing have all had their turn, and no other operator pays anything.
"""

import functools
import threading
import warnings
from collections.abc import Callable, Iterable, Sequence
from contextvars import ContextVar
from typing import Any

import torch
from torch import DispatchKey, DispatchKeySet, Tensor
from torch.autograd import forward_ad
from torch.nn.attention import SDPBackend

from . import _devices
from ._attention import Attention, empty_output, layout_of
from ._call import Call
from ._comparisons import read_comparisons
from ._conv import Conv, Geometry, bias_gradient
from ._gemm import Gemm
from ._library import PathLike, Plan, TemperError, UnsupportedError
from ._policy import Decision, Policy

aten = torch.ops.aten
CUDNN: Any = torch.backends.cudnn  # its `conv` is added at run time
ATTENTION = aten.scaled_dot_product_attention.default
IS_PAUSED = ContextVar("is_paused", default=False)
MATH = SDPBackend.MATH.value
SDP_LAYOUTS = {MATH: "BHSD", SDPBackend.EFFICIENT_ATTENTION.value: "BSHD"}  # of the result; the others follow q
SDP_SWITCHES: tuple[Callable[[], bool], ...] = (
    torch.backends.cuda.flash_sdp_enabled,
    torch.backends.cuda.mem_efficient_sdp_enabled,
    torch.backends.cuda.cudnn_sdp_enabled,
    torch.backends.cuda.math_sdp_enabled,
)

# Each of these takes an operator's arguments, and raises UnsupportedError for a call that PyTorch should keep.


def mm_call(left: Tensor, right: Tensor, *, out: Tensor | None = None, axes: int = 2) -> Call:
    if left.dim() != axes:
        raise UnsupportedError("the count of axes is wrong")
    return Gemm(left, right, None, out)


def addmm_call(
    bias: Tensor, left: Tensor, right: Tensor, *, beta: complex = 1, alpha: complex = 1, out: Tensor | None = None
) -> Call:
    if left.dim() != 2 or alpha != 1 or beta != 1:
        raise UnsupportedError("this is no linear layer")
    return Gemm(left, right, bias, out)


def conv_geometry(x: Tensor, w: Tensor, *settings: Any) -> Geometry:
    stride, padding, dilation, transposed, _, groups = settings
    if transposed or x.is_mkldnn or w.is_mkldnn:
        raise UnsupportedError("the convolution is transposed, or not on dense tensors")
    # A model may view the result, and compiled code asserts its strides. So ask what PyTorch's kernel would give.
    backend = torch._C._select_conv_backend(x, w, None, *settings)
    planes = x, w
    if x.dim() == w.dim() == 3:  # PyTorch packs x, and takes a sequence for an image of one row
        planes = (x if x.is_contiguous() else x.new_empty(x.shape)).unsqueeze(2), w.unsqueeze(2)
    channels_last = torch._C._conv_determine_backend_memory_format(*planes, backend) != torch.contiguous_format
    if channels_last and x.dim() == 3:
        raise UnsupportedError("PyTorch would give this sequence its channels last")
    return Geometry.of(x, w, (stride, padding, dilation), groups, channels_last)


def conv_call(x: Tensor | None, w: Tensor | None, y: Tensor | None, bias: Tensor | None, geometry: Geometry) -> Call:
    call = Conv(x, w, y, bias, geometry)
    if call.type_name == "fp32" and call.device.convolves_in_tf32 and CUDNN.conv.fp32_precision == "tf32":
        raise UnsupportedError("PyTorch may use TF32, which Temper's convolutions lack")
    return call


def convolution_call(x: Tensor, w: Tensor, bias: Tensor | None, *settings: Any) -> Call:
    return conv_call(x, w, None, bias, conv_geometry(x, w, *settings))


def has_chosen_backend() -> bool:
    return not all(is_enabled() for is_enabled in SDP_SWITCHES) or torch._C._get_sdp_priority_order()[0] == MATH


def attend_in_pytorch(attend: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
    """A backend that was asked for keeps its own products too."""
    token = IS_PAUSED.set(has_chosen_backend())
    try:
        return attend(*args, **kwargs)
    finally:
        IS_PAUSED.reset(token)


class RoutedAttention(Attention):
    """With the arguments of scaled_dot_product_attention, and the strides of its result."""

    def __init__(
        self,
        q: Tensor,
        k: Tensor,
        v: Tensor,
        attn_mask: Tensor | None = None,
        dropout_p: float = 0,
        is_causal: bool = False,
        *,
        scale: float | None = None,
        enable_gqa: bool = False,
    ) -> None:
        if dropout_p != 0 or (is_causal and attn_mask is not None) or q.is_nested or k.is_nested:
            raise UnsupportedError("the attention has dropout, two masks, or nested tensors")
        super().__init__(q, k, v, attn_mask, "causal" if is_causal else "none", 0, scale, layout_of(q, k))
        if q.shape[1] != k.shape[1] and not enable_gqa:
            raise UnsupportedError("the counts of heads differ")
        if self.copies_keys():
            raise UnsupportedError("PyTorch reads these keys in place")
        if has_chosen_backend():
            self.objection = "the program has chosen among PyTorch's backends, as sdpa_kernel does"
        self._backend: Callable[[], int] = lambda: torch._fused_sdp_choice(
            q, k, v, attn_mask, 0, is_causal, scale=scale, enable_gqa=enable_gqa
        )

    def run(self, plan: Plan) -> Tensor:
        """A model may view the result, so it is laid out as by the backend that PyTorch would take."""
        layout = SDP_LAYOUTS.get(self._backend())
        return self.run_into(torch.empty_like(self._q) if layout is None else empty_output(self._q, layout), plan)


CALLS: dict[Any, Callable[..., Call]] = {
    aten.mm.default: mm_call,
    aten.mm.out: mm_call,  # compiled code uses the forms with `out`
    aten.bmm.default: functools.partial(mm_call, axes=3),
    aten.bmm.out: functools.partial(mm_call, axes=3),
    aten.addmm.default: addmm_call,
    aten.addmm.out: addmm_call,
    aten.convolution.default: convolution_call,
    ATTENTION: RoutedAttention,
}


def needs_derivative(value: object) -> bool:
    return isinstance(value, Tensor) and (
        (value.requires_grad and torch.is_grad_enabled()) or forward_ad.unpack_dual(value).tangent is not None
    )


def attention_before_autograd(keys: DispatchKeySet, *args: Any, **kwargs: Any) -> Any:
    """PyTorch would take the operator apart here, into ones that differ by device. Keep it whole if nothing minds."""
    later = keys.remove(keys.highestPriorityTypeId())
    if later.highestPriorityTypeId() == DispatchKey.BackendSelect and not any(map(needs_derivative, args)):
        return ATTENTION.redispatch(later, *args, **kwargs)
    return attend_in_pytorch(ATTENTION.decompose, *args, **kwargs)


def pass_on(operator: Any, keys: DispatchKeySet, *args: Any, **kwargs: Any) -> Any:
    later = keys.remove(DispatchKey.BackendSelect)
    if operator is ATTENTION:
        return attend_in_pytorch(operator.redispatch, later, *args, **kwargs)
    return operator.redispatch(later, *args, **kwargs)


class Router:
    """A context in which PyTorch's matrix products, convolutions and attention run on Temper's tuned kernels.

    PyTorch keeps a problem that is more than `reach` octaves from every tuned one. It also keeps one that it won in the
    `comparisons`, which are CSV files from tools/compare.py; a problem that they lack follows its nearest tuned one.
    The context covers every thread, and may be entered again once it has been left.
    """

    _is_active = threading.Lock()

    def __init__(self, comparisons: PathLike | Iterable[PathLike] = (), *, reach: float = 1) -> None:
        if not reach >= 0:
            raise ValueError(f"the reach is {reach}, and must be 0 or more")
        paths = comparisons if isinstance(comparisons, Iterable) and not isinstance(comparisons, str) else [comparisons]
        self._comparisons = [row for path in paths for row in read_comparisons(path)]
        self._reach = reach
        self._policies: dict[_devices.Device, Policy] = {}
        self._registrations: torch.library.Library | None = None
        self._has_warned = False

    @property
    def decisions(self) -> list[Decision]:
        """One for each problem that has come so far; of very many, those with the most calls."""
        return [decision for policy in self._policies.values() for decision in policy.decided.values()]

    def __str__(self) -> str:
        return "\n".join(map(str, self.decisions))

    def __enter__(self) -> "Router":
        kernels: list[tuple[Any, str, Callable[..., Any]]]
        kernels = [(each, "BackendSelect", functools.partial(self._route, each)) for each in CALLS]
        kernels.append((aten.convolution_backward.default, "BackendSelect", self._route_conv_gradients))
        kernels += [(ATTENTION, key, attention_before_autograd) for key in ("AutogradCPU", "AutogradCUDA")]
        if not self._is_active.acquire(blocking=False):
            raise TemperError("a Router is active already, and covers every thread")
        try:
            self._registrations = torch.library.Library("aten", "IMPL")
            for operator, key, kernel in kernels:
                # torch.compile would otherwise trace into a kernel that is called after a break in its graph.
                self._registrations.impl(operator, torch.compiler.disable(kernel), key, with_keyset=True)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        if self._registrations is not None:
            self._registrations._destroy()
        self._registrations = None
        self._is_active.release()

    def _plan_for(self, call: Call) -> Plan | None:
        if call.device not in self._policies:
            self._policies[call.device] = Policy(call.device, self._reach, self._comparisons, self._warn_once)
        return self._policies[call.device].plan_for(call.problem, call.objection)

    def _warn_once(self, error: TemperError) -> None:
        if not self._has_warned:
            self._has_warned = True
            warnings.warn(f"PyTorch keeps the calls that Temper fails to plan. The first cause: {error}", stacklevel=1)

    def _try(self, make_call: Callable[[], Call]) -> Tensor | None:
        if IS_PAUSED.get():
            return None
        try:
            call = make_call()
        except UnsupportedError:
            return None
        except TemperError as error:  # the device does not open
            self._warn_once(error)
            return None
        plan = self._plan_for(call)
        return None if plan is None else call.run(plan)

    def _route(self, operator: Any, keys: DispatchKeySet, *args: Any, **kwargs: Any) -> Any:
        result = self._try(lambda: CALLS[operator](*args, **kwargs))
        return pass_on(operator, keys, *args, **kwargs) if result is None else result

    def _route_conv_gradients(
        self, keys: DispatchKeySet, dy: Tensor, x: Tensor, w: Tensor, bias_shape: Sequence[int] | None, *rest: Any
    ) -> tuple[Tensor | None, ...]:
        """The gradients of x and of w are two problems, and may go different ways."""
        *settings, (wants_x, wants_w, wants_bias) = rest
        dx = self._try(lambda: conv_call(None, w, dy, None, conv_geometry(x, w, *settings))) if wants_x else None
        dw = self._try(lambda: conv_call(x, None, dy, None, conv_geometry(x, w, *settings))) if wants_w else None
        # Some of PyTorch's kernels would compute the weight's gradient again for the sake of the bias's.
        ours = (dx, dw, bias_gradient(dy) if wants_bias and dw is not None else None)
        left = [wanted and done is None for wanted, done in zip((wants_x, wants_w, wants_bias), ours, strict=True)]
        if not any(left):
            return ours
        theirs = pass_on(aten.convolution_backward.default, keys, dy, x, w, bias_shape, *settings, left)
        return tuple(other if own is None else own for own, other in zip(ours, theirs, strict=True))
