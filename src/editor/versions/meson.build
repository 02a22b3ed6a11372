editor_sources += files(
  'keeper.c',
  'recovery.c',
  'versions-window.c',
  'wording.c',
)
