"""Reads the names in a tree of widgets. pyatspi waits for each answer, which takes seconds for a large window. This
takes all that the program has shown before in one answer, and asks about the rest a whole level at a time."""

import collections
import functools
import json

import gi
from gi.repository import Gio, GLib

from .names import find_nameless, nameless

gi.require_version("Json", "1.0")
from gi.repository import Json  # noqa: E402

ACCESSIBLE, COMPONENT, WINDOW_COORDS = "org.a11y.atspi.Accessible", "org.a11y.atspi.Component", 1
CACHE, ROOT = "/org/a11y/atspi/cache", "/org/a11y/atspi/accessible/root"
REMEMBERED, QUICK, THOROUGH = range(3)

_last_surveys = {}


@functools.cache
def _bus():
    address, = Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", None, None, 0, -1).unpack()
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION)


def _ask(program, interface, method, questions):
    """Takes the arguments for each object path, and gives the answer for each that is still there."""
    answers, waiting, context = {}, set(questions), GLib.MainContext()

    def note(bus, result, path):
        waiting.remove(path)
        try:
            answers[path] = bus.call_finish(result).get_child_value(0)
        except GLib.Error:
            pass
    context.push_thread_default()
    for path, arguments in questions.items():
        _bus().call(program, path, interface, method, arguments, None, 0, -1, None, note, path)
    while waiting:
        context.iteration(True)
    context.pop_thread_default()
    return answers


def _are_shown(program, paths):
    """See Widget.is_shown()."""
    boxes = _ask(program, COMPONENT, "GetExtents", dict.fromkeys(paths, GLib.Variant("(u)", [WINDOW_COORDS])))
    centres = {path: GLib.Variant("(iiu)", (x + width // 2, y + height // 2, WINDOW_COORDS))
               for path, box in boxes.items() for x, y, width, height in [box.unpack()]}
    return {path: shown.get_boolean() for path, shown in _ask(program, COMPONENT, "Contains", centres).items()}


def _recall(program):
    """The names of the widgets that were ever asked about, and the children of those whose children all were."""
    answer = _ask(program, "org.a11y.atspi.Cache", "GetItems", {CACHE: None}).get(CACHE, GLib.Variant("as", []))
    listed = json.loads(Json.gvariant_serialize_data(answer)[0])  # unpacking it in Python takes ten times as long
    items, counts, seen = {}, {}, collections.defaultdict(list)
    for (_, path), _, (_, parent), index, count, _, name, role, *_ in listed:
        items[path], counts[path] = (parent, role, name), count
        seen[parent].append((index, path))
    _note_nameless(program, find_nameless(items))
    families = {path: sorted(each for each in seen[path] if 0 <= each[0] < count) for path, count in counts.items()}
    return ({path: name for path, (*_, name) in items.items()},
            {path: [child for _, child in family] for path, family in families.items()
             if path != ROOT and [index for index, _ in family] == list(range(counts[path]))})


def _note_nameless(program, suspects):
    nameless.update(suspects[path] for path, shown in _are_shown(program, suspects).items() if shown)


def survey(node, look):
    """Gives (route, name) for what is inside `node`, in the tree's order. Some of it may be hidden. A route has
    the index and the object path of each child on the way.

    What is REMEMBERED from the last survey costs nothing, and may be out of date. A QUICK one can miss a widget that
    is shown for the first time, which a hidden neighbour masks by keeping its index."""
    key = node.app.bus_name, node.path
    if look != REMEMBERED:
        _last_surveys[key] = _survey(node, look == THOROUGH)
    return _last_surveys.get(key, [])


def _survey(node, thorough):
    program, routes, level = node.app.bus_name, {node.path: ()}, [node.path]
    names, families = _recall(program)
    if thorough:
        families = {path: family for path, family in families.items() if not family}
    while level:
        asked = _ask(program, ACCESSIBLE, "GetChildren", {path: None for path in level if path not in families})
        shown = _are_shown(program, [path for path, family in asked.items() if family.n_children() > 1])
        families.update({path: [child for _, child in family.unpack()]
                         for path, family in asked.items() if shown.get(path, True)})
        born = {child: (*routes[path], (index, child))
                for path in level for index, child in enumerate(families.get(path, ()))}
        routes.update(born)
        level = list(born)
    del routes[node.path]
    asked = _ask(program, "org.freedesktop.DBus.Properties", "Get",
                 dict.fromkeys(routes.keys() - names.keys(), GLib.Variant("(ss)", (ACCESSIBLE, "Name"))))
    names.update({path: name.get_variant().get_string() for path, name in asked.items()})
    return sorted((route, names[path]) for path, route in routes.items() if path in names)
