player_deps = [launch_dep, runtime_dep]

player_lib = static_library('player', 'play.c', dependencies: player_deps)
player_dep = declare_dependency(link_with: player_lib, dependencies: player_deps)

fungo_player = executable('fungo-player', 'main.c', dependencies: player_dep, install: true)
