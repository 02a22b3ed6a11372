"""Runs a file's test functions, each in a folder of its own and all with one Chromium, and reports them in TAP.

    FILE FUNGO-CLI [WORD...]    only the tests with one of the words in their names
"""

import functools
import os
import subprocess
import sys
import tempfile
import time
import traceback
from pathlib import Path

from browser import Browser
from PIL import Image, ImageChops, ImageFilter, ImageStat

PROGRAM = os.path.abspath(sys.argv[1])
SOURCE = Path(__file__).resolve().parents[2]


def cli(*arguments, status=0, says="", stdin="", env=None, program=PROGRAM):
    done = subprocess.run([program, *map(str, arguments)], input=stdin, capture_output=True, encoding="utf-8",
                          env={**os.environ, "LC_ALL": "C", "G_DEBUG": "fatal-warnings", **(env or {})})
    assert done.returncode == status and says in done.stderr, done
    return done.stdout


def assert_alike(picture, path, most=60):
    """Letters and edges are smoothed in other ways, so this looks from a little way off."""
    blurred = [each.filter(ImageFilter.BoxBlur(2)) for each in (picture, Image.open(path).convert("RGB"))]
    difference = ImageChops.difference(*blurred)
    mean, worst = max(ImageStat.Stat(difference).mean), max(high for _, high in difference.getextrema())
    assert max(high - low for low, high in picture.getextrema()) > 100, "The picture shows nothing to compare"
    assert mean < 1.5 and worst < most, (mean, worst)


@functools.cache
def browser():
    return Browser()


def passes(test, folder):
    (folder / test.__name__).mkdir()
    os.chdir(folder / test.__name__)
    try:
        test()
        return True
    except Exception:
        traceback.print_exc()
        return False


def main(names):
    tests = [test for name, test in names.items()
             if name.startswith("test_") and any(word in name for word in sys.argv[2:] or [""])]
    print(f"1..{len(tests)}")
    with tempfile.TemporaryDirectory() as folder:
        try:
            for number, test in enumerate(tests, 1):
                start, passed = time.monotonic(), passes(test, Path(folder))
                print(f"{'ok' if passed else 'not ok'} {number} {test.__name__} ({time.monotonic() - start:.1f} s)",
                      flush=True)
        finally:
            if browser.cache_info().currsize:
                browser().close()
