ui_dir = meson.project_source_root() / 'ui'
editor_sources = gnome.compile_resources('editor-resources', ui_dir / 'fungo.gresource.xml',
  source_dir: ui_dir,
  c_name: 'fg_editor',
)

# The behavior dialog and the input table.
editor_sources += files(
)

# The main window.
editor_sources += files(
  'document.c',
  'keyboard.c',
  'number-text.c',
  'resources.c',
)

editor_deps = [
  dependency('gtk4', version: '>= 4.8'),
  dependency('libadwaita-1', version: '>= 1.2'),
  cc.find_library('m', required: false),
  model_dep,
  store_dep,
]

editor_lib = static_library('editor', editor_sources,
  include_directories: source_root,
  dependencies: editor_deps,
)
# Nothing refers to the resources by name, so the linker must be told to keep them.
editor_dep = declare_dependency(
  link_whole: editor_lib,
  include_directories: source_root,
  dependencies: editor_deps,
)

fungo = executable('fungo', 'main.c', dependencies: editor_dep, install: true)
