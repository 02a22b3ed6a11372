editor_sources = files(
  'application.c',
  'dialogs.c',
  'document.c',
  'keyboard.c',
  'number-text.c',
  'resources.c',
  'widgets.c',
)

subdir('behaviors')
subdir('browser')
subdir('export')
subdir('fields')
subdir('find')
subdir('help')
subdir('import')
subdir('inputs')
subdir('inspector')
subdir('picture')
subdir('play')
subdir('project')
subdir('scene')
subdir('scripts')
subdir('sound')
subdir('tiles')
subdir('together')
subdir('versions')
subdir('why')
subdir('window')

editor_sources += editor_resources

editor_deps = [
  dependency('gtk4', version: '>= 4.8'),
  dependency('gtksourceview-5', version: '>= 5.6'),
  dependency('libadwaita-1', version: '>= 1.2'),
  dependency('md4c', version: '>= 0.4.8'),
  cc.find_library('m', required: false),
  export_dep,
  import_dep,
  insight_dep,
  launch_dep,
  model_dep,
  net_dep,
  runtime_dep,
  store_dep,
]

editor_lib = static_library('editor', editor_sources,
  c_pch: 'pch/toolkit.h',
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
