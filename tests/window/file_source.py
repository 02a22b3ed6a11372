"""A small window from which the files named on the command line can be dragged, as from a file manager."""

import sys

import gi

gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, Gio, GLib, Gtk  # noqa: E402


def activate(application):
    uris = "".join(Gio.File.new_for_path(path).get_uri() + "\r\n" for path in sys.argv[1:])
    content = Gdk.ContentProvider.new_for_bytes("text/uri-list", GLib.Bytes.new(uris.encode()))
    label = Gtk.Label(label="Drag me")
    source = Gtk.DragSource(actions=Gdk.DragAction.COPY, content=content)
    source.connect("drag-end", lambda *_: print("delivered", flush=True))
    label.add_controller(source)
    Gtk.ApplicationWindow(application=application, title="Files", child=label, default_width=80,
                          default_height=80).present()


app = Gtk.Application()
app.connect("activate", activate)
app.run()
