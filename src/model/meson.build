# A project as plain data, and its text form.
model_sources = files(
  'error.c',
  'fields.c',
  'project.c',
  'record.c',
)

# The checker and the compiler.
model_sources += files(
)

model_public_deps = [
  engine_dep,
  gio_dep,
  dependency('json-glib-1.0', version: '>= 1.6'),
  cc.find_library('m', required: false),
]

model_lib = static_library('model', model_sources,
  include_directories: source_root,
  dependencies: [model_public_deps, dependency('gdk-pixbuf-2.0'), dependency('librsvg-2.0', version: '>= 2.52')],
)
model_dep = declare_dependency(
  link_with: model_lib,
  include_directories: source_root,
  dependencies: model_public_deps,
)
