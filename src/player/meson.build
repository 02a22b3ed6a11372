player_lib = static_library('player', 'play.c', dependencies: runtime_dep)
player_dep = declare_dependency(link_with: player_lib, dependencies: runtime_dep)
