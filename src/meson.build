# Each folder is one static library that names the layers it may use; see docs/architecture.md.
source_root = include_directories('.')

config = configuration_data()
config.set_quoted('FG_APP_ID', app_id)
config.set_quoted('FG_VERSION', meson.project_version())
config.set_quoted('FG_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('FG_LINUX_PLAYER', get_option('prefix') / get_option('libexecdir') / 'fungo/play')
configure_file(output: 'config.h', configuration: config)

gio_dep = dependency('gio-2.0', version: '>= 2.74')

subdir('engine')
subdir('sound')
subdir('model')
subdir('store')
subdir('import')
subdir('menu')
subdir('net/wire')
subdir('web')
subdir('export')
subdir('paint')
subdir('runtime')
subdir('net')
subdir('insight')
subdir('launch')
subdir('player')
subdir('cli')
subdir('editor')

foreach program : [fungo, fungo_cli, fungo_player]
  custom_target(program.name() + '.1',
    output: program.name() + '.1',
    command: [find_program('../build-aux/write-man-page'), program],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )
endforeach
