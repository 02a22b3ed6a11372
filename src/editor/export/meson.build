editor_sources += files(
  'export-dialog.c',
  'export-job.c',
)
