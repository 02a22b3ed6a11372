"""Notices the controls that a screen reader would have no name for, whenever a test looks at a window."""

import re

# AT-SPI's numbers for these roles.
CONTROLS = {7: "check box", 11: "combo box", 35: "menu item", 37: "page tab", 43: "push button", 44: "radio button",
            51: "slider", 52: "spin button", 61: "text", 62: "toggle button", 79: "entry"}
CLASS_NAME = re.compile(r"^$|^(Gtk|Adw|Fg)[A-Z]")  # what GTK gives for want of a name
TOOLKIT_PARTS = re.compile(r"^(GtkFileChooser|GtkColorChooser|AdwToastWidget)")
WRAPPERS = ("GtkMenuButton", "GtkDropDown")  # the button inside has the focus, and is judged

nameless = set()


def find_nameless(items):
    """Takes (parent, role, name) by object path. A wrapper's name does for the button inside it."""
    def line(path):
        while path in items:
            yield items[path]
            path = items[path][0]

    named = {path for path, (_, role, name) in items.items() if role in CONTROLS and not CLASS_NAME.match(name)}
    return {path: " in ".join([CONTROLS[role], *(repr(name) for *_, name in line(path) if name)])
            for path, (parent, role, name) in items.items()
            if role in CONTROLS and path not in named and name not in WRAPPERS and parent not in named
            and not any(TOOLKIT_PARTS.match(name) for *_, name in line(path))}
