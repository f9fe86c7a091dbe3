"""Checks and times Temper against PyTorch: single problems by command.py, and models by tools/benchmark_models.py.

To add an operation, write a Case and list it in measure.CASES. To add a model, list it in workloads.WORKLOADS.
"""
