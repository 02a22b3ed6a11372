# What both players put round a game. Like the engine, it also builds to WebAssembly.
menu_sources = files('bindings.c', 'controls.c', 'draw.c', 'layout.c', 'menu.c', 'steering.c', 'words.c')

menu_lib = static_library('menu', menu_sources, dependencies: engine_dep)
menu_dep = declare_dependency(link_with: menu_lib, dependencies: engine_dep)
