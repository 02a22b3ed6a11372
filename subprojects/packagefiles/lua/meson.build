# This only finds Lua's source, which the wrap or build-aux/setup has put here. src/engine/lua builds it.
project('lua', license: 'MIT')

folder = import('fs').is_dir('debian-source') ? 'debian-source' : 'lua-5.4.7'
source_dir = meson.current_source_dir() / folder / 'src'
headers = include_directories(folder / 'src', is_system: true)

sources = {}
foreach name : [
  'lapi', 'lauxlib', 'lbaselib', 'lcode', 'lctype', 'ldebug', 'ldo', 'ldump', 'lfunc', 'lgc', 'llex', 'lmathlib', 'lmem',
  'lobject', 'lopcodes', 'lparser', 'lstate', 'lstring', 'lstrlib', 'ltable', 'ltablib', 'ltm', 'lundump', 'lutf8lib',
  'lvm', 'lzio',
]
  sources += {name: files(folder / 'src' / name + '.c')}
endforeach
