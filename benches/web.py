#!/usr/bin/env python3
"""How soon the site draws, beside the desktop program in the same run, and how long it stalls.

usage: benches/web.py HISTORY [RUNS]

HISTORY is the score file that the headless benchmark's `steps` table keeps. Run scripts/play and
`scripts/web test` once first. Figures are medians of RUNS (default 3).
"""

import json
import subprocess
import sys
from statistics import median

from window import GAME, ROOT, one_run

runs = []
for _ in range(int(sys.argv[2]) if len(sys.argv) > 2 else 3):
    browser = json.loads(subprocess.check_output(["node", ROOT / "tests/web/measure.mjs", sys.argv[1]]))
    runs.append(browser | {"desktop": one_run([GAME], [])[0]})
figure = {name: median(run[name] for run in runs) for name in runs[0]}

print(f"First picture: {figure['firstPicture']:.0f} ms, {figure['firstPicture'] / figure['desktop']:.1f}× the desktop's")
print(f"Draw calls in 4 s at rest: {figure['drawsAtRest']:.0f}")
for name, work in [
    ("dealing", "Dealing an expert sure shot"),
    ("opening", "Opening its round"),
    ("counting", "Counting HISTORY's stars"),
]:
    longest = f"{figure[name]:.0f}" if figure[name] else "under 50"
    print(f"{work}, the longest task: {longest} ms")
