#!/usr/bin/env python3
"""Runs temper-compare from a checkout or a pack, with nothing installed."""

import importlib.util
import sys

if __name__ == "__main__":
    if importlib.util.find_spec("torch") is None:
        print(f"compare.py: {sys.executable} has no PyTorch; install its CUDA or ROCm build", file=sys.stderr)
        sys.exit(2)
    from temper_torch.comparison.command import main

    sys.exit(main())
