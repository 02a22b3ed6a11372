"""A program's widgets, found through the accessibility bus by the names that a screen reader speaks."""

import contextlib
import functools
import importlib
import itertools
import re

from gi.repository import GLib

from . import screen
from .desktop import PATIENCE, wait_for
from .survey import QUICK, REMEMBERED, THOROUGH, survey

WHEEL_UP, WHEEL_DOWN = 4, 5


class _Later:
    """Importing pyatspi connects to the bus, which must not happen before the test's own desktop is up."""

    def __getattr__(self, name):
        return getattr(importlib.import_module("pyatspi"), name)


pyatspi = _Later()


def _matches(wanted, text):
    return wanted is None or bool(wanted.search(text) if isinstance(wanted, re.Pattern) else wanted == text)


class Widget:
    def __init__(self, node, pid):
        self.node = node
        self.pid = pid

    def __repr__(self):
        return f"<{self.role} {self.name!r}>"

    @property
    def name(self):
        return self.node.name

    @property
    def role(self):
        return self.node.getRoleName()

    @property
    def text(self):
        text = self.node.queryText()
        return text.getText(0, text.characterCount)

    @property
    def states(self):
        """Such as "focused", "sensitive", "checked", "pressed" and "selected"."""
        return {pyatspi.stateToString(state) for state in self.node.getState().getStates()}

    def ancestors(self):
        node = self.node.parent
        while node is not None and node.getRole() != pyatspi.ROLE_APPLICATION:
            yield Widget(node, self.pid)
            node = node.parent

    def _extents(self):
        return screen.Box(*self.node.queryComponent().getExtents(pyatspi.WINDOW_COORDS))

    def is_shown(self):
        """GTK 4.8 calls every widget visible, even on a hidden page, but only a mapped one contains a point."""
        try:
            box = self._extents()
            return box.width > 0 and box.height > 0 and self.node.queryComponent().contains(
                *box.centre, pyatspi.WINDOW_COORDS)
        except (GLib.Error, NotImplementedError):
            return False

    def _each(self, name, role, look=THOROUGH):
        @functools.cache
        def reach(route):
            if not route:
                return self.node
            index, path = route[-1]
            child = reach(route[:-1]).getChildAtIndex(index)
            return child if child.path == path else child.getChildAtIndex(0)  # GTK 4.8 lists no stack pages

        for route, seen in survey(self.node, look):
            try:
                widget = _matches(name, seen) and Widget(reach(route), self.pid)
                if widget and _matches(name, widget.name) and role in (None, widget.role) and widget.is_shown():
                    yield widget
            except (GLib.Error, AttributeError):  # it went away meanwhile
                continue

    def find_all(self, name=None, role=None):
        """The widgets shown inside this one now. `name` is the whole name, or a compiled pattern."""
        return list(self._each(name, role))

    def find(self, name=None, role=None, timeout=PATIENCE):
        """Waits for such a widget. A label is taken only if nothing else has that name."""
        looks = itertools.chain([REMEMBERED], itertools.cycle((QUICK, THOROUGH, QUICK, QUICK)))

        def best():
            label, look = None, next(looks)
            for widget in self._each(name, role, look):
                if role or widget.role != "label":
                    return widget
                label = label or widget
            return look == THOROUGH and label
        return wait_for(best, f"{role or 'a widget'} named {name!r}", timeout)

    def has(self, name=None, role=None):
        return any(next(self._each(name, role, look), None) for look in (REMEMBERED, THOROUGH))

    def wait_until_gone(self, name=None, role=None):
        wait_for(lambda: not any(any(self._each(name, role, look)) for look in (REMEMBERED, QUICK)), f"{name!r} to go")

    def _popup_offset(self, popups):
        """GTK places a popover at its parent's corner. Its true place is that of the popup of its size."""
        if self.role not in ("filler", "menu", "dialog"):
            return None
        box = self._extents()
        popup = next((each.box for each in reversed(popups) if each.box[2:] == box[2:]), None)
        return popup and (popup.x - box.x, popup.y - box.y)

    def _window_offset(self, windows):
        """GTK counts from inside the window's own border."""
        box = self._extents()
        titled = [each for each in windows if each.title == self.name] or windows
        outer = min(reversed(titled), default=None,
                    key=lambda each: abs(each.box.width - box.width) + abs(each.box.height - box.height))
        if outer is None:
            return None
        border = (outer.box.width - box.width) // 2
        return outer.box.x + border, outer.box.y + border

    def _locate(self):
        shown, line = screen.windows(self.pid), [self, *self.ancestors()]
        popups = [each for each in shown if each.is_popup]
        offsets = (each._popup_offset(popups) for each in line) if popups else ()
        offset = next(filter(None, offsets), None) or line[-1]._window_offset(
            [each for each in shown if not each.is_popup])
        return offset and self._extents().moved(*offset)

    @property
    def box(self):
        """Where the widget's content is on the screen, once it has come to rest."""
        seen = [None]

        def at_rest():
            seen.append(self._locate())
            return seen[-1] == seen[-2] and seen[-1]
        return wait_for(at_rest, f"{self} to come to rest")

    def scroll_into_view(self):
        same_surface = itertools.takewhile(lambda each: each.name != "GtkPopoverContent", self.ancestors())
        pane = next((each for each in same_surface if each.role == "scroll pane"), None)
        if pane is None:
            return

        def in_view():
            view, y = pane._extents(), self._extents().centre[1]
            if view.y <= y < view.y + view.height:
                return True
            x, middle = pane.box.at(0, 0.5)
            notches = max(abs(y - view.centre[1]) / view.height ** (2 / 3), 1)  # as far as GTK scrolls for one
            screen.xdotool("mousemove", x + 2, middle, "sleep", 0.05, "click", "--repeat", int(notches), "--delay", 5,
                           WHEEL_UP if y < view.y else WHEEL_DOWN, "sleep", 0.1)
            return False
        wait_for(in_view, f"{self} to scroll into view")

    def point(self, at=None):
        """A point on the screen: the centre, or `at` pixels from the top left corner."""
        if at is None:
            self.scroll_into_view()
            return self.box.centre
        return self.box.moved(*map(round, at))[:2]

    def _let_menus_close(self):
        """A menu whose item has just run would take the next click. One that stays is left for the click to close."""
        def popups():
            return [each for each in screen.windows(self.pid) if each.is_popup]
        shown = popups()
        if shown and not any(each._popup_offset(shown) for each in [self, *self.ancestors()]):
            with contextlib.suppress(AssertionError):
                wait_for(lambda: not popups(), "the menu to close", 1)

    def click(self, at=None, button=1, count=1):
        wait_for(lambda: "sensitive" in self.states, f"{self} to be sensitive")
        self._let_menus_close()
        screen.click(self.point(at), button, count)

    def hover(self, at=None):
        screen.xdotool("mousemove", *self.point(at))

    def drag_to(self, target, at=None, start=None, button=1):
        """Drags from `start` in this widget to `at` in `target`; see point()."""
        screen.drag(self.point(start), target.point(at), button)

    def picture(self):
        return screen.grab(self.box)

    def camera(self):
        """A function that takes its picture at once, for as long as it stays where it is."""
        return functools.partial(screen.grab, self.box)

    def tree(self):
        """The named widgets shown inside this one, for a person to read."""
        return "\n".join(f"{each.role}: {each.name!r} {tuple(each._extents())}"
                         for each in self._each(re.compile(r"^(?!Gtk|Adw)."), None))


def application_widget(pid):
    """The widget that holds all of a process's windows, or None until it has joined the bus."""
    for node in pyatspi.Registry.getDesktop(0):
        with contextlib.suppress(GLib.Error):
            if node is not None and node.get_process_id() == pid:
                return Widget(node, pid)
    return None
