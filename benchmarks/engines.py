"""Runs one workload once in Fungo or in a peer. Each gives its milliseconds as `ms`, and what else it knows."""
import functools
import json
import os
import pathlib
import shutil
import subprocess
from typing import Any, Callable

import workloads
from workloads import Record

PEERS = pathlib.Path(__file__).parent / "peers"
CACHE = pathlib.Path(os.environ.get("XDG_CACHE_HOME") or pathlib.Path.home() / ".cache")
PHASER = CACHE / "fungo-benchmarks/node_modules/phaser"

# A workload's name and size, and the steps to warm up with and to time.
Peer = Callable[[str, int, int, int], Record]


def result_of(command: list[Any], stdin: bytes = b"", **settings: Any) -> Record:
    output = subprocess.run([str(word) for word in command], input=stdin, stdout=subprocess.PIPE,
                            env=os.environ | {name: str(value) for name, value in settings.items()}, check=False).stdout
    results = [line for line in output.splitlines() if line.startswith(b"{")]
    if not results:
        raise SystemExit(f"{' '.join(map(str, command))} gave no result.")
    return json.loads(results[-1])


def display() -> list[str] | None:
    """What to put before a command that opens a window, or None if none can."""
    if os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        return []
    return ["xvfb-run", "-a", "-s", "-screen 0 1280x800x24"] if shutil.which("xvfb-run") else None


class Engines:
    def __init__(self, build: pathlib.Path, scratch: pathlib.Path) -> None:
        self.programs, self.scratch = build / "benchmarks/game", scratch
        self.has_wasm = (self.programs / "step.js").exists() and shutil.which("node") is not None
        self.has_love = shutil.which("love") is not None
        for i, color in enumerate(workloads.BALL_COLORS):
            (scratch / f"{i}.png").write_bytes(workloads.balls_png([color]))
        (scratch / "all.png").write_bytes(workloads.balls_png(workloads.BALL_COLORS))

    def save(self, game: Record) -> pathlib.Path:
        path = self.scratch / "game.json"
        path.write_text(json.dumps(game))
        return path

    def compile(self, game: Record) -> bytes:
        return subprocess.check_output([self.programs / "compile", self.save(game)])

    @functools.cache
    def cartridge(self, workload: str, count: int) -> bytes:
        return self.compile(getattr(workloads, workload)(count))

    def step(self, cartridge: bytes, warm_up: int, steps: int) -> Record:
        return result_of([self.programs / "step", warm_up, steps], cartridge)

    def fungo(self, workload: str, count: int, warm_up: int, steps: int) -> Record:
        return self.step(self.cartridge(workload, count), warm_up, steps)

    def wasm(self, workload: str, count: int, warm_up: int, steps: int) -> Record:
        return result_of(["node", "--no-experimental-fetch", self.programs / "step.js", warm_up, steps],
                         self.cartridge(workload, count))

    def paint(self, surface: str, count: int, spin: int, warm_up: int, frames: int, **settings: str) -> Record:
        prefix = display() if surface == "player" else None
        game = self.save(workloads.sprites(count, spin))
        return result_of([*(prefix or []), self.programs / "paint", surface, game, warm_up, frames], **settings)

    def paint_in_love(self, count: int, spin: int, warm_up: int, frames: int) -> Record:
        return result_of([*(display() or []), "love", PEERS / "love-sprites"], N=count, SPIN=spin, WARMUP=warm_up,
                         STEPS=frames, PICTURES=self.scratch / "all.png")

    def peers(self) -> dict[str, Peer]:
        """Those that are installed."""
        commands: dict[str, list[Any]] = {}
        prefix = display()
        if self.has_love:
            commands["LÖVE"] = ["love", PEERS / "love"]
        if shutil.which("godot3-runner") and prefix is not None:
            # Godot writes logs into its project.
            project = shutil.copytree(PEERS / "godot", self.scratch / "godot", dirs_exist_ok=True)
            commands["Godot"] = [*prefix, "env", "LANG=en_US", "godot3-runner", "--disable-render-loop",
                                 "--audio-driver", "Dummy", "--path", project, "--fixed-fps", 60, "-s", "main.gd"]
        if shutil.which("node") and PHASER.exists():
            commands["Phaser"] = ["env", f"PACKAGE={PHASER}", "node", PEERS / "phaser/main.cjs"]
        if shutil.which("cc"):
            commands["C"] = [self.scratch / "limit"]
            subprocess.check_call(["cc", "-O3", "-march=native", "-ffp-contract=off", "-o", *commands["C"],
                                   PEERS / "limit.c", "-lm"])

        def run(command: list[Any], workload: str, count: int, warm_up: int, steps: int) -> Record:
            return result_of(command, WORKLOAD=workload, N=count, WARMUP=warm_up, STEPS=steps)

        return {name: functools.partial(run, command) for name, command in commands.items()}
