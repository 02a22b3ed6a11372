player_deps = [launch_dep, net_dep]

player_lib = static_library('player', 'command-line.c', 'join.c', 'party.c', 'play.c', 'project.c', dependencies: player_deps)
player_dep = declare_dependency(link_with: player_lib, dependencies: player_deps)

fungo_player = executable('fungo-player', 'main.c', dependencies: player_dep, install: true)

# What a Linux export copies. It is stripped, so that it names no path of the machine that built it. The old kind of
# search path also holds for the libraries' own libraries; see export/libraries.c.
library_path = '$ORIGIN/lib:/usr/$LIB:$ORIGIN/lib/fallback'
exported_player = executable('play', 'exported.c',
  dependencies: player_dep,
  link_args: ['-s', '-Wl,--disable-new-dtags'],
  build_rpath: library_path,
  install_rpath: library_path,
  install: true,
  install_dir: get_option('libexecdir') / 'fungo',
)
