"""Runs a file's test functions on one desktop, and reports them in TAP."""

import os
import signal
import sys
import traceback
from pathlib import Path

from . import screen
from .desktop import Desktop, GaveUp
from .names import nameless
from .program import Program


class Session:
    """What a test is given: an empty home, and a way to start programs that are checked and closed after it."""

    def __init__(self, desktop):
        self.home = desktop.home
        self.programs = []

    def start(self, name, *arguments, **how):
        self.programs.append(Program(name, *arguments, **how))
        return self.programs[-1]

    def kill(self, program):
        """Ends a program with no chance to tidy up, and leaves it out of the checks."""
        self.programs.remove(program)
        program.process.kill()
        program.process.wait()
        program.kill()


def leave_on_termination():
    """Turns the signal into an exception, so that the desktop is taken down."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))


def _explain_failure(test, session):
    picture = Path(os.environ.get("FUNGO_TEST_PICTURES", ".")).absolute() / f"{test.__name__}.png"
    screen.grab().save(picture)
    report = [traceback.format_exc(), *(program.output for program in session.programs), f"The screen: {picture}"]
    for line in "\n".join(report).splitlines():
        print(f"# {line}", file=sys.stderr)


def _passes(test, desktop, may_repeat):
    desktop.clear_home()
    nameless.clear()
    session = Session(desktop)
    try:
        test(session)
        for program in session.programs:
            program.quit()
        assert not nameless, "these controls have no accessible name:\n" + "\n".join(sorted(nameless))
        return True
    except Exception as failure:
        _explain_failure(test, session)
        if not (may_repeat and isinstance(failure, GaveUp) and all(each.is_well() for each in session.programs)):
            return False
    finally:
        for program in session.programs:
            program.kill()
    print(f"# {test.__name__} was stuck, and runs once more.", flush=True)
    return _passes(test, desktop, False)


def main():
    """Runs the main module's functions named test_*, or those whose names hold a word of the command line."""
    tests = [test for name, test in vars(sys.modules["__main__"]).items()
             if name.startswith("test_") and any(word in name for word in sys.argv[1:] or [""])]
    leave_on_termination()
    print(f"1..{len(tests)}", flush=True)
    results = []
    with Desktop() as desktop:
        for number, test in enumerate(tests, 1):
            results.append(_passes(test, desktop, "FUNGO_REPEAT_STUCK" in os.environ))
            print(f"{'ok' if results[-1] else 'not ok'} {number} {test.__name__}", flush=True)
    sys.exit(0 if all(results) else 1)
