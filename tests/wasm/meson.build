# The script builds the WebAssembly itself, so that building Fungo needs no clang.
if get_option('b_sanitize') == 'none'
  test('same-results', find_program('test-same-results'),
    args: [
      executable('write-games', 'write-games.c', dependencies: support_dep),
      executable('replay', 'replay.c', dependencies: engine_dep),
      engine_lib,
      engine_sources,
    ],
    suite: 'wasm',
    protocol: 'tap',
    timeout: 300,
  )
endif
