# Each folder is one static library that names the layers it may use; see docs/architecture.md.
source_root = include_directories('.')

config = configuration_data()
config.set_quoted('FG_APP_ID', app_id)
config.set_quoted('FG_VERSION', meson.project_version())
config.set_quoted('FG_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'config.h', configuration: config)

gio_dep = dependency('gio-2.0', version: '>= 2.74')

subdir('engine')
subdir('sound')
subdir('model')
subdir('store')
subdir('import')
subdir('export')
subdir('paint')
subdir('runtime')
subdir('launch')
subdir('player')
subdir('cli')
subdir('editor')
