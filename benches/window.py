#!/usr/bin/env python3
"""What the window costs, beside Debian's gnome-mines and sgt-mines in the same run.

usage: benches/window.py [RUNS [PROGRAM]]

Every figure is taken from outside the process, on a private Xvfb display whose frame buffer is
a file, and is the median of RUNS (default 5). PROGRAM is another build of the game, such as an
archive's, to measure as well as the one that scripts/play makes.
"""

import ctypes
import mmap
import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parent.parent
GAME = str(Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")) / "debug/snowball-wumpus")
FRAME_BYTES = 1280 * 800 * 4
ARROWS = ["Right", "Left"]
SCREENS = {
    "title screen": ([], ARROWS),
    "snowball": (["play", "snowball", "--name", "Kit"], ["x", *ARROWS * 4]),
    "wumpus": (["play", "W00-000-034", "--name", "Kit"], ["x", *ARROWS * 4]),
}
PEERS = {"gnome-mines": (["/usr/games/gnome-mines"], []), "sgt-mines": (["/usr/games/sgt-mines"], ARROWS)}
BARE_WINDOWS = """<openbox_config xmlns="http://openbox.org/3.4/rc">
<applications><application class="*"><decor>no</decor></application></applications>
</openbox_config>"""


class Keyboard:
    """Presses keys through XTest in this process, since starting xdotool would add its own delay."""

    def __init__(self, display):
        self.x11, self.xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self.x11.XOpenDisplay.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.x11.XOpenDisplay(display.encode()))

    def tap(self, name):
        code = self.x11.XKeysymToKeycode(self.display, self.x11.XStringToKeysym(name.encode())) & 255
        for is_down in (1, 0):
            self.xtest.XTestFakeKeyEvent(self.display, code, is_down, 0)
        self.x11.XFlush(self.display)

    def close(self):
        self.x11.XCloseDisplay(self.display)


def wait_ms(condition, seconds):
    began = time.perf_counter()
    while not condition():
        if time.perf_counter() - began > seconds:
            return None
        time.sleep(0.002)
    return (time.perf_counter() - began) * 1000


def process_field(process, file, index):
    return int(Path(f"/proc/{process.pid}/{file}").read_text().split(")")[-1].split()[index])


@contextmanager
def desktop():
    """A private display. Gives its home folder, a way to start a program, its pixels and its keyboard."""
    with ExitStack() as cleanup:
        home = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        environment = {"PATH": os.environ["PATH"], "HOME": str(home), "XDG_RUNTIME_DIR": str(home), "NO_AT_BRIDGE": "1"}

        def start(*arguments, stdout=subprocess.DEVNULL):
            process = subprocess.Popen(arguments, env=environment, stdout=stdout, stderr=subprocess.DEVNULL)
            cleanup.callback(process.wait)
            cleanup.callback(process.terminate)
            return process

        options = "-displayfd 1 -nolisten tcp -noreset -nocursor -screen 0 1280x800x24 -fbdir".split()
        server = start("Xvfb", *options, home, stdout=subprocess.PIPE)
        environment["DISPLAY"] = ":" + server.stdout.readline().decode().strip()
        (home / "openbox.xml").write_text(BARE_WINDOWS)
        start("openbox", "--config-file", home / "openbox.xml")
        time.sleep(1)
        file = cleanup.enter_context(open(home / "Xvfb_screen0", "rb"))
        frame = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        keyboard = Keyboard(environment["DISPLAY"])
        cleanup.callback(keyboard.close)
        yield home, start, frame, keyboard


def processor_seconds(process):
    return (process_field(process, "stat", 11) + process_field(process, "stat", 12)) / os.sysconf("SC_CLK_TCK")


def is_drawn(frame):
    """A blank or flat window has only a few different byte values."""
    return len(set(frame[-FRAME_BYTES::61])) > 24


def one_run(command, keys):
    with desktop() as (_, start, frame, keyboard):
        # A first start may come from the disk, and the next from its cache, so it is not counted.
        rehearsal = start(*command)
        wait_ms(lambda: is_drawn(frame), 20)
        rehearsal.kill()
        rehearsal.wait()
        if wait_ms(lambda: not is_drawn(frame), 20) is None:
            sys.exit(f"{command[0]} left its window behind")
        program = start(*command)
        first = wait_ms(lambda: is_drawn(frame), 20)
        if first is None:
            sys.exit(f"{command[0]} drew nothing")
        time.sleep(3)
        before = processor_seconds(program)
        time.sleep(4)
        idle = (processor_seconds(program) - before) / 4 * 100
        memory = process_field(program, "statm", 1) * mmap.PAGESIZE / 2**20

        delays = []
        for key in (keys * 8)[:9]:
            shown = frame[-FRAME_BYTES:]
            keyboard.tap(key)
            delays.append(wait_ms(lambda: frame[-FRAME_BYTES:] != shown, 1))
            time.sleep(0.7)
        return first, memory, idle, median([delay or 1000 for delay in delays] or [0]), delays.count(None)


def main():
    runs = int(sys.argv[1]) if len(sys.argv) > 1 else 5
    subprocess.run([ROOT / "scripts/needs", "bench"], check=True)
    subprocess.run(["cargo", "build", "--locked"], cwd=ROOT, check=True)
    programs = dict(PEERS)
    for build, game in zip(["scripts/play", "other build"], [GAME, *sys.argv[2:]]):
        programs |= {f"{build}: {name}": ([game, *words], keys) for name, (words, keys) in SCREENS.items()}
    # Taking the programs in turn spreads any drift in the machine's speed over all of them.
    rounds = [{name: one_run(*program) for name, program in programs.items()} for _ in range(runs)]
    figures = {name: [median(column) for column in zip(*(run[name] for run in rounds))] for name in programs}
    (peer_first, peer_memory, *_), peer_key = figures["gnome-mines"], figures["sgt-mines"][3]
    print("| Program | First picture | Memory | Idle CPU | Key to pixels | Keys unanswered |\n" + "|---" * 6 + "|")
    for name, (first, memory, idle, key, unanswered) in figures.items():
        keys = f"{key:.1f} ms ({key / peer_key:.1f}×) | {unanswered:.0f}" if key else " | "
        print(
            f"| {name} | {first:.0f} ms ({first / peer_first:.1f}×) "
            f"| {memory:.0f} MB ({memory / peer_memory:.1f}×) | {idle:.1f}% | {keys} |"
        )


if __name__ == "__main__":
    main()
