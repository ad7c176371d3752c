"""Exact values, charts and advice. Uses NumPy and the engine; docs/coach.md gives the method.

A card here is its points, 1 (an ace) to 10. A count of cards is ten numbers in that order.
"""

import os

# These matrices are small: more threads only compete with the server's, and run slower.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
