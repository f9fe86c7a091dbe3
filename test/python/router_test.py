import itertools
import math
import re
import threading
import weakref

import pytest
import torch
from exact import assert_attends, assert_same, integers, leaves, with_gradients
from torch import nn
from torch.nn import functional
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.utils.checkpoint import checkpoint

import temper_torch
from temper_torch import Router, TemperError, _devices, _policy
from temper_torch.comparison.records import Result
from temper_torch.comparison.report import csv_text

EMULATOR = "emu:gfx90a"
TUNED_GEMM = "op=gemm dtype=fp32 layout=NN m=9 n=5 k=7"
TUNED_CONV = "op=conv dtype=fp32 layout=NCHW direction={} n=2 c=3 k=3 input=1x9 filter=1x3"
attend = functional.scaled_dot_product_attention


def everything():
    return Router(reach=math.inf)


def routed(router):
    return {decision.problem: decision.calls for decision in router.decisions if decision.routed}


def operations(router):
    return sorted(problem.split()[0].removeprefix("op=") for problem in routed(router))


@pytest.fixture(scope="module")
def logic(run, tmp_path_factory):
    folder = tmp_path_factory.mktemp("tuned")
    problems = folder / "problems.yaml"
    problems.write_text(f"problems: [{TUNED_GEMM}, {TUNED_CONV.format('bwd_data')}, {TUNED_CONV.format('bwd_weight')}]")
    run(
        "build/temper",
        "tune",
        problems,
        "--device",
        EMULATOR,
        "--budget",
        "1",
        "--logic",
        folder / "logic",
        "--results",
        folder,
    )
    return folder / "logic"


@pytest.fixture
def tuned(logic):
    temper_torch.use(logic, emulate="gfx90a")


def comparison(folder, problem, status, ratio=None, device=EMULATOR):
    path = folder / f"{len(list(folder.iterdir()))}.csv"
    path.write_text(csv_text([Result(problem, "tag", device, status=status, ratio=ratio)]))
    return path


def multiply_rows(router, *counts):
    with router:
        for rows in counts:
            left, right = integers(rows, 7), integers(7, 9)
            assert_same(left @ right, (left[:, :, None] * right).sum(1))
    return [decision.routed for decision in router.decisions]


def test_an_unchanged_model_trains_through_temper():
    model = nn.Sequential(nn.Conv2d(3, 5, 3, (2, 1), 1), nn.ReLU(), nn.Flatten(), nn.Linear(100, 9))
    for weight in model.to(memory_format=torch.channels_last).parameters():
        weight.data.copy_(integers(*weight.shape))
    operands = (*leaves((5, 3, 7, 5)), *model.parameters())
    theirs = with_gradients(lambda x, *_: model(x), *operands)
    with everything() as router:
        ours = with_gradients(lambda x, *_: model(x), *operands)
    assert_same(ours, theirs)
    assert [each.stride() for each in ours] == [each.stride() for each in theirs]
    assert operations(router) == ["conv"] * 3 + ["gemm"] * 3


def test_the_context_ends_and_may_be_entered_again():
    router, x = everything(), integers(5, 5)
    with pytest.raises(KeyError), router:
        x @ x
        raise KeyError
    x @ x
    with router:
        with pytest.raises(TemperError, match="active already"), everything():
            pass
        thread = threading.Thread(target=torch.mm, args=(x, x))
        thread.start()
        thread.join()
    assert routed(router) == {"op=gemm dtype=fp32 layout=NN m=5 n=5 k=5": 2}


def test_autocast_checkpoints_and_einsum_are_routed():
    operands = leaves((5, 7), (9, 7), (9,))

    def layer(*operands):
        with torch.autocast("cpu", torch.float16):
            return checkpoint(functional.linear, *operands, use_reentrant=False)

    theirs = with_gradients(layer, *operands)
    left, right = integers(3, 5, 7), integers(3, 7, 9)
    with everything() as router:
        assert_same(with_gradients(layer, *operands), theirs)
        product = torch.einsum("bik,bkj->bij", left, right)
    assert_same(product, left @ right)
    assert [problem.split()[1] for problem in routed(router)] == ["dtype=fp16", "dtype=fp32"]


def test_compiled_code_is_routed():
    def model(x, w, weight, bias):
        y = functional.conv1d(x, w).view(6, 7)
        torch._dynamo.graph_break()
        return functional.linear(y, weight, bias), attend(*[x.view(1, 2, 3, 9)] * 3)

    operands = integers(2, 3, 9), integers(3, 3, 3), integers(9, 7), integers(9)
    with everything() as router:
        ours = torch.compile(model)(*operands)
    torch.testing.assert_close(ours, model(*operands))
    assert operations(router) == ["conv", "gemm"]


@pytest.mark.parametrize("mode", [torch.no_grad, torch.inference_mode, torch.enable_grad])
def test_attention_is_routed_where_no_gradient_is_needed(mode):
    with mode(), everything() as router:
        q, k, v = (torch.randn(2, 5, heads, 32).half().transpose(1, 2) for heads in (4, 2, 2))
        causal = attend(q, k, v, is_causal=True, enable_gqa=True)
        sees = torch.rand(5, 5) > 0.3
        masked = attend(q, k, v, sees, scale=0.3, enable_gqa=True)
    assert operations(router) == ["attention"] * 2
    assert_attends(causal, q, k, v, is_causal=True)
    assert_attends(masked, q, k, v, attn_mask=sees, scale=0.3)


def halves():
    return torch.randn(2, 2, 5, 32).half()


def test_results_have_pytorchs_strides():
    def permuted(*shape):
        """In each order of its axes in memory."""
        for order in itertools.permutations(range(len(shape))):
            yield torch.empty_permuted(shape, order).copy_(integers(*shape))

    keys = halves()
    calls = [(attend, q.half(), k, k) for q in permuted(2, 2, 5, 32) for k in (keys, next_to_heads(keys))]
    calls += [(attend, torch.randn(2, 5, 3, 2, 32).half()[:, :, 0].transpose(1, 2), keys, keys)]
    calls += [(torch.bmm, left, right) for left in permuted(3, 5, 7) for right in permuted(3, 7, 9)]
    calls += [(functional.conv1d, x, w) for x in permuted(2, 3, 9) for w in permuted(3, 3, 3)]
    for function, *operands in calls:
        with everything() as router:
            ours = function(*operands)
        theirs = function(*operands)
        assert routed(router) or function is functional.conv1d
        assert ours.stride() == theirs.stride(), [each.stride() for each in operands]
        torch.testing.assert_close(ours, theirs, rtol=0, atol=0.01)


def next_to_heads(tensor):
    return tensor.transpose(1, 2).contiguous().transpose(1, 2)


@pytest.mark.parametrize("backend", [SDPBackend.MATH, SDPBackend.FLASH_ATTENTION])
def test_pytorch_keeps_attention_for_a_backend_that_was_asked_for(backend):
    q = halves()
    with everything() as router:
        attend(q, q, q)
        with sdpa_kernel(backend):
            attend(q, q, q)
            attend(q.clone().requires_grad_(), q, q)
        attend(q, q, q)
    taken, kept = router.decisions
    assert (taken.routed, taken.calls, kept.routed, kept.calls) == (True, 2, False, 1)
    assert "sdpa_kernel" in kept.reason


def test_pytorch_keeps_calls_whose_plans_fail_with_one_warning(monkeypatch, tmp_path):
    compiler = tmp_path / "compiler"
    compiler.write_text('#!/bin/sh\ncase "$*" in *-shared*) echo "error: disk full"; exit 1;; esac\nexec g++ "$@"\n')
    compiler.chmod(0o755)
    monkeypatch.setenv("CXX", str(compiler))
    monkeypatch.setenv("TEMPER_CACHE", str(tmp_path))
    temper_torch.use(emulate="gfx90a")
    with pytest.warns(UserWarning, match="disk full") as caught:
        assert multiply_rows(everything(), 5, 6, 5) == [False, False]
    assert len(caught) == 1

    monkeypatch.setattr(_devices, "in_use", _devices.Devices(tmp_path / "gone", "gfx90a"))
    with pytest.warns(UserWarning, match="gone") as caught:
        assert multiply_rows(everything(), 5, 6) == []
    assert len(caught) == 1


@pytest.mark.parametrize("how", ["routed", "compiled", "by name", "compiled by name"])
def test_gfx90a_does_not_flush_small_fp16_gradients(how):
    conv, linear = (temper_torch.conv, temper_torch.linear) if "name" in how else (functional.conv1d, functional.linear)

    def model(x, w, weight):
        return linear(conv(x, w), weight)

    def gradients(function):
        result = function(*operands)
        return torch.autograd.grad(result, operands, torch.full_like(result, 2**-24))

    operands = [each.half() for each in leaves((2, 3, 9), (3, 3, 3), (9, 7))]
    theirs = gradients(lambda x, w, weight: functional.linear(functional.conv1d(x, w), weight))
    with everything() as router:
        ours = gradients(torch.compile(model, backend="aot_eager") if "compiled" in how else model)
    assert_same(ours, theirs)
    assert all(each.any() for each in ours)
    assert operations(router) == ([] if "name" in how else ["conv", "gemm"])
    assert ["flush" in each.reason for each in router.decisions if not each.routed] == [True] * 4


def test_plans_and_decisions_stay_bounded(monkeypatch):
    monkeypatch.setattr(_devices, "MOST_PLANS", 4)
    monkeypatch.setattr(_policy, "MOST_DECISIONS", 8)
    temper_torch.use(emulate="gfx90a")
    device = _devices.in_use[torch.device("cpu")]
    old_plan = weakref.ref(device.plan(TUNED_GEMM.replace("n=5", "n=6")))
    router = everything()
    assert len(multiply_rows(router, *itertools.chain(*((5, rows) for rows in range(7, 27))))) <= 8
    assert routed(router)[TUNED_GEMM] == 20
    assert old_plan() is None


KEPT = {
    "integers": lambda: integers(5, 5).long() @ integers(5, 5).long(),
    "complex": lambda: integers(5, 5).cfloat().conj() @ integers(5, 5).cfloat(),
    "sparse": lambda: torch.mm(integers(5, 5).to_sparse(), integers(5, 5)),
    "meta": lambda: torch.tensor((torch.empty(5, 7, device="meta") @ torch.empty(7, 9, device="meta")).shape),
    "scaled": lambda: torch.addmm(integers(5), integers(5, 5), integers(5, 5), alpha=2),
    "matrix added": lambda: torch.addmm(integers(5, 5), integers(5, 5), integers(5, 5)),
    "resized output": lambda: torch.mm(integers(5, 5), integers(5, 5), out=torch.empty(0)),
    "transposed conv": lambda: with_gradients(functional.conv_transpose1d, *leaves((2, 3, 9), (3, 3, 3))),
    "fp64 conv": lambda: functional.conv1d(integers(2, 3, 9).double(), integers(3, 3, 3).double()),
    "attention's gradient": lambda: with_gradients(attend, *(halves().requires_grad_() for _ in range(3))),
    "fp32 attention": lambda: attend(*(halves().float() for _ in range(3))),
    "part of a cache": lambda: attend(halves(), halves()[:, :, :3], halves()[:, :, :3]),
}


@pytest.mark.parametrize("name", KEPT)
def test_pytorch_keeps_what_temper_lacks(name):
    with everything() as router:
        ours = KEPT[name]()
    torch.manual_seed(0)
    assert_same(ours, KEPT[name]())
    assert routed(router) == {}


@pytest.mark.parametrize(
    "call",
    [
        lambda: attend(halves(), halves(), halves(), dropout_p=0.5),
        lambda: torch.func.grad(lambda q: attend(q, q, q).sum())(halves()),
        lambda: attend(halves(), halves(), halves(), integers(5, 5).half().requires_grad_()),
    ],
    ids=["dropout", "functorch", "learned bias"],
)
def test_pytorch_keeps_attention_that_needs_more_than_a_result(call):
    with everything() as router:
        call()
    assert "attention" not in operations(router)


@pytest.mark.parametrize(
    "call",
    [
        lambda: integers(5, 7) @ integers(8, 9),
        lambda: torch.mm(integers(2, 5, 5), integers(2, 5, 5)),
        lambda: torch.bmm(integers(5, 5), integers(5, 5)),
        lambda: functional.conv1d(integers(2, 4, 9), integers(3, 3, 3)),
        lambda: attend(torch.randn(2, 4, 5, 32).half(), halves(), halves()),
    ],
)
def test_a_mistake_gets_pytorchs_own_error(call):
    with pytest.raises(RuntimeError) as theirs:
        call()
    with pytest.raises(RuntimeError, match=re.escape(str(theirs.value))), everything():
        call()


def test_cpu_tensors_stay_with_pytorch_unless_they_are_emulated():
    temper_torch.use()
    assert multiply_rows(everything(), 5) == []


def test_a_convolution_that_may_use_tf32_stays_with_pytorch(monkeypatch):
    x, w = integers(2, 3, 9), integers(3, 3, 3)
    _devices.in_use[x.device].convolves_in_tf32 = True
    for precision, expected in (("tf32", []), ("ieee", ["conv"])):
        monkeypatch.setattr(torch.backends.cudnn.conv, "fp32_precision", precision)
        with everything() as router:
            functional.conv1d(x, w)
        assert operations(router) == expected


def test_only_problems_near_a_tuned_one_are_routed(tuned):
    router = Router()
    assert multiply_rows(router, 5, 9, 11) == [True, True, False]
    with router:
        integers(5, 7) @ integers(9, 7).T
    reasons = [decision.reason.partition(":")[0] for decision in router.decisions]
    assert reasons == ["exact", "nearest", "the nearest tuned problem is 1.1 octaves away", "nothing like it is tuned"]
    assert multiply_rows(Router(reach=0), 5, 6) == [True, False]


def test_pytorch_keeps_what_it_won_and_the_neighbours(tuned, tmp_path):
    lost = comparison(tmp_path, TUNED_GEMM, "ok", 0.8)
    router = Router(lost)
    assert multiply_rows(router, 5, 7) == [False, False]
    assert str(router).splitlines()[0] == f"     1 PyTorch {TUNED_GEMM}  [PyTorch was 1.25 times as fast]"

    neighbour_won = comparison(tmp_path, TUNED_GEMM.replace("n=5", "n=7 lda=9"), "ok", 1.1)
    assert multiply_rows(Router([lost, neighbour_won]), 5, 7) == [False, True]
    assert multiply_rows(Router([lost, comparison(tmp_path, TUNED_GEMM, "ok", 1.1)]), 5) == [True]
    assert multiply_rows(Router(comparison(tmp_path, TUNED_GEMM, "crash", device="")), 5) == [False]
    with pytest.warns(UserWarning, match=f"none of the comparisons was made on {EMULATOR}"):
        assert multiply_rows(Router(str(comparison(tmp_path, TUNED_GEMM, "ok", 0.8, "another GPU"))), 5) == [True]


@pytest.mark.parametrize(("lost", "won"), [("bwd_data", "bwd_weight"), ("bwd_weight", "bwd_data")])
def test_a_convolutions_gradients_go_their_own_ways(tuned, tmp_path, lost, won):
    operands = leaves((2, 3, 9), (3, 3, 3), (3,))
    with Router(comparison(tmp_path, TUNED_CONV.format(lost), "ok", 0.5)) as router:
        ours = with_gradients(functional.conv1d, *operands)
    assert_same(ours, with_gradients(functional.conv1d, *operands))
    assert routed(router) == {TUNED_CONV.format(won): 1}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", ":1: the header must have problem,device,status,ratio"),
        ("problem;device;status;ratio\n", ":1: the header must have"),
        (f"problem,device,status,ratio\n\n{TUNED_GEMM},{EMULATOR},ok,fast\n", ":3: the ratio is 'fast'"),
        (f"problem,device,status,ratio\n{TUNED_GEMM},{EMULATOR},ok,nan\n", ":2: the ratio is 'nan'"),
        (f"problem,device,status,ratio\n{TUNED_GEMM},{EMULATOR}", ":2: the status is ''"),
        ('problem,device,status,ratio\n"op=gemm', ":2: unexpected end of data"),
        (f"\ufeffproblem,device,status,ratio\r\nop=gemm m=1,{EMULATOR},ok,2\r\n", ":2: "),
    ],
)
def test_a_bad_comparison_is_named_with_its_line(tmp_path, text, message):
    path = tmp_path / "comparison.csv"
    path.write_text(text)
    with pytest.raises(TemperError, match=re.escape(f"{path}{message}")):
        multiply_rows(Router(path), 5)
