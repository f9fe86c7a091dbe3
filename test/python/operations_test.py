import contextlib
import re
import types

import pytest
import torch
from exact import assert_attends, assert_same, integers, leaves, with_gradients
from torch.nn import functional

import temper_torch
from temper_torch import TemperError, UnsupportedError, _devices, attention, conv, linear, matmul
from temper_torch._gemm import Gemm


def halves(*shape):
    return torch.randn(shape).half()


@pytest.mark.parametrize(
    "shapes",
    [
        [(5, 7), (7, 9)],
        [(7,), (7,)],
        [(7,), (2, 7, 9)],
        [(2, 5, 7), (7,)],
        [(2, 3, 5, 7), (7, 9)],
        [(5, 7), (3, 7, 9)],
        [(2, 1, 5, 7), (3, 7, 9)],
        [(0, 7), (7, 9)],
        [(5, 0), (0, 9)],
        [(0, 5, 7), (0, 7, 9)],
    ],
    ids=str,
)
def test_matmul_has_pytorchs_shapes_and_gradients(shapes):
    operands = leaves(*shapes)
    assert_same(with_gradients(matmul, *operands), with_gradients(torch.matmul, *operands))


VIEWS = {
    "transposed": lambda rows, columns: integers(3, columns, rows).mT,
    "padded": lambda rows, columns: integers(3, rows + 1, columns + 2)[:, 1:, 1:-1],
    "interleaved": lambda rows, columns: integers(rows, 3, columns).transpose(0, 1),
    "shared": lambda rows, columns: integers(rows, columns).expand(3, -1, -1),
    "strided": lambda rows, columns: integers(3, rows, 2 * columns)[..., ::2],
    "repeated row": lambda rows, columns: integers(3, 1, columns).expand(-1, rows, -1),
}


@pytest.mark.parametrize("left", VIEWS)
@pytest.mark.parametrize("right", VIEWS)
def test_matmul_reads_any_view(left, right):
    left, right = VIEWS[left](5, 7), VIEWS[right](7, 9)
    assert_same(matmul(left, right), left @ right)


def test_views_become_the_layouts_and_strides_of_blas():
    def key(*operands):
        call = Gemm(*operands)
        return call.device.library.look_up(call.problem).key

    x, weight = integers(5, 7), integers(9, 7)
    assert key(x, weight.T, integers(9)) == "op=gemm dtype=fp32 layout=TN m=9 n=5 k=7 bias=fp32"
    assert key(x[:1], weight.T) == "op=gemm dtype=fp32 layout=TN m=9 n=1 k=7"
    assert key(VIEWS["padded"](5, 7), VIEWS["shared"](7, 9)) == (
        "op=gemm dtype=fp32 layout=NN m=9 n=5 k=7 batch=3 ldb=9 stride_a=0 stride_b=54"
    )


def test_a_kernel_gets_its_workspace():
    left, right = integers(1, 40000), integers(1, 40000).T
    call = Gemm(left, right)
    assert call.device.plan(call.problem).workspace_size > 0
    assert_same(matmul(left, right), left @ right)


def test_linear_gives_a_weight_its_gradient_in_its_own_layout():
    operands = leaves((2, 5, 7), (9, 7), (9,))
    ours = with_gradients(linear, *operands)
    assert_same(ours, with_gradients(functional.linear, *operands))
    assert ours[2].is_contiguous()


@pytest.mark.parametrize(
    ("x_shape", "w_shape", "options", "form"),
    [
        ((2, 6, 9), (3, 6, 3), {"stride": 2, "padding": 1}, torch.contiguous_format),
        ((2, 6, 7, 5), (9, 2, 3, 2), {"padding": (0, 3), "dilation": (2, 1), "groups": 3}, torch.contiguous_format),
        ((2, 3, 7, 5), (5, 3, 3, 3), {"stride": (2, 1), "padding": 1}, torch.channels_last),
        ((1, 3, 4, 5, 3), (5, 3, 2, 3, 1), {"padding": (1, 0, 2)}, torch.channels_last_3d),
    ],
    ids=["1d", "grouped", "channels-last", "3d"],
)
def test_conv_has_pytorchs_results_and_gradients(x_shape, w_shape, options, form):
    x, w, bias = leaves(x_shape, w_shape, w_shape[:1])
    x = x.contiguous(memory_format=form)
    theirs = getattr(functional, f"conv{x.dim() - 2}d")
    ours = with_gradients(lambda *operands: conv(*operands, **options), x, w, bias)
    assert_same(ours, with_gradients(lambda *operands: theirs(*operands, **options), x, w, bias))
    assert ours[0].is_contiguous(memory_format=form)


@pytest.mark.parametrize(
    ("ours", "theirs", "shapes"),
    [(linear, functional.linear, [(5, 7), (9, 7)]), (conv, functional.conv1d, [(2, 3, 9), (3, 3, 3)])],
    ids=["linear", "conv"],
)
def test_gradients_have_gradients(ours, theirs, shapes):
    def penalty(function):
        def of(*operands):
            first = torch.autograd.grad(function(*operands).square().sum(), operands, create_graph=True)
            return sum(each.sum() for each in first)

        return of

    operands = leaves(*shapes)
    assert_same(with_gradients(penalty(ours), *operands), with_gradients(penalty(theirs), *operands))


@pytest.mark.parametrize("sequence_first", [False, True])
def test_attention_masks_groups_and_scales(sequence_first):
    def heads(count, length):
        return halves(2, length, count, 32).transpose(1, 2) if sequence_first else halves(2, count, length, 32)

    q, k, v = heads(4, 5), heads(2, 9), heads(2, 9)
    assert attention(q, k, v).stride() == q.stride()
    assert_attends(attention(q, k, v, scale=0.3), q, k, v, scale=0.3)
    assert_attends(attention(q, k, v, mask="causal"), q, k, v, is_causal=True)
    last_three = torch.ones(5, 9, dtype=torch.bool).tril(4).triu(2)
    assert_attends(attention(q, k, v, mask="causal_bottom_right", window=3), q, k, v, attn_mask=last_three)
    assert_attends(attention(q.contiguous(), k[:, :, :7], v[:, :, 2:]), q, k[:, :, :7], v[:, :, 2:])


@pytest.mark.parametrize("shape", [(5, 9), (4, 5, 9), (2, 1, 1, 9), (2, 4, 5, 9)], ids=str)
def test_attention_broadcasts_a_bias_or_a_boolean_mask(shape):
    q, k, v, bias = halves(2, 4, 5, 32), halves(2, 2, 9, 32), halves(2, 2, 9, 32), halves(*shape)
    assert_attends(attention(q, k, v, bias), q, k, v, attn_mask=bias)
    sees = bias > 0
    sees[..., 0, :] &= shape[-2] == 1  # a query that sees nothing gives 0
    assert_attends(attention(q, k, v, sees), q, k, v, attn_mask=sees)


def test_attention_refuses_a_gradient():
    q = halves(2, 2, 5, 32).requires_grad_()
    with pytest.raises(RuntimeError, match="no autograd formula"):
        attention(q, q, q).sum().backward()


def test_autocast_casts_as_it_does_for_pytorch():
    operands = leaves((5, 7), (9, 7), (9,))
    x, w, q = integers(2, 3, 9), integers(3, 3, 3), torch.randn(2, 2, 5, 32)
    with torch.autocast("cpu", torch.float16):
        ours, theirs = with_gradients(linear, *operands), with_gradients(functional.linear, *operands)
        assert_same(conv(x, w), functional.conv1d(x, w))
        attended = attention(q, q, q)
    assert_same(ours, theirs)
    assert [each.dtype for each in ours] == [torch.float16, *[torch.float32] * 3]
    assert_attends(attended, q.half(), q.half(), q.half())
    with torch.autocast("cpu", torch.bfloat16):
        assert matmul(x, x.mT).dtype == torch.bfloat16
        assert matmul(x.double(), x.double().mT).dtype == torch.float64


def test_the_operators_keep_pytorchs_rules():
    x, w = leaves((2, 3, 7, 5), (5, 3, 3, 3))
    q = halves(2, 2, 5, 32)
    geometry = (x.shape, w.shape, [2, 1], [1, 1], [1, 1], 1, True)
    torch.library.opcheck(torch.ops.temper.gemm, tuple(leaves((5, 7), (7, 9), (9,))))
    torch.library.opcheck(torch.ops.temper.conv, (x, w, None, None, *geometry))
    torch.library.opcheck(torch.ops.temper.attention, (q, q, q, None, "causal", 0, None, "BSHD"))


def test_a_model_compiles_whole_with_symbolic_sizes():
    def model(x, w, weight):
        return matmul(linear(conv(x, w, padding=1).mT, weight), weight)

    compiled = torch.compile(model, fullgraph=True, dynamic=True, backend="aot_eager")
    with torch._dynamo.config.patch(error_on_recompile=True):
        for length in (9, 11):
            operands = leaves((2, 6, length), (7, 6, 3), (5, 7))
            assert_same(with_gradients(compiled, *operands), with_gradients(model, *operands))
    q = halves(2, 2, 5, 32)
    assert_attends(torch.compile(attention, fullgraph=True)(q, q, q, mask="causal"), q, q, q, is_causal=True)


@pytest.mark.parametrize(
    ("hip", "arch", "multiplies", "convolves"),
    [(None, "", True, True), ("6.3", "gfx942:sramecc+:xnack-", True, False), ("7.0", "gfx950", False, False)],
)
def test_what_pytorchs_tf32_means_on_each_gpu(monkeypatch, hip, arch, multiplies, convolves):
    monkeypatch.setattr(torch.version, "hip", hip)
    monkeypatch.setattr(torch.cuda, "device", contextlib.nullcontext)
    monkeypatch.setattr(torch.cuda, "get_device_name", lambda: "a GPU")
    monkeypatch.setattr(torch.cuda, "get_device_properties", lambda _: types.SimpleNamespace(gcnArchName=arch))
    monkeypatch.setattr(torch.cuda, "is_tf32_supported", lambda: True)
    monkeypatch.setattr(_devices, "Library", lambda *_: None)
    device = _devices.Device(torch.device("cuda:0"), None)
    assert (device.multiplies_in_tf32, device.convolves_in_tf32) == (multiplies, convolves)


def test_tf32_is_used_only_where_pytorch_may_use_it(monkeypatch):
    x = integers(5, 5)
    monkeypatch.setattr(torch.backends.cuda.matmul, "fp32_precision", "tf32")
    assert "xf32" not in Gemm(x, x).problem
    _devices.in_use[x.device].multiplies_in_tf32 = True
    assert "compute=xf32" in Gemm(x, x).problem
    monkeypatch.setattr(torch.backends.cuda.matmul, "fp32_precision", "ieee")
    assert "xf32" not in Gemm(x, x).problem


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: matmul(integers(5, 7), integers(8, 9)), "[5, 7] and [8, 9] cannot be multiplied"),
        (lambda: matmul(integers(5, 5), halves(5, 5)), "and another torch.float16"),
        (lambda: matmul(integers(5, 5).long(), integers(5, 5).long()), "are torch.int64"),
        (lambda: linear(integers(5, 7), integers(9, 7), integers(8)), "[8], and must have [9]"),
        (lambda: conv(integers(1, 4, 9), integers(2, 3, 3)), "x has 4 channels, and the weight is for 3"),
        (lambda: conv(integers(1, 3, 2), integers(2, 3, 3)), "input_w"),
        (lambda: conv(integers(1, 3, 9), integers(2, 3, 3), stride=0), "stride_w"),
        (lambda: conv(integers(1, 3, 9), integers(2, 3, 3), stride=(1, 1)), "one for each of 1 axes"),
        (lambda: conv(integers(1, 3, 9), integers(2, 3, 3), padding="same"), "must be given in numbers"),
        (lambda: attention(*[integers(1, 1, 4, 32)] * 3), "no template serves dtype=fp32"),
        (lambda: attention(halves(1, 1, 4, 32), *[halves(2, 1, 4, 32)] * 2), "only q's heads and sequence may differ"),
        (lambda: attention(*[halves(1, 1, 4, 32)] * 3, halves(4, 5)), "does not broadcast to [1, 1, 4, 4]"),
        (lambda: attention(*[halves(1, 1, 4, 32)] * 3, mask="casual"), "the mask is 'casual'"),
        (lambda: attention(*[halves(1, 1, 4, 32)] * 3, scale=0), "must not be 0"),
    ],
)
def test_bad_arguments_are_named(call, message):
    with pytest.raises(UnsupportedError, match=re.escape(message)):
        call()


def test_a_bad_set_up_is_named(tmp_path, monkeypatch):
    temper_torch.use()
    with pytest.raises(UnsupportedError, match="the tensors are on cpu"):
        matmul(integers(5, 5), integers(5, 5))
    with pytest.raises(TemperError, match="there is no such logic"):
        temper_torch.use(tmp_path / "missing")
    with pytest.raises(TemperError, match="z80"):
        temper_torch.use(emulate="z80")
    monkeypatch.setenv("TEMPER_LIBRARY", str(tmp_path / "missing.so"))
    with pytest.raises(TemperError, match=r"cannot load libtemper: .*missing\.so"):
        temper_torch.use(emulate="gfx90a")
