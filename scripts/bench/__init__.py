"""Benchmarks, for Linux: `make bench`, or `python -m scripts.bench.NAME` for one of them."""
