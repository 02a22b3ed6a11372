"""Things that the editor's tests all do."""

import re
import sys
from pathlib import Path

from PIL import Image, ImageChops

PAUSED = re.compile(r"^Paused at frame (\d+)$")


def wait_for_typing(app, name):
    """Until keys go to that entry. The focus of an entry is on a part of it, so its selected text tells."""
    entry = app.find(name, "text")
    app.wait_for(lambda: entry.node.queryText().getNSelections() > 0, f"the text of {name} to be selected")


def name_it(app, old, new):
    wait_for_typing(app, f"Name of {old}")
    app.type(new)
    app.press("Return")
    app.find(f"Options for {new}")


def choose_file(app, title, path):
    """Answers the file dialog with that title."""
    app.activate(title)
    app.press("ctrl+a")
    app.type(str(path))
    app.press("Return")
    app.wait_for(lambda: all(title != window.title for window in app.windows()), "the file dialog to close")


def paused_frame(app):
    return int(PAUSED.match(app.find(PAUSED, "label").name)[1])


def step(app, frames):
    target = paused_frame(app) + frames
    app.press(*["F7"] * frames)
    app.wait_for(lambda: paused_frame(app) >= target, f"frame {target}")


def drop_file(session, name, target, at=None):
    """Drags a file of the home folder to a widget, as from a file manager."""
    files = session.start(sys.executable, Path(__file__).with_name("file_source.py"), name)
    files.move(1340, 0)
    files.find("Drag me").drag_to(target, at)
    files.wait_for_output("delivered")
    session.kill(files)


def bounds(picture, color):
    """The box round the pixels of that color, or None."""
    difference = ImageChops.difference(picture, Image.new("RGB", picture.size, color)).convert("L")
    return difference.point(lambda value: value == 0).getbbox()
