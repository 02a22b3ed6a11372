"""What the tests of fungo-cli share. Its path is their first argument, and each test has an empty folder."""

import json
import os
import resource
import struct
import subprocess
import sys
import tempfile
import traceback
import zipfile
import zlib
from pathlib import Path
from unittest import SkipTest

PROGRAM = os.path.abspath(sys.argv[1])
SOURCE = Path(__file__).resolve().parents[2]
IS_SANITIZED = "address" in os.environ.get("FUNGO_SANITIZERS", "")
HERO = 'Zoë "英雄"'
GAME = {
    "format": 1,
    "title": "Hop",
    "window": [320, 200],
    "commands": [{"name": "say", "arguments": ["amount:float"]}],
    "inputs": [{"description": "Say", "key": "s", "command": "say 0.5"}],
    "actors": [
        {"name": "Ground", "size": [320, 32], "body": "fixed", "solid": True},
        {"name": HERO, "properties": {"Luck": 0.25}, "behaviors": [
            {"when": {"event": "load"}, "do": [{"action": "add", "property": "Luck", "value": "random(0, 1.5)"}]},
            {"when": {"event": "command", "command": "say"}, "do": [{"action": "log", "value": "'=' .. amount"}]}]},
    ],
    "scenes": [
        {"name": "One", "instances": [{"actor": "Ground", "x": 160, "y": 184}, {"actor": HERO, "x": 50.5, "y": 152}]},
        {"name": "Two"},
    ],
}


def cap_memory(environment):
    """AddressSanitizer needs far more addresses than memory, so it has to watch the cap itself."""
    if not IS_SANITIZED:
        return lambda: resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31))
    environment["ASAN_OPTIONS"] = environment.get("ASAN_OPTIONS", "") + ":hard_rss_limit_mb=2048:exitcode=99"
    return None


def cli(*arguments, status=0, says="", stdin="", env=None, is_capped=False):
    """Gives standard output. Standard error must hold `says`, or else be empty. `status` may be a tuple."""
    environment = {**os.environ, "LC_ALL": "C", "G_DEBUG": "fatal-warnings", **(env or {})}
    prepare = cap_memory(environment) if is_capped else None
    done = subprocess.run([PROGRAM, *arguments], input=stdin, capture_output=True, encoding="utf-8", env=environment,
                          preexec_fn=prepare)
    assert done.returncode in (status if isinstance(status, tuple) else [status]), done
    assert says is None or (says in done.stderr if says else not done.stderr), done
    return done.stdout


def run(game, *options, **expected):
    return json.loads(cli("run", game, "--frames", "20", *options, **expected))


def write_game(path="hop.json", **changes):
    Path(path).write_text(json.dumps({**GAME, **changes}))
    return path


def export(game, output, **expected):
    cli("export", game, "--target", "bundle", "--output", output, **expected)


def files(folder="."):
    return {str(path.relative_to(folder)): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def write_zip(path, entries):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in entries.items():
            archive.writestr(name, content)


def png(width, height, rows=None):
    """A black picture. With `rows`, it holds only that many."""
    def chunk(body):
        return struct.pack(">L", len(body) - 4) + body + struct.pack(">L", zlib.crc32(body))
    pixels = zlib.compress(bytes((1 + (width + 7) // 8) * (rows or height)))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + struct.pack(">2L5B", width, height, 1, 0, 0, 0, 0)) +
            chunk(b"IDAT" + pixels) + chunk(b"IEND"))


def long_only(test):
    test.is_long = True
    return test


def main(names):
    """A second argument picks the tests that have it in their names."""
    tests = [test for name, test in names.items() if name.startswith("test_") and "".join(sys.argv[2:3]) in name
             and (os.environ.get("FUNGO_LONG") == "1" or not hasattr(test, "is_long"))]
    print(f"1..{len(tests)}")
    for number, test in enumerate(tests, 1):
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            try:
                test()
                print(f"ok {number} {test.__name__}")
            except SkipTest as reason:
                print(f"ok {number} {test.__name__} # SKIP {reason}")
            except Exception:
                traceback.print_exc()
                print(f"not ok {number} {test.__name__}")
