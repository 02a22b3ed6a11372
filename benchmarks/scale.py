#!/usr/bin/env python3
"""Prints the table of docs/files.md that shows what ten times the size costs.

    benchmarks/scale.py FUNGO-CLI [WORD...]   only the rows with those words in their names
"""
import json
import multiprocessing
import os
import pathlib
import subprocess
import sys
import tempfile
from typing import Any, Callable

Record = dict[str, Any]
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64"><rect width="%d" height="9"/></svg>'
TILESET = {"name": "Set", "image": "p0.svg", "firstgid": 1, "tilewidth": 8, "tileheight": 8}


def behavior(event: Record, **action: Any) -> Record:
    return {"when": event, "do": [action]}


def game(placed: list[Record] | None = None, **keys: Any) -> Record:
    return {"format": 1, "actors": [{"name": "A0"}], "scenes": [{"name": "Main", "instances": placed or []}], **keys}


def grid(count: int, actor: Callable[[int], str]) -> list[Record]:
    return [{"actor": actor(i), "name": f"i{i}", "x": i % 500 * 40, "y": i // 500 * 40} for i in range(count)]


def actors(count: int) -> Record:
    def actor(i: int) -> Record:
        return {"name": f"A{i}", "properties": {"Worth": i}, "behaviors": [
            behavior({"event": "collision", "with": f"A{(i + 1) % count}"}, action="add", property="Worth",
                     value="other.Worth"),
            behavior({"event": "while_colliding", "with": "@solid"}, action="set", property="VY", value=0)]}
    return game(grid(count, lambda i: f"A{i}"), actors=[actor(i) for i in range(count)])


def scenes(count: int) -> Record:
    def scene(i: int) -> Record:
        door = behavior({"event": "timer", "seconds": 9}, action="change_scene", scene=f"S{(i + 1) % count}")
        return {"name": f"S{i}", "instances": grid(3, lambda _: "A0"), "layers": [{"name": "Far"}], "behaviors": [door]}
    return game(scenes=[scene(i) for i in range(count)])


def instances(count: int) -> Record:
    return game(grid(count, lambda _: "A0"))


def behaviors(count: int) -> Record:
    rows = [{**behavior({"event": "every_frame"}, action="add", property="X", value=1), "if": [f"frame > {i}"]}
            for i in range(count)]
    return game(grid(1, lambda _: "A0"), actors=[{"name": "A0", "behaviors": rows}])


def properties(count: int) -> Record:
    values = {f"P{i}": i for i in range(count)}
    rows = [behavior({"event": "load"}, action="set", property=name, value=f"game.{name}") for name in values]
    return game(grid(1, lambda _: "A0"), properties=values,
                actors=[{"name": "A0", "properties": values, "behaviors": rows}])


def write_pictures(count: int) -> list[str]:
    for i in range(count):
        pathlib.Path(f"p{i}.svg").write_text(SVG % (i + 1))
    return [f"p{i}.svg" for i in range(count)]


def assets(count: int) -> Record:
    return game(pictures=[{"name": f"P{i}", "file": file} for i, file in enumerate(write_pictures(count))],
                actors=[{"name": f"A{i}", "picture": f"P{i}"} for i in range(count)])


def tiles(count: int) -> Record:
    layer = {"name": "Ground", "tileset": "Set", "tiles": [{"rows": ["A1 B1 " * 500] * (count // 1000)}]}
    return game(pictures=[{"name": "P", "file": write_pictures(1)[0]}], tilesets=[{"name": "Set", "picture": "P"}],
                scenes=[{"name": "Main", "layers": [layer]}])


def scripts(count: int) -> Record:
    def actor(i: int) -> Record:
        source = f"function def_commands() MakeCommand('go{i}', 'Go') end function cmd_go{i}() self.X = 1 end"
        return {"name": f"A{i}", "scripts": [{"name": f"S{i}", "source": source}],
                "behaviors": [behavior({"event": "command", "command": f"go{i}"}, action="add", property="Y", value=1)]}
    return game(grid(count, lambda i: f"A{i}"), actors=[actor(i) for i in range(count)])


def tiled(*layers: Record) -> Record:
    write_pictures(1)
    return {"type": "map", "tilewidth": 8, "tileheight": 8, "tilesets": [TILESET], "layers": layers}


def map_cells(count: int) -> Record:
    return tiled({"type": "tilelayer", "width": 1000, "height": count // 1000, "data": [1, 2] * (count // 2)})


def map_objects(count: int) -> Record:
    return tiled({"type": "objectgroup", "objects": [
        {"id": i, "name": "door", "type": f"Kind{i // 10}", "x": i, "properties": {"Key": i}} for i in range(count)]})


ROWS: list[tuple[Callable[[int], Record], int]] = [
    (actors, 1000), (scenes, 1000), (instances, 20000), (behaviors, 2000), (properties, 1000), (assets, 1000),
    (tiles, 1000000), (scripts, 500), (map_cells, 400000), (map_objects, 10000)]
COMMANDS = {"check": ["check", "in.json"], "pack": ["pack", "in.json", "packed.fungo"],
            "unpack": ["unpack", "packed.fungo", "text"], "run": ["run", "text", "--frames", "10"],
            "import": ["import", "empty.fungo", "in.json"]}


def write(make: Callable[[int], Record], count: int) -> None:
    pathlib.Path("in.json").write_text(json.dumps(make(count)))


def cost(program: str, arguments: list[str]) -> tuple[float, float]:
    """Seconds of processor time, and the most megabytes in use."""
    with open("errors.txt", "w") as errors:
        child = subprocess.Popen([program, *arguments], stdout=subprocess.DEVNULL, stderr=errors)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"{arguments} failed: {pathlib.Path('errors.txt').read_text()[:500]}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def measure(program: str, make: Callable[[int], Record], count: int) -> dict[str, tuple[float, float]]:
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["XDG_DATA_HOME"] = folder
        # A program's peak memory starts from that of its parent, which must therefore stay small.
        writer = multiprocessing.Process(target=write, args=(make, count))
        writer.start()
        writer.join()
        cost(program, ["new", "empty", "empty.fungo"])
        return {name: cost(program, arguments) for name, arguments in COMMANDS.items()
                if name == "import" or not make.__name__.startswith("map_")}


def main() -> None:
    program, words = os.path.abspath(sys.argv[1]), sys.argv[2:]
    print("| Ten times the | Up to |", " | ".join(f"`{name}`" for name in COMMANDS), "|")
    print("| ---" + " | ---:" * (len(COMMANDS) + 1), "|")
    for make, count in ROWS:
        if words and not any(word in make.__name__ for word in words):
            continue
        small, large = measure(program, make, count), measure(program, make, 10 * count)
        cells = [f"{large[name][0]:.2f} s ×{large[name][0] / small[name][0]:.0f}, "
                 f"{large[name][1]:.0f} MB ×{large[name][1] / small[name][1]:.0f}" if name in large else ""
                 for name in COMMANDS]
        print(f"| {make.__name__.replace('_', ' ')} | {10 * count:,} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
