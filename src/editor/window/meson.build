editor_sources += files(
  'edit-actions.c',
  'file-actions.c',
  'import-actions.c',
  'listening.c',
  'play-actions.c',
  'scene-actions.c',
  'script-actions.c',
  'view-actions.c',
  'welcome.c',
  'window.c',
)
