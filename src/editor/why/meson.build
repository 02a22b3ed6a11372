editor_sources += files(
  'activity.c',
  'detective.c',
  'warning-notes.c',
  'why-view.c',
)
