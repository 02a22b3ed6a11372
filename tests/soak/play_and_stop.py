"""Presses Play and Stop 500 times in the real editor, and wants its memory, threads and open files not to grow."""

import os
import sys
from pathlib import Path

if os.environ.get("FUNGO_LONG") != "1":
    print("1..0 # SKIP only in the long form")
    sys.exit()

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "window"))
from harness import main, run  # noqa: E402

WARM_UP, ROUNDS, LEEWAY_KB = 50, 500, 10000


def measure(app):
    folder = Path(f"/proc/{app.process.pid}")
    status = dict(line.split(":") for line in (folder / "status").read_text().splitlines())
    return int(status["RssAnon"].split()[0]), int(status["Threads"]), len(list((folder / "fd").iterdir()))


def test_play_and_stop(session):
    run("fungo-cli", "new", "platformer", "Hop.fungo")
    # AddressSanitizer would hold on to what is freed.
    options = os.environ["ASAN_OPTIONS"] + ":quarantine_size_mb=0"
    app = session.start("fungo", "Hop.fungo", env={"ASAN_OPTIONS": options})
    app.press("F5")
    stop, sizes = app.find("Stop", "push button"), []
    for _ in range(WARM_UP + ROUNDS):
        app.press("shift+F5")
        app.wait_for(lambda: not stop.is_shown(), "the game to stop")
        sizes.append(measure(app))
        app.press("F5")
        app.wait_for(stop.is_shown, "the game to start")
    before, after = ([min(column) for column in zip(*part)] for part in (sizes[WARM_UP - 20:WARM_UP], sizes[-20:]))
    print(f"# kB, threads and open files: {before} before {ROUNDS} rounds, and {after} after")
    assert after[0] <= before[0] + LEEWAY_KB and after[1] <= before[1] and after[2] <= before[2]


main()
