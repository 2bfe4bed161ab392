"""Runs the `Solution` class in the file that is named, with the usual imports already made."""

import json
import runpy
import sys

names: dict[str, object] = {}
for name in ["typing", "collections", "functools", "heapq", "itertools", "math"]:
    module = __import__(name)
    names |= vars(module) | {name: module, "pow": pow}  # math's pow would give floats
solution = runpy.run_path(sys.argv[1], names)["Solution"]()
print(solution.snakesAndLadders(json.load(sys.stdin)))
