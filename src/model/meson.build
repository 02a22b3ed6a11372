# A project as plain data, and its text form.
model_sources = files(
  'credits.c',
  'declarations.c',
  'draft.c',
  'error.c',
  'fields.c',
  'gif.c',
  'index.c',
  'project.c',
  'file.c',
  'lua-tokens.c',
  'media.c',
  'picture.c',
  'record.c',
  'shortcuts/apply.c',
  'shortcuts/behaviors.c',
  'shortcuts/catalog.c',
  'shortcuts/change.c',
  'shortcuts/clipboard.c',
  'shortcuts/fill.c',
  'shortcuts/fold.c',
  'shortcuts/gather.c',
  'shortcuts/keys.c',
  'shortcuts/merge.c',
  'shortcuts/own.c',
  'shortcuts/revise.c',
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

# The library and the templates are too many files to list by hand. Each has a game.json that names the others, and
# reading it makes meson list them again when it changes. So does the index, for a new template.
game_files = run_command('sh', '-c', 'cd "$0" && find library templates -type f ! -name "*.md" | LC_ALL=C sort',
  data_dir,
  check: true,
).stdout().strip().split('\n')
foreach file : game_files
  if file.endswith('/game.json') or file.endswith('/index.json')
    import('fs').read(data_dir / file)
  endif
endforeach
game_list = configure_file(
  input: data_dir / 'games.gresource.xml.in',
  output: 'games.gresource.xml',
  configuration: {'FILES': '<file compressed="true">' + '</file>\n<file compressed="true">'.join(game_files) + '</file>'},
)
model_sources += gnome.compile_resources('games-resources', game_list, source_dir: data_dir, c_name: 'fg_games')

# The checker and the compiler.
model_sources += files(
  'compile.c',
  'compile/batching.c',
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
  'compile/sensing.c',
  'compile/states.c',
  'expression.c',
  'names.c',
  'problem.c',
  'rename.c',
  'rename/expressions.c',
  'rename/named.c',
  'rename/properties.c',
  'rename/renaming.c',
  'rename/scripts.c',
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
  dependencies: [model_public_deps, sound_dep, dependency('gdk-pixbuf-2.0'), dependency('libpng'),
                 dependency('librsvg-2.0', version: '>= 2.52')],
)
model_dep = declare_dependency(
  link_with: model_lib,
  include_directories: source_root,
  dependencies: model_public_deps,
)
