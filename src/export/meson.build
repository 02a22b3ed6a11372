archive_dep = dependency('libarchive', version: '>= 3.6')

# Lua's notice ends its header.
configure_file(
  output: 'notices.txt',
  command: ['sh', '-c', 'echo Fungo; echo; cat "$0"; echo; echo Lua; echo; sed -n "/^[*] Copyright/,/^[*][*]/p" "$1" | cut -c3- | tr -d "*/"',
    meson.project_source_root() / 'LICENSE', lua.get_variable('source_dir') / 'lua.h'],
  capture: true,
)

export_lib = static_library('export',
  'bundle.c',
  'export.c',
  'icon.c',
  'libraries.c',
  'linux.c',
  'notices.c',
  'page.c',
  'web-page.c',
  'zip.c',
  gnome.compile_resources('export-resources', 'export.gresource.xml',
    source_dir: [data_dir, meson.current_build_dir()],
    c_name: 'fg_export',
  ),
  web_files,
  c_args: has_web ? '-DFG_HAS_WEB' : [],
  dependencies: [model_dep, menu_dep, archive_dep, dependency('gdk-pixbuf-2.0')],
)
export_dep = declare_dependency(link_with: export_lib, dependencies: model_dep)
