# game.json names every file of the library. Copying it makes meson list them again when it changes.
library_dir = meson.project_source_root() / 'data' / 'library'
configure_file(input: library_dir / 'game.json', output: 'library-game.json', copy: true)
library_files = run_command('sh', '-c', 'cd "$0" && find . -type f ! -name "*.md" | cut -c3- | LC_ALL=C sort',
  library_dir,
  check: true,
).stdout().strip().split('\n')
library_list = configure_file(
  input: library_dir + '.gresource.xml.in',
  output: 'library.gresource.xml',
  configuration: {'FILES': '<file compressed="true">' + '</file>\n<file compressed="true">'.join(library_files) + '</file>'},
)

import_lib = static_library('import',
  gnome.compile_resources('library-resources', library_list, source_dir: library_dir, c_name: 'fg_library'),
  'atlas.c',
  'files.c',
  'frames.c',
  'gif.c',
  'import.c',
  'library.c',
  'reading.c',
  'sheet.c',
  'take.c',
  'tiled/cells.c',
  'tiled/map.c',
  'tiled/objects.c',
  'tiled/pictures.c',
  'tiled/properties.c',
  'tiled/tilesets.c',
  'tree.c',
  'update.c',
  dependencies: [model_dep, dependency('gdk-pixbuf-2.0'), dependency('libxml-2.0'), dependency('libzstd')],
)
import_dep = declare_dependency(link_with: import_lib, dependencies: [model_dep, dependency('gdk-pixbuf-2.0')])
