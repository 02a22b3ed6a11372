editor_sources += files(
  'brush.c',
  'cells.c',
  'raster.c',
  'sheet.c',
  'terrain.c',
  'tile-drawing.c',
  'tileset-editor.c',
  'tileset-edits.c',
)
