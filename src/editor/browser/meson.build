editor_sources += files(
  'gallery.c',
  'sidebar.c',
  'starter-menu.c',
  'thumbnail.c',
  'tile.c',
)
