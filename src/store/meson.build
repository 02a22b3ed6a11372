sqlite_dep = dependency('sqlite3', version: '>= 3.40')

store_lib = static_library('store',
  'backups.c',
  'copy.c',
  'database.c',
  'history.c',
  'hold.c',
  'mirror.c',
  'open.c',
  'patch.c',
  'positions.c',
  'restore.c',
  'rows-read.c',
  'rows-write.c',
  'store.c',
  'table.c',
  'upgrade.c',
  'versions.c',
  'whole-files.c',
  gnome.compile_resources('store-resources', 'store.gresource.xml', c_name: 'fg_store'),
  dependencies: [model_dep, sqlite_dep],
)
store_dep = declare_dependency(link_with: store_lib, dependencies: model_dep)
