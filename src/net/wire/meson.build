# The protocol, with no sockets, clock or GLib, so that the web page has it too.
wire_sources = files('bill.c', 'codec.c', 'delta.c', 'gesture.c', 'playout.c', 'sight.c', 'visit.c')
wire_dep = declare_dependency(link_with: static_library('wire', wire_sources, dependencies: menu_dep), dependencies: menu_dep)
