editor_sources += files(
  'brush.c',
  'raster.c',
  'sheet.c',
  'tile-drawing.c',
  'tileset-editor.c',
  'tileset-edits.c',
)
