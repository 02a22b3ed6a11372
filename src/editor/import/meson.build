editor_sources += files(
  'form.c',
  'game-dialog.c',
  'job.c',
  'library-panel.c',
  'sheet-dialog.c',
  'thumbnails.c',
)
