editor_sources += files(
  'game-view.c',
  'log.c',
  'panel.c',
  'preview.c',
  'remark-list.c',
  'remark.c',
)
