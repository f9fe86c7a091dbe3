"""The tests run CPU tensors on the emulator, with the program and the library in build/."""

import os
import subprocess
from pathlib import Path

import pytest
import torch

import temper_torch

ROOT = Path(__file__).resolve().parents[2]

os.environ.setdefault("TEMPER_CACHE", str(ROOT / "build/cache"))
os.environ.setdefault("TORCHINDUCTOR_CACHE_DIR", str(ROOT / "build/inductor"))
os.environ["TEMPER_LIBRARY"] = str(ROOT / "build/libtemper.so")
os.environ["TEMPER_HIPRTC"] = "none"  # the templates' own tests compile them for GPUs
os.environ.pop("TEMPER_RECORD", None)


@pytest.fixture(autouse=True)
def emulator():
    torch.manual_seed(0)
    temper_torch.use(emulate="gfx90a")


@pytest.fixture(scope="session")
def run():
    """Runs a program in the repository's root, checks its exit status, and returns what it printed."""

    def run_program(*words, status=0, **environment):
        done = subprocess.run(words, cwd=ROOT, env=os.environ | environment, capture_output=True, text=True)
        assert done.returncode == status, done.stdout + done.stderr
        return done

    return run_program
