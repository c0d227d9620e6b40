"""Each module prints ratios to a peer measured in the same run: `python -m benchmarks.NAME`."""
