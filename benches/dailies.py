#!/usr/bin/env python3
"""What three years of dailies and 100 climbs cost the window, beside a new player in the same run.

usage: benches/dailies.py HISTORY [RUNS]

HISTORY is the score file that the headless benchmark's `dailies` table keeps. The game is the
one that scripts/play has built. Figures are medians of RUNS (default 3).
"""

import sys
import time
from pathlib import Path
from statistics import median

from window import FRAME_BYTES, GAME, desktop, is_drawn, processor_seconds, wait_ms

SETTINGS = "version = 1\nname = 'Kit'\nintroduced = ['wumpus']\n"


def open_game(home, start, frame, scores, *arguments):
    (home / "settings.toml").write_text(SETTINGS)
    (home / "GameScores.txt").write_bytes(scores)
    game = start(GAME, "--data-dir", home, *arguments)
    if wait_ms(lambda: is_drawn(frame), 20) is None:
        sys.exit("the game drew nothing")
    return game


def ten_rounds(scores):
    """Processor seconds, once the game has come to rest."""
    with desktop() as (home, start, frame, keyboard):
        game = open_game(home, start, frame, scores, "play", "wumpus")
        time.sleep(5)
        before = processor_seconds(game)
        for key in ["v", "r"] * 10:
            keyboard.tap(key)
            time.sleep(0.8)
        if (home / "GameScores.txt").read_bytes().count(b"\n") - max(scores.count(b"\n"), 1) != 10:
            sys.exit("the ten rounds were not all scored")
        return processor_seconds(game) - before


def card_ms(scores):
    """From the key that opens the card, just after starting, to the last change of the picture."""
    with desktop() as (home, start, frame, keyboard):
        open_game(home, start, frame, scores)
        for key in ["Tab", "Tab"]:
            keyboard.tap(key)
            time.sleep(0.15)
        shown, changed = frame[-FRAME_BYTES:], None
        began = time.perf_counter()
        keyboard.tap("Return")
        while time.perf_counter() < began + 3:
            if (now := frame[-FRAME_BYTES:]) != shown:
                shown, changed = now, time.perf_counter()
            time.sleep(0.005)
        if changed is None:
            sys.exit("the card did not open")
        return (changed - began) * 1000


def main():
    players = {"new": b"", "three years": Path(sys.argv[1]).read_bytes()}
    runs = int(sys.argv[2]) if len(sys.argv) > 2 else 3
    rounds = [{name: (ten_rounds(scores), card_ms(scores)) for name, scores in players.items()} for _ in range(runs)]
    figures = {name: [median(column) for column in zip(*(run[name] for run in rounds))] for name in players}
    print("| Player | Ten rounds | Card complete |\n|---|---|---|")
    for name, (seconds, card) in figures.items():
        print(f"| {name} | {seconds:.2f} s ({seconds / figures['new'][0]:.2f}×) | {card:.0f} ms |")


if __name__ == "__main__":
    main()
