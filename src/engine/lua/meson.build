# Lua, built from source with config.h and the patches here, so that it is bounded and the same everywhere.
if get_option('wrap_mode') != 'nodownload'
  run_command(meson.project_source_root() / 'build-aux/fetch-lua', check: false)
endif
lua = subproject('lua')
patch = find_program('patch')

lua_sources = []
foreach name, source : lua.get_variable('sources')
  if import('fs').exists(name + '.patch')
    lua_sources += custom_target(
      input: [source, name + '.patch'],
      output: name + '.c',
      command: [patch, '--silent', '--output=@OUTPUT@', '@INPUT0@', '@INPUT1@'],
    )
  else
    lua_sources += source
  endif
endforeach

lua_config = '-DLUA_USER_H="engine/lua/config.h"'
lua_dep = declare_dependency(
  include_directories: [lua.get_variable('headers'), source_root],
  compile_args: lua_config,
)
# Lua's memory is one arena, in which the sanitizers can see nothing, and they make it very slow to compile.
lua_lib = static_library('lua', lua_sources,
  dependencies: lua_dep,
  c_args: ['-w', get_option('b_sanitize') == 'address,undefined' ? '-fno-sanitize=all' : []],
  override_options: hot_code_options,
)
