# A project as plain data, and its text form.
model_sources = files(
  'declarations.c',
  'error.c',
  'fields.c',
  'project.c',
  'file.c',
  'media.c',
  'picture.c',
  'record.c',
  'shortcuts/apply.c',
  'shortcuts/behaviors.c',
  'shortcuts/catalog.c',
  'shortcuts/fill.c',
  'shortcuts/gather.c',
  'shortcuts/keys.c',
  'shortcuts/merge.c',
  'shortcuts/own.c',
  'shortcuts/settle.c',
  'script.c',
  'stock.c',
  'template.c',
  'tiles.c',
  'text/files.c',
  'text/folder.c',
  'text/json-parse.c',
  'text/json-print.c',
  'text/read-call.c',
  'text/read-script.c',
  'text/read-value.c',
  'text/read.c',
  'text/reader.c',
  'text/write-call.c',
  'text/write.c',
)

data_dir = meson.project_source_root() / 'data'
model_sources += gnome.compile_resources('stock-resources', data_dir / 'stock.gresource.xml',
  source_dir: data_dir,
  c_name: 'fg_stock',
)

# The checker and the compiler.
model_sources += files(
  'compile.c',
  'compile/calls.c',
  'compile/code.c',
  'compile/compiler.c',
  'compile/controls.c',
  'compile/faces.c',
  'compile/layers.c',
  'compile/pictures.c',
  'compile/layout.c',
  'compile/rules.c',
  'compile/scenes.c',
  'compile/scripts.c',
  'compile/states.c',
  'expression.c',
  'names.c',
  'problem.c',
  'rename.c',
  'rename/expressions.c',
  'rename/properties.c',
  'rename/renaming.c',
  'rename/uses.c',
  'scope.c',
)

model_public_deps = [
  engine_dep,
  gio_dep,
  dependency('cairo'),
  dependency('json-glib-1.0', version: '>= 1.6'),
  cc.find_library('m', required: false),
]

model_lib = static_library('model', model_sources,
  include_directories: source_root,
  dependencies: [model_public_deps, sound_dep, dependency('gdk-pixbuf-2.0'), dependency('librsvg-2.0', version: '>= 2.52')],
)
model_dep = declare_dependency(
  link_with: model_lib,
  include_directories: source_root,
  dependencies: model_public_deps,
)
