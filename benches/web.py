#!/usr/bin/env python3
"""How soon the site draws, beside the desktop program in the same run, and how long it stalls.

usage: benches/web.py [RUNS]

Run scripts/play and `scripts/web test` once first. Figures are medians of RUNS (default 3).
"""

import json
import subprocess
import sys
from statistics import median

from window import GAME, ROOT, one_run

runs = []
for _ in range(int(sys.argv[1]) if len(sys.argv) > 1 else 3):
    browser = json.loads(subprocess.check_output(["node", ROOT / "tests/web/measure.mjs"]))
    runs.append(browser | {"desktop": one_run([GAME], [])[0]})
figure = {name: median(run[name] for run in runs) for name in runs[0]}

print(f"First picture: {figure['firstPicture']:.0f} ms, {figure['firstPicture'] / figure['desktop']:.1f}× the desktop's")
print(f"Draw calls in 4 s at rest: {figure['drawsAtRest']:.0f}")
print(f"Dealing and opening an expert sure shot, the longest two tasks over 50 ms: {figure['opening']:.0f}, {figure['otherStall']:.0f} ms")
