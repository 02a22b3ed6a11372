fungo_cli = executable('fungo-cli',
  'edit.c',
  'export.c',
  'import.c',
  'main.c',
  'play.c', 'shortcut.c',
  dependencies: [import_dep, launch_dep, player_dep],
  install: true,
)
