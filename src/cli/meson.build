fungo_cli = executable('fungo-cli',
  'edit.c',
  'main.c',
  'play.c', 'shortcut.c',
  dependencies: [launch_dep, player_dep],
  install: true,
)
