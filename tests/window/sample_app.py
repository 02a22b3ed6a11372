"""A small GTK program for testing the harness. It prints what happens to it."""

import gi

gi.require_version("Gtk", "4.0")
gi.require_version("Adw", "1")
from gi.repository import Adw, Gdk, Gio, GLib, Gtk  # noqa: E402


def say(text):
    print(text, flush=True)


def named(widget, name):
    widget.update_property([Gtk.AccessibleProperty.LABEL], [name])
    return widget


def column(*children):
    box = Gtk.Box(orientation=Gtk.Orientation.VERTICAL, spacing=30, margin_start=40, margin_top=20)
    for child in children:
        child.set_halign(Gtk.Align.START)
        box.append(child)
    return box


def button(label, action=None):
    widget = Gtk.Button(label=label)
    widget.connect("clicked", lambda _: action() if action else say(label))
    return widget


def menu_button(label, *children):
    return named(Gtk.MenuButton(label=label, popover=Gtk.Popover(child=column(*children))), label)


def drag_source():
    label = Gtk.Label(label="Cargo")
    source = Gtk.DragSource(content=Gdk.ContentProvider.new_for_value("cargo"))
    label.add_controller(source)
    return label


def dock():
    """Reports where it is pressed and dropped on, which shows whether the harness aims to the pixel."""
    area = named(Gtk.DrawingArea(content_width=200, content_height=80, accessible_role=Gtk.AccessibleRole.IMG),
                 "Dock")
    target = Gtk.DropTarget.new(str, Gdk.DragAction.COPY)
    target.connect("drop", lambda _, value, x, y: say(f"{value} at {x:.0f} {y:.0f}") or True)
    click = Gtk.GestureClick()
    click.connect("pressed", lambda _, count, x, y: say(f"pressed at {x:.0f} {y:.0f}"))
    area.add_controller(target)
    area.add_controller(click)
    return area


def main_menu(application):
    action = Gio.SimpleAction(name="hello")
    action.connect("activate", lambda *_: say("Hello"))
    application.add_action(action)
    menu = Gio.Menu()
    menu.append("Nothing", "app.nothing")
    menu.append("Hello", "app.hello")
    return named(Gtk.MenuButton(menu_model=menu), "Menu")


def warn():
    GLib.log_variant("Sample", GLib.LogLevelFlags.LEVEL_WARNING,
                     GLib.Variant("a{sv}", {"MESSAGE": GLib.Variant("s", "Oh dear")}))
    say("Warn")


def activate(application):
    window = Adw.ApplicationWindow(application=application, title="Sample")
    second = Adw.Window(title="Second", transient_for=window, content=column(button("Far"), dock()))
    entry = named(Gtk.Entry(), "Word")
    entry.connect("activate", lambda _: say(entry.get_text()))
    pages = Gtk.Stack()
    for name in ("Front", "Back"):
        pages.add_named(Gtk.Label(label=name), name)
    window.set_content(column(
        button("Near"), button("Warn", warn), button("Open", second.present), entry, drag_source(), dock(), pages,
        button("Turn", lambda: pages.set_visible_child_name("Back")),
        main_menu(application), menu_button("More", button("Inner"), menu_button("Deeper", dock()))))
    window.present()


app = Adw.Application()
app.connect("activate", activate)
app.run()
