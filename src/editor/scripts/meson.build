editor_sources += files(
  'code-field.c',
  'completion.c',
  'script-drag.c',
  'script-edits.c',
  'script-list.c',
  'script-menu.c',
  'script-rows.c',
  'script-window.c',
  'suggestions.c',
)
