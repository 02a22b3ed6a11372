"""Reads the names in a tree of widgets. pyatspi waits for each answer, which takes seconds for a large window,
so this asks about a whole level of the tree at once."""

import functools

from gi.repository import Gio, GLib

ACCESSIBLE, COMPONENT, WINDOW_COORDS = "org.a11y.atspi.Accessible", "org.a11y.atspi.Component", 1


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


def _hidden(program, paths):
    """See Widget.is_shown()."""
    boxes = _ask(program, COMPONENT, "GetExtents", dict.fromkeys(paths, GLib.Variant("(u)", [WINDOW_COORDS])))
    centres = {path: GLib.Variant("(iiu)", (x + width // 2, y + height // 2, WINDOW_COORDS))
               for path, box in boxes.items() for x, y, width, height in [box.unpack()]}
    return {path for path, shown in _ask(program, COMPONENT, "Contains", centres).items() if not shown.get_boolean()}


def survey(node):
    """Gives (route, name) for what is inside `node`, in the tree's order, leaving out hidden branches. A route
    has the index and the object path of each child on the way."""
    program, routes, level = node.app.bus_name, {node.path: ()}, [node.path]
    while level:
        families = _ask(program, ACCESSIBLE, "GetChildren", dict.fromkeys(level))
        hidden = _hidden(program, [path for path, family in families.items() if family.n_children() > 1])
        born = {child: (*routes[path], (index, child)) for path, family in families.items() if path not in hidden
                for index in range(family.n_children())
                for child in [family.get_child_value(index).get_child_value(1).get_string()]}
        routes.update(born)
        level = list(born)
    del routes[node.path]
    names = _ask(program, "org.freedesktop.DBus.Properties", "Get",
                 dict.fromkeys(routes, GLib.Variant("(ss)", (ACCESSIBLE, "Name"))))
    return sorted((routes[path], name.get_variant().get_string()) for path, name in names.items())
