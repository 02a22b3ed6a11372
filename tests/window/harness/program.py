"""A program that runs on the desktop."""

import functools
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from . import screen
from .desktop import PATIENCE, end, wait_for
from .widget import application_widget

COMPLAINT = re.compile(r"^.*(?:(?:WARNING|CRITICAL|ERROR) \*\*|Sanitizer|runtime error:).*$", re.MULTILINE)


def locate(name):
    """Looks in the folders of $FUNGO_PROGRAMS, never in $PATH, where an older Fungo could be."""
    path = shutil.which(name, path=os.environ.get("FUNGO_PROGRAMS", os.devnull))
    if path is None:
        raise FileNotFoundError(f"{name} is in none of the folders of $FUNGO_PROGRAMS")
    return os.path.abspath(path)


def run(name, *arguments, check=True):
    """Runs a program such as fungo-cli to its end, and gives a CompletedProcess with text."""
    done = subprocess.run([locate(name), *map(str, arguments)], cwd=Path.home(), capture_output=True, text=True,
                          timeout=PATIENCE * 4)
    assert not check or done.returncode == 0, f"{name} exited with {done.returncode}:\n{done.stderr}"
    return done


class Program:
    """Besides its own methods it has those of a Widget that holds all its windows: find(), has(), tree()..."""

    def __init__(self, name, *arguments, dark=False, env=None):
        settings = {"ADW_DEBUG_COLOR_SCHEME": "prefer-dark" if dark else "prefer-light", **(env or {})}
        self._output = tempfile.NamedTemporaryFile(dir=Path.home().parent, suffix=".log")
        self.process = subprocess.Popen([locate(name), *map(str, arguments)], cwd=Path.home(),
                                        env={**os.environ, **settings}, stdin=subprocess.DEVNULL,
                                        stdout=self._output, stderr=subprocess.STDOUT, start_new_session=True)
        try:
            self.wait_for(self.windows, f"{name} to open a window")
        except BaseException:
            self.kill()
            raise

    @functools.cached_property
    def root(self):
        return self.wait_for(lambda: application_widget(self.process.pid), "the program's widgets")

    def __getattr__(self, name):
        return getattr(self.root, name)

    @property
    def output(self):
        """Its standard output and standard error so far."""
        return Path(self._output.name).read_text(errors="replace")

    def wait_for(self, condition, what):
        def alive_and_true():
            result = condition()
            assert result or self.process.poll() is None, \
                f"the program exited with {self.process.returncode} before {what}:\n{self.output}"
            return result
        return wait_for(alive_and_true, what)

    def wait_for_output(self, text):
        self.wait_for(lambda: text in self.output, f"the output {text!r}")

    def windows(self):
        """From back to front."""
        return [window for window in screen.windows(self.process.pid) if not window.is_popup]

    def window(self, title=None):
        """The frontmost window whose title holds `title`."""
        return self.wait_for(lambda: [each for each in self.windows() if (title or "") in each.title],
                             f"a window called {title!r}")[-1]

    def activate(self, title=None):
        screen.xdotool("windowactivate", "--sync", self.window(title).id)

    def move(self, x, y, title=None):
        screen.xdotool("windowmove", self.window(title).id, x, y)

    def resize(self, width, height, title=None):
        screen.xdotool("windowsize", self.window(title).id, width, height)
        self.wait_for(lambda: self.window(title).box[2:] == (width, height), f"the size {width}x{height}")

    def click(self, name, role=None, **how):
        self.root.find(name, role).click(**how)

    def press(self, *keys):
        """Keys as xdotool names them: "ctrl+z", "F5", "Return"."""
        screen.effort["keys"] += len(keys)
        screen.xdotool("key", "--delay", 40, *keys)

    def type(self, text):
        screen.effort["keys"] += len(text)
        screen.xdotool("type", "--delay", 20, "--", text)

    def fill(self, name, text, role=None):
        """Replaces what an entry holds, and presses Enter."""
        self.click(name, role)
        self.press("ctrl+a", "BackSpace")
        self.type(text)
        self.press("Return")

    def screenshot(self, path=None, title=None):
        """One window with whatever covers it."""
        image = screen.grab(self.window(title).box)
        if path:
            image.save(path)
        return image

    def complaints(self):
        return COMPLAINT.findall(self.output)

    def is_well(self):
        return self.process.poll() in (None, 0) and not self.complaints()

    def quit(self):
        """Closes its windows as a user would. Fails if it crashed, or if GLib or a sanitizer complained."""
        def closed():
            for window in self.windows()[-1:]:
                screen.close(window)
            try:
                return self.process.wait(0.5) is not None
            except subprocess.TimeoutExpired:
                return False
        wait_for(closed, "the program to quit")
        assert self.process.returncode == 0, f"the program exited with {self.process.returncode}:\n{self.output}"
        assert not self.complaints(), f"the program complained:\n{self.output}"

    def kill(self):
        end(self.process)
        self._output.close()
