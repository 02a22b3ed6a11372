editor_sources += files(
  'command-search.c',
  'edit-actions.c',
  'file-actions.c',
  'import-actions.c',
  'layout.c',
  'listening.c',
  'play-actions.c',
  'scene-actions.c',
  'script-actions.c',
  'view-actions.c',
  'welcome.c',
  'window.c',
)
