"""Builds the last commit as pip does from a git URL, and uses the wheel in a new environment, from another folder."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import ROOT

SMALL = "op=gemm dtype=fp32 layout=NN m=9 n=5 k=7"


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    wheels, environment = tmp_path_factory.mktemp("wheels"), tmp_path_factory.mktemp("environment")
    commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=ROOT, text=True).strip()
    offline = ("--no-index", "--no-deps", "--quiet")
    unoptimised = "--config-settings=cmake.build-type=None"  # which halves the time
    build = ("wheel", *offline, "--no-build-isolation", unoptimised, "--wheel-dir", wheels)
    subprocess.check_call([sys.executable, "-m", "pip", *build, f"git+{ROOT.as_uri()}@{commit}"])
    subprocess.check_call([sys.executable, "-m", "venv", "--system-site-packages", environment])
    subprocess.check_call([environment / "bin/python", "-m", "pip", "install", *offline, *wheels.glob("*.whl")])
    return environment


@pytest.fixture
def output_of(tmp_path):
    """Runs a program with no variable that could lead it to the checkout, to a compiler or to its environment."""
    variables = {"PATH": os.environ["PATH"], "HOME": tmp_path}
    return lambda *words: subprocess.check_output(words, cwd=tmp_path, env=variables, text=True)


def test_it_needs_only_the_systems_c_and_cpp_libraries(prefix, output_of):
    binaries = [prefix / "bin/temper", *prefix.glob("lib/libtemper*.so"), *prefix.glob("lib/temper-solvers/*.so")]
    assert {"libtemper.so", "hipblaslt.so", "rocblas.so"} <= {binary.name for binary in binaries}
    for binary in binaries:
        needed = [line.split() for line in output_of("ldd", binary).splitlines() if "=>" in line]
        outside = {name.split(".")[0] for name, _, path, *_ in needed if not Path(path).is_relative_to(prefix)}
        assert outside <= {"libc", "libm", "libdl", "libpthread", "libstdc++", "libgcc_s"}, binary


def test_the_program_has_its_plug_ins_and_the_shipped_logic(prefix, output_of):
    assert "rocblas solver" in output_of(prefix / "bin/temper", "devices")
    problem = "op=gemm dtype=bf16 layout=TN m=4096 n=16 k=4096"
    logic = prefix / "share/temper/logic"
    assert "exact" in output_of(prefix / "bin/temper", "select", problem, "--arch", "H200", "--logic", logic)


def test_a_problem_is_tuned_compared_and_run(prefix, output_of, tmp_path):
    (tmp_path / "small.yaml").write_text(f"problems: [{SMALL}]")
    options = ("small.yaml", "--device", "emu:gfx90a", "--logic", "logic")
    output_of(prefix / "bin/temper", "tune", *options, "--budget", "1")
    assert "1 passed" in output_of(prefix / "bin/temper-compare", *options)
    program = """if True:
        import importlib.metadata, temper_torch, torch
        temper_torch.use("logic", emulate="gfx90a")
        print(temper_torch.matmul(torch.ones(5, 7), torch.ones(7, 9)).sum().item())
        print("temper", importlib.metadata.version("temper-torch"))
    """
    version = output_of(prefix / "bin/temper", "--version")
    assert output_of(prefix / "bin/python", "-c", program) == "315.0\n" + version
    assert list(prefix.glob("lib/*/site-packages/temper_torch/py.typed"))


@pytest.mark.parametrize(
    ("arch", "file"), [("gfx90a", "torch/lib/libhiprtc.so"), ("sm_90a", "nvidia/cu13/lib/libnvrtc.so.13")]
)
def test_it_looks_for_compilers_in_pytorchs_wheels(prefix, tmp_path, arch, file):
    (packages,) = prefix.glob("lib/python3.*/site-packages")
    library = packages / file
    library.parent.mkdir(parents=True)
    library.write_text("Not a library, so that the loader's complaint shows whether it was tried.")
    command = [prefix / "bin/temper", "compile", SMALL, "--template", "gemm_tiled", "--arch", arch]
    done = subprocess.run(command, env={"HOME": tmp_path}, capture_output=True, text=True)
    assert f"{library} does not load" in done.stderr
