ui_dir = meson.project_source_root() / 'ui'
editor_sources = gnome.compile_resources('editor-resources', ui_dir / 'fungo.gresource.xml',
  source_dir: ui_dir,
  c_name: 'fg_editor',
)

# The behavior dialog and the input table.
editor_sources += files(
  'behaviors/behavior-dialog.c',
  'behaviors/behavior-row.c',
  'behaviors/call-chip.c',
  'behaviors/call-form.c',
  'behaviors/call-list.c',
  'behaviors/comparison.c',
  'behaviors/condition-field.c',
  'behaviors/edits.c',
  'behaviors/list-field.c',
  'behaviors/offers.c',
  'behaviors/parameter-field.c',
  'behaviors/place.c',
  'behaviors/row-drop.c',
  'behaviors/sentence.c',
  'behaviors/shortcut-gallery.c',
  'fields/choice-field.c',
  'fields/control.c',
  'fields/flag-field.c',
  'fields/form-row.c',
  'fields/notices.c',
  'fields/option-list.c',
  'fields/option.c',
  'fields/picker.c',
  'fields/problem-note.c',
  'fields/text-field.c',
  'fields/typing.c',
  'fields/views.c',
  'fields/wrap-layout.c',
  'inputs/command-row.c',
  'inputs/input-edits.c',
  'inputs/input-lines.c',
  'inputs/input-page.c',
  'inputs/input-row.c',
  'inputs/key-field.c',
  'inputs/line-reader.c',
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
