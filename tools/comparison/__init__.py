"""The parts of tools/compare.py. To add an operation, write a Case and list it in measure.CASES."""
