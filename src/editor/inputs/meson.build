editor_sources += files(
  'command-row.c',
  'input-edits.c',
  'input-lines.c',
  'input-page.c',
  'input-row.c',
  'key-field.c',
  'line-reader.c',
)
