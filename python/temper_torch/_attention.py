"""The forward pass of attention, on tensors with the axes [batch, heads, sequence, head_dim]."""

import math
from typing import Literal, get_args

import torch
from torch import Tensor

from ._call import TYPE_NAMES, Call, autocast
from ._library import Plan, UnsupportedError

Mask = Literal["none", "causal", "causal_bottom_right"]
MASKS = get_args(Mask)


def as_stored(tensor: Tensor, layout: str) -> Tensor:
    """Swaps the axes into the layout's order, or back."""
    return tensor.transpose(1, 2) if layout == "BSHD" else tensor


def layout_of(q: Tensor, k: Tensor) -> str:
    """The keys decide, as they are the most to copy. With one head or one key, either suits them."""
    if q.dim() != 4 or k.dim() != 4:
        raise UnsupportedError("q, k and v need the axes [batch, heads, sequence, head_dim]")
    decider = q if k.shape[1] == 1 or k.shape[2] == 1 else k
    return "BSHD" if decider.stride(1) < decider.stride(2) else "BHSD"


def empty_output(q: Tensor, layout: str) -> Tensor:
    return as_stored(q.new_empty(as_stored(q, layout).shape), layout)


class Attention(Call):
    def __init__(
        self,
        q: Tensor,
        k: Tensor,
        v: Tensor,
        bias: Tensor | None,
        mask: str,
        window: int,
        scale: float | None,
        layout: str,
    ) -> None:
        super().__init__(q, k, v)
        self._q, self._k, self._v, self._bias, self._layout = q, k, v, bias, layout
        if not q.dim() == k.dim() == 4 or k.shape != v.shape or q.shape[::3] != k.shape[::3]:
            shapes = ", ".join(str(list(each.shape)) for each in (q, k, v))
            raise UnsupportedError(f"q, k and v have the shapes {shapes}; only q's heads and sequence may differ")
        if mask not in MASKS:
            raise UnsupportedError(f"the mask is {mask!r}, and must be one of {', '.join(MASKS)}")
        if scale == 0:
            raise UnsupportedError("the scale must not be 0")
        batch, heads, seq_q, head_dim = q.shape
        _, kv_heads, seq_k, _ = k.shape
        self.problem = (
            f"op=attention dtype={self.type_name} batch={batch} heads={heads} kv_heads={kv_heads} seq_q={seq_q}"
            f" seq_k={seq_k} head_dim={head_dim} mask={mask} window={window} layout={layout}"
        )
        if scale is not None and not math.isclose(scale * math.sqrt(head_dim), 1):
            self.problem += f" scale={scale!r}"
        if bias is not None:
            self.problem += self._bias_fields(bias, (batch, heads, seq_q, seq_k))

    def _bias_fields(self, bias: Tensor, scores: tuple[int, ...]) -> str:
        if bias.device != self._q.device or bias.dtype not in (torch.bool, torch.float32, self._q.dtype):
            raise UnsupportedError(f"the bias is {bias.dtype} on {bias.device}; it must be bool, fp32 or as q is")
        shape = (1,) * (4 - bias.dim()) + bias.shape
        if len(shape) > 4 or any(size not in (1, wanted) for size, wanted in zip(shape, scores, strict=True)):
            raise UnsupportedError(f"a bias of the shape {list(bias.shape)} does not broadcast to {list(scores)}")
        self._bias_shape = (*shape[:2], *scores[2:])  # batches and heads share one without a copy
        matrix = scores[2] * scores[3]
        return (
            f" bias={TYPE_NAMES.get(bias.dtype, self.type_name)} bias_stride_head={matrix if shape[1] > 1 else 0}"
            f" bias_stride_batch={matrix * shape[1] if shape[0] > 1 else 0}"
        )

    def copies_keys(self) -> bool:
        return not all(as_stored(each, self._layout).is_contiguous() for each in (self._k, self._v))

    def run(self, plan: Plan) -> Tensor:
        return self.run_into(empty_output(self._q, self._layout), plan)

    def run_into(self, out: Tensor, plan: Plan) -> Tensor:
        q, k, v = (as_stored(each, self._layout).contiguous() for each in (self._q, self._k, self._v))
        bias = self._bias
        if bias is not None:
            if bias.dtype == torch.bool:
                bias = q.new_full(bias.shape, -math.inf).masked_fill_(bias, 0)
            bias = bias.expand(self._bias_shape).contiguous()
        stored = out if as_stored(out, self._layout).is_contiguous() else empty_output(self._q, self._layout)
        self.device.run(plan, (q, k, v, stored, bias))
        return out if stored is out else out.copy_(stored)


@torch.library.custom_op("temper::attention", mutates_args=())
def attend(
    q: Tensor, k: Tensor, v: Tensor, bias: Tensor | None, mask: str, window: int, scale: float | None, layout: str
) -> Tensor:
    return Attention(q, k, v, bias, mask, window, scale, layout)()


@attend.register_fake
def _(
    q: Tensor, k: Tensor, v: Tensor, bias: Tensor | None, mask: str, window: int, scale: float | None, layout: str
) -> Tensor:
    return empty_output(q, layout)


def attention(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    bias: Tensor | None = None,
    *,
    mask: Mask = "none",
    window: int = 0,
    scale: float | None = None,
) -> Tensor:
    """softmax(scale q k' + bias, masked) v. It has no gradient.

    k and v may have fewer heads than q. The bias broadcasts to [batch, heads, queries, keys]; a boolean one is True
    where a query sees a key. With a `window`, a query sees only keys less than that far from where it stands.
    """
    bias = None if bias is None else autocast(bias)
    out: Tensor = attend(autocast(q), autocast(k), autocast(v), bias, mask, window, scale, layout_of(q, k))
    return out
