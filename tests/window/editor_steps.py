"""Things that the editor's tests all do."""

import re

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
