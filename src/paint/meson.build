paint_needs = [
  engine_dep,
  gio_dep,
  dependency('cairo'),
  dependency('fontconfig'),
  dependency('pangocairo'),
  dependency('pangofc'),
  dependency('sdl2', version: '>= 2.26'),
]

paint_lib = static_library('paint',
  'atlas.c',
  'canvas.c',
  'fonts.c',
  'hole.c',
  'lettering.c',
  'motif.c',
  'output.c',
  'painter.c',
  'pictures.c',
  'screenshot.c',
  'sprite.c',
  'stage.c',
  'text.c',
  'texture-cache.c',
  'texture.c',
  'viewport.c',
  dependencies: paint_needs,
  override_options: hot_code_options,
)

paint_dep = declare_dependency(link_with: paint_lib, dependencies: paint_needs)
