"""Runs the `Solution` class in the file that is named, with the imports that LeetCode supplies."""

import json
import sys

for module in ["typing", "collections", "functools", "heapq", "itertools", "math"]:
    exec(f"import {module}; from {module} import *")
with open(sys.argv[1], "rb") as file:
    exec(compile(file.read(), file.name, "exec"))
print(globals()["Solution"]().snakesAndLadders(json.load(sys.stdin)))
