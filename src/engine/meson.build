engine_sources = files(
  'array.c',
  'command.c',
  'descriptor.c',
  'input.c',
  'keys.c',
  'words.c',
)

math_dep = cc.find_library('m', required: false)
engine_lib = static_library('engine', engine_sources, include_directories: source_root, dependencies: math_dep)
engine_dep = declare_dependency(link_with: engine_lib, include_directories: source_root, dependencies: math_dep)
