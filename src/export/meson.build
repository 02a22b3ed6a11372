archive_dep = dependency('libarchive', version: '>= 3.6')

export_lib = static_library('export',
  'bundle.c',
  'export.c',
  'icon.c',
  'page.c',
  'zip.c',
  gnome.compile_resources('export-resources', 'export.gresource.xml', source_dir: data_dir, c_name: 'fg_export'),
  web_files,
  c_args: has_web ? '-DFG_HAS_WEB' : [],
  dependencies: [model_dep, menu_dep, archive_dep, dependency('gdk-pixbuf-2.0')],
)
export_dep = declare_dependency(link_with: export_lib, dependencies: model_dep)
