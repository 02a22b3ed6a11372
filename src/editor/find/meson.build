editor_sources += files(
  'deletion.c',
  'find-actions.c',
  'find-window.c',
  'history-popover.c',
  'hits.c',
)
