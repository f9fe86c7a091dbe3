import csv
import json
import math
import sys

import pytest
import torch
from conftest import ROOT

import torch_check
from temper_torch import Router
from temper_torch._devices import Device
from temper_torch.comparison.end_to_end import check
from temper_torch.comparison.measure import Bench
from temper_torch.comparison.models import resnext
from temper_torch.comparison.records import Problem, Settings
from temper_torch.comparison.workloads import WORKLOADS

EMULATOR = ("--device", "emu:gfx90a")

COMPARED = [
    "op=gemm dtype=fp16 layout=TN m=9 n=5 k=7 bias=fp16",
    "op=gemm dtype=fp32 layout=NT m=9 n=5 k=7 batch=3 lda=11 alpha=2 beta=3",
    "op=elementwise dtype=fp32 function=add size=1000",
    "op=conv dtype=fp32 layout=NHWC direction=fwd n=2 c=3 k=5 input=7x5 filter=3x3 stride=2x1 pad=1 bias=fp32",
    "op=conv dtype=fp32 layout=NHWC direction=bwd_data n=2 c=3 k=5 input=7x5 filter=3x3 stride=2x1 pad=1",
    "op=conv dtype=fp32 layout=NHWC direction=bwd_weight n=2 c=3 k=5 input=7x5 filter=3x3 stride=2x1 pad=1",
    "op=attention dtype=fp16 batch=2 heads=4 kv_heads=2 seq_q=5 seq_k=9 head_dim=32 mask=causal",
]


def test_compare_checks_every_operation_against_pytorch(run, tmp_path):
    problems, report = tmp_path / "problems.yaml", tmp_path / "report.csv"
    problems.write_text(f"problems: [{', '.join(COMPARED)}]")
    run(sys.executable, "tools/compare.py", problems, *EMULATOR, "--csv", report)
    with report.open() as file:
        rows = list(csv.DictReader(file))
    # "checked" says that PyTorch's own call ran too, and solved the same problem.
    assert [(row["problem"].split()[0], row["status"]) for row in rows] == [
        (problem.split()[0], "checked") for problem in COMPARED
    ]


def spoil(monkeypatch, is_target):
    """Makes kernels lose a share of their output."""
    run = Device.run

    def run_and_spoil(device, plan, buffers):
        run(device, plan, buffers)
        if is_target(plan):
            output = buffers[3 if plan.kernel.startswith(("gemm", "attention")) else 2]
            output.as_strided([output.numel() // 8], [1]).zero_()

    monkeypatch.setattr(Device, "run", run_and_spoil)


@pytest.mark.parametrize("operation", ["gemm", "elementwise", "conv", "attention"])
def test_compare_catches_a_wrong_kernel(run, monkeypatch, operation):
    text = next(problem for problem in COMPARED if problem.startswith(f"op={operation}"))
    fields = json.loads(run("build/temper", "list", *text.split(), "--json").stdout)["fields"]
    spoil(monkeypatch, lambda plan: True)
    bench = Bench(Settings(ROOT / "build/libtemper.so", None, EMULATOR[1], trials=1))
    assert bench.compare(Problem(text, "", operation, fields)).status == "wrong"


def test_the_models_are_recorded_tuned_and_rerun(run, tmp_path):
    options = ("--tiny", "--budget", "1", "--trials", "1", "--time", "1h", "--results", tmp_path)
    device = ("--device", "emu:gfx942")  # gfx90a leaves fp16 gradients to PyTorch
    done = run(sys.executable, "tools/benchmark_models.py", *device, *options, "--workloads", "llama-decode", "resnext")
    assert "llama-decode, chosen: Temper takes 8 of 8 calls" in done.stdout
    assert "resnext, chosen: Temper takes 17 of 17 calls" in done.stdout
    assert done.stdout.count("outputs agree") == 4
    assert done.stdout.count("gradients agree") == 2
    assert "[nearest" not in done.stderr
    assert "[default" not in done.stderr
    recorded = (tmp_path / "llama-decode/problems.yaml").read_text()
    assert "op=gemm dtype=bf16 layout=TN m=192 n=16 k=128 weight=2" in recorded


@pytest.mark.parametrize(("workload", "template"), [("llama-prefill", "attention"), ("resnext", "conv_direct")])
def test_a_models_check_catches_a_wrong_kernel(monkeypatch, workload, template):
    workload, router = WORKLOADS[workload](torch.device("cpu"), True), Router(reach=math.inf)
    assert all(agreement.holds for agreement in check(workload, router))
    spoil(monkeypatch, lambda plan: plan.kernel.startswith(template))
    assert not any(agreement.holds for agreement in check(workload, router))


def test_the_gpu_test_sets_check_of_the_package_catches_a_wrong_kernel(monkeypatch, capsys):
    assert torch_check.main("emu:gfx90a") == 0
    spoil(monkeypatch, lambda plan: plan.kernel.startswith("conv"))
    assert torch_check.main("emu:gfx90a") == 1
    assert capsys.readouterr().out.count("WRONG") == 3


def test_resnext_50_has_its_25_million_weights():
    with torch.device("meta"):
        assert sum(weight.numel() for weight in resnext().parameters()) == 25_028_904
