"""The games that are timed, in the text form. docs/performance.md says what each is."""
import math
import struct
import zlib
from typing import Any

Record = dict[str, Any]

SCORE = {"action": "add", "property": "Score", "value": 1}
SCORE_EACH_HIT = {"when": {"event": "collision"}, "do": [SCORE]}
BLOCK = {"name": "Block", "body": "fixed", "solid": True}
WINDOW = 960, 540
BALL_COLORS = [bytes.fromhex(color) for color in ("e01b24", "f6d32d", "33d17a", "9141ac")]


def game(actors: list[Record], instances: list[Record], **scene: Any) -> Record:
    return {"format": 1, "actors": actors, "scenes": [{"name": "Main", "instances": instances, **scene}]}


def setting(name: str, value: Any) -> Record:
    return {"action": "set", "property": name, "value": value}


def each_frame(filters: list[str], *actions: Record) -> Record:
    return {"when": {"event": "every_frame"}, "if": filters, "do": list(actions)}


def touching(side: str, action: Record) -> Record:
    return {"when": {"event": "while_colliding", "with": "@solid", "side": side}, "do": [action]}


def turning_back(width: int, height: int) -> list[Record]:
    return [behavior for axis, edge in (("X", width), ("Y", height)) for behavior in (
        each_frame([f"{axis} < 0"], setting(f"V{axis}", f"abs(V{axis})")),
        each_frame([f"{axis} > {edge}"], setting(f"V{axis}", f"-abs(V{axis})")))]


def flying(actor: str, i: int, x: float, y: float, **properties: float) -> Record:
    return {"actor": actor, "x": x, "y": y,
            "properties": {"VX": i * 37 % 201 - 100, "VY": i * 91 % 201 - 100, **properties}}


def swarm(count: int, spacing: int = 32) -> Record:
    columns = math.ceil(math.sqrt(count))
    box = {"name": "Box", "size": [8, 8], "properties": {"Score": 0},
           "behaviors": [SCORE_EACH_HIT, *turning_back(columns * spacing, columns * spacing)]}
    return game([box], [flying("Box", i, i % columns * spacing + 16, i // columns * spacing + 16)
                        for i in range(count)])


def jumpers(count: int) -> Record:
    behaviors = [each_frame([], setting("CanJump", 0)), touching("bottom", setting("CanJump", 1)),
                 each_frame(["CanJump == 1"], setting("VY", -120), SCORE),
                 touching("left", setting("VX", 60)), touching("right", setting("VX", -60))]
    jumper = {"name": "Jumper", "size": [12, 16], "properties": {"Gravity": 900, "CanJump": 0, "Score": 0},
              "behaviors": behaviors}
    trough = [(column, 144) for column in range(52)] + [(0, 112), (51, 112)]
    blocks = [{"actor": "Block", "x": column * 32 + 16, "y": row * 160 + y}
              for row in range(math.ceil(count / 50)) for column, y in trough]
    return game([BLOCK, jumper], blocks + [{"actor": "Jumper", "x": i % 50 * 32 + 48, "y": i // 50 * 160 + 100,
                                            "properties": {"VX": -60 if i % 2 else 60}} for i in range(count)])


def beside_blocks(other: Record) -> Record:
    """100,000 solid blocks that begin 96 px to the left of the other game."""
    other["actors"].append({**BLOCK, "name": "Rock"})
    other["scenes"][0]["instances"] += [{"actor": "Rock", "x": -112 - i % 400 * 32, "y": i // 400 * 32}
                                        for i in range(100000)]
    return other


def beside_tiles(other: Record) -> Record:
    """The same with a million solid tiles."""
    other["tilesets"] = [{"name": "Ground"}]
    other["scenes"][0]["layers"] = [{"name": "Map", "tileset": "Ground",
                                     "tiles": [{"at": [-1003, 0], "rows": [" ".join(["A1"] * 1000)] * 1000}]}]
    return other


def heap(count: int) -> Record:
    box = {"name": "Box", "properties": {"Score": 0}, "behaviors": [SCORE_EACH_HIT]}
    return game([box], [{"actor": "Box"}] * count)


def heap_of_shots(count: int) -> Record:
    """They listen for a target in their midst, and not for each other."""
    shot = {"name": "Shot", "properties": {"Score": 0},
            "behaviors": [{"when": {"event": "collision", "with": "Target"}, "do": [SCORE]}]}
    return game([shot, {"name": "Target"}], [{"actor": "Shot"}] * count + [{"actor": "Target"}])


def giants(count: int) -> Record:
    """A swarm, with eight that each cover a sixteenth of it."""
    crowd, side = swarm(count), math.ceil(math.sqrt(count)) * 32
    crowd["scenes"][0]["instances"] += [
        flying("Box", i, side * (i + 1) / 9, side * (i * 4 % 9 + 1) / 10, Width=side / 4, Height=side / 4)
        for i in range(8)]
    return crowd


def sparse(count: int) -> Record:
    return swarm(count, spacing=100000)


def churn(count: int) -> Record:
    """A tenth of them go in each frame, and as many come."""
    side = math.ceil(math.sqrt(count)) * 32
    life = {"when": {"event": "timer", "seconds": 10 / 60}, "do": [{"action": "disappear"}]}
    spark = {"name": "Spark", "size": [8, 8], "properties": {"VX": 60, "Score": 0}, "behaviors": [SCORE_EACH_HIT, life]}
    spawn = {"action": "spawn", "actor": "Spark", "x": f"random(0, {side})", "y": f"random(0, {side})"}
    return game([spark], [], behaviors=[each_frame([], {"action": "repeat", "times": count // 10}, spawn)])


def balls_png(colors: list[bytes]) -> bytes:
    """Balls of 16 px with soft edges, side by side."""
    def alpha(x: int, y: int) -> int:
        return round(255 * min(max(8 - math.hypot(x - 7.5, y - 7.5), 0), 1))

    def chunk(data: bytes) -> bytes:
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    rows = (b"\0" + b"".join(color + bytes([alpha(x, y)]) for color in colors for x in range(16)) for y in range(16))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + struct.pack(">IIBBBBB", 16 * len(colors), 16, 8, 6, 0, 0, 0))
            + chunk(b"IDAT" + zlib.compress(b"".join(rows))) + chunk(b"IEND"))


def sprites(count: int, spin: int) -> Record:
    """Four actors take turns. Each has its own picture, in a file named for its place in BALL_COLORS."""
    width, height = WINDOW
    names = [f"Ball{i}" for i in range(len(BALL_COLORS))]
    actors = [{"name": name, "size": [16, 16], "picture": name, "behaviors": turning_back(width, height)}
              for name in names]
    instances = [flying(names[i % len(names)], i, i * 7919 % width, i * 104729 // 7 % height,
                        Angle=i % 360 if spin else 0, Spin=spin) for i in range(count)]
    return {**game(actors, instances), "pictures": [{"name": name, "file": f"{i}.png"} for i, name in enumerate(names)]}
