"""o = softmax(scale q k' + bias, masked) v."""

import itertools

import torch
from torch.nn import functional
from torch.nn.attention import SDPBackend, sdpa_kernel

from .case import Case, NoPeerError, Reference, random_tensor
from .records import Fields

BACKENDS = {"cudnn": SDPBackend.CUDNN_ATTENTION, "flash": SDPBackend.FLASH_ATTENTION, "math": SDPBackend.MATH}


class Attention(Case):
    """Tensors are viewed as [batch, heads, sequence, head_dim]. Packed sequences make a batch of one."""

    backend = SDPBackend.MATH

    def __init__(self, fields: Fields, device: torch.device) -> None:
        super().__init__(fields)
        batch, self.is_packed = fields["batch"], fields["varlen"] == "true"
        self.scale = fields["scale"] or fields["head_dim"] ** -0.5

        def rows(heads: int, side: str) -> torch.Tensor:
            width, length = fields["head_dim"], fields[f"total_{side}" if self.is_packed else f"seq_{side}"]
            inner = (width, heads * width) if fields["layout"] == "BSHD" else (length * width, width)
            shape = (1 if self.is_packed else batch, heads, length, width)
            return random_tensor(fields["dtype"], shape, (heads * length * width, *inner, 1), device)

        self.q, self.output = rows(fields["heads"], "q"), rows(fields["heads"], "q")
        self.k, self.v = rows(fields["kv_heads"], "k"), rows(fields["kv_heads"], "k")
        self.initial_output = None
        self.bias = None
        if fields["bias"] != "none":
            shape = (batch, fields["heads"], fields["seq_q"], fields["seq_k"])
            strides = (fields["bias_stride_batch"], fields["bias_stride_head"], fields["seq_k"], 1)
            self.bias = random_tensor(fields["bias"], shape, strides, device)
        lse = torch.empty(self.q.shape[:3], dtype=torch.float32, device=device) if fields["lse"] == "true" else None
        self.starts = [[fields[f"total_{side}"] * i // max(batch, 1) for i in range(batch + 1)] for side in "qk"]
        starts = [
            torch.tensor(each, dtype=torch.int32, device=device) if self.is_packed else None for each in self.starts
        ]
        self.buffers = [self.q, self.k, self.v, self.output, self.bias, lse, *starts]

        self.peers = ("math",) if device.type != "cuda" else ("flash",) if torch.version.hip else ("cudnn", "flash")

    def _hidden(self, queries: int, keys: int) -> torch.Tensor:
        mask, window = str(self.fields["mask"]), int(self.fields["window"])
        positions = torch.arange(queries, device=self.q.device) + (keys - queries if mask.endswith("right") else 0)
        ahead = torch.arange(keys, device=self.q.device) - positions[:, None]
        return ((ahead > 0) & (mask != "none")) | ((ahead.abs() >= window) & (window > 0))

    def reference(self) -> Reference:
        values = torch.zeros_like(self.output, dtype=torch.float64)
        heads, slack = self.fields["heads"], 0.0
        for sequence, head in itertools.product(range(self.fields["batch"]), range(heads)):
            spans = [slice(*each[sequence : sequence + 2]) if self.is_packed else slice(None) for each in self.starts]
            stored = 0 if self.is_packed else sequence
            q = self.q[stored, head, spans[0]].double()
            k, v = (
                each[stored, head * self.fields["kv_heads"] // heads, spans[1]].double() for each in (self.k, self.v)
            )
            if len(q) == 0 or len(k) == 0:
                continue
            scores = q @ k.T * self.scale
            if self.bias is not None:
                scores += self.bias[sequence, head, : len(q), : len(k)]
            weights = scores.masked_fill_(self._hidden(len(q), len(k)), -torch.inf).softmax(-1).nan_to_num_(0)
            values[stored, head, spans[0]] = weights @ v
            # Each weight may be rounded to the input's type.
            slack = max(slack, torch.finfo(self.q.dtype).eps * float((weights @ v.abs()).max()))
        return Reference(values, slack)

    def select_peer(self, peer: str) -> None:
        Attention.backend = BACKENDS[peer]

    def run_peer(self) -> None:
        fields = self.fields
        is_bottom_right = fields["mask"] == "causal_bottom_right" and fields["seq_q"] != fields["seq_k"]
        if self.is_packed or fields["window"] or is_bottom_right:
            raise NoPeerError("scaled_dot_product_attention has no fused form of this problem")
        with sdpa_kernel(self.backend):
            self.peer_output = functional.scaled_dot_product_attention(
                self.q,
                self.k,
                self.v,
                attn_mask=self.bias,
                is_causal=fields["mask"] != "none",
                scale=self.scale,
                enable_gqa=fields["heads"] != fields["kv_heads"],
            )

    def peer_result(self) -> torch.Tensor:
        return self.peer_output
