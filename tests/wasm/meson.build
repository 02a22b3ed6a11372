# The script builds the WebAssembly itself, so that building Fungo needs no emscripten.
test('same-results', find_program('test-same-results'),
  args: [
    executable('write-games', 'write-games.c', dependencies: support_dep),
    executable('replay', 'replay.c', dependencies: engine_dep),
    engine_lib,
    engine_sources,
    lua_sources,
    lua_config,
    '-I' + lua.get_variable('source_dir'),
  ],
  suite: 'wasm',
  protocol: 'tap',
  timeout: 300,
)
