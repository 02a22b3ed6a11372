"""The X server: its windows and pixels, and real pointer and key events."""

import collections
import contextlib
import functools
import os
import subprocess
import time
from typing import NamedTuple

from PIL import ImageGrab
from Xlib import X, display, error
from Xlib.protocol import event


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def at(self, across, down):
        """The point at these fractions of the width and the height."""
        return self.x + round(self.width * across), self.y + round(self.height * down)

    @property
    def centre(self):
        return self.at(0.5, 0.5)

    def moved(self, dx, dy):
        return self._replace(x=self.x + dx, y=self.y + dy)


class Window(NamedTuple):
    id: int
    title: str
    box: Box
    is_popup: bool


@functools.cache
def _server():
    with contextlib.redirect_stdout(None):  # Xlib remarks on the missing .Xauthority
        return display.Display()


def _property(window, name):
    found = window.get_full_property(_server().get_atom(name), X.AnyPropertyType)
    return found.value if found else []


def _describe(window, pid):
    attributes = window.get_attributes()
    if attributes.map_state != X.IsViewable or list(_property(window, "_NET_WM_PID")) != [pid]:
        return None
    geometry, origin = window.get_geometry(), _server().screen().root.translate_coords(window, 0, 0)
    return Window(window.id, bytes(_property(window, "_NET_WM_NAME")).decode(),
                  Box(origin.x, origin.y, geometry.width, geometry.height), bool(attributes.override_redirect))


def windows(pid):
    """The windows and popups that a process shows, from back to front."""
    root = _server().screen().root
    managed = [_server().create_resource_object("window", id) for id in _property(root, "_NET_CLIENT_LIST_STACKING")]
    found = []
    for window in managed + root.query_tree().children:
        with contextlib.suppress(error.BadWindow, error.BadDrawable):  # it closed meanwhile
            found.append(_describe(window, pid))
    return [window for window in found if window]


def close(window):
    """Asks a window to close, as its close button does."""
    server = _server()
    target = server.create_resource_object("window", window.id)
    target.send_event(event.ClientMessage(window=target, client_type=server.get_atom("WM_PROTOCOLS"),
                                          data=(32, [server.get_atom("WM_DELETE_WINDOW"), X.CurrentTime, 0, 0, 0])))
    server.flush()


def has_clipboard():
    """Whether any program offers something to paste."""
    return _server().get_selection_owner(_server().get_atom("CLIPBOARD")) != X.NONE


def grab(box=None):
    """A PIL image of the screen or a part of it."""
    corners = box and (box.x, box.y, box.x + box.width, box.y + box.height)
    return ImageGrab.grab(corners, xdisplay=os.environ["DISPLAY"]).convert("RGB")


effort = collections.Counter()  # the "clicks", "drags" and "keys" so far


def xdotool(*words):
    subprocess.run(["xdotool", *map(str, words)], check=True)


@contextlib.contextmanager
def holding(*keys):
    """Keeps keys down for a block. They are named as xdotool names them: "space", "Right", "shift"."""
    for key in keys:
        xdotool("keydown", key)
    try:
        yield
    finally:
        for key in keys:
            xdotool("keyup", key)


KEY_ABOVE_S = 25  # X11's code for the place where a US keyboard has W


@contextlib.contextmanager
def keyboard_layout(name):
    def choose(layout):
        xdotool("key", "shift")  # The server takes on a device's own layout when that device is first used.
        subprocess.run(["setxkbmap", layout], check=True)
    choose(name)
    try:
        yield
    finally:
        choose("us")


def click(point, button=1, count=1):
    effort["clicks"] += count
    # A button that is held for no time at all, as no hand does it, is now and then missed.
    xdotool("mousemove", *point, *("sleep", 0.05, "mousedown", button, "sleep", 0.08, "mouseup", button) * count)


def drag(start, end, button=1, steps=10):
    """GTK starts a drag only after a moment and some way, and a drop needs a motion over its target."""
    effort["drags"] += 1
    xdotool("mousemove", *start, "sleep", 0.05, "mousedown", button, "sleep", 0.15)
    for step in range(1, steps + 1):
        xdotool("mousemove", *(round(a + (b - a) * step / steps) for a, b in zip(start, end)), "sleep", 0.03)
    time.sleep(0.25)
    xdotool("mousemove", end[0] + 1, end[1], "sleep", 0.05, "mousemove", *end, "sleep", 0.15, "mouseup", button)
