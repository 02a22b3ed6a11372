wasm_replay = []
if builds_wasm
  wasm_replay = custom_target('wasm-replay',
    input: [wasm_engine, to_wasm.process('replay.c')],
    output: 'replay.js',
    command: [emcc, wasm_link_flags, '-sNODERAWFS=1', '-sEXIT_RUNTIME=1', '@INPUT@', '-o', '@OUTPUT@'],
    env: emcc_env,
    build_by_default: true,
  )
endif

test('same-results', find_program('test-same-results'),
  args: [
    executable('write-games', 'write-games.c', dependencies: support_dep),
    executable('replay', 'replay.c', dependencies: engine_dep),
    engine_lib,
    wasm_replay,
  ],
  suite: 'wasm',
  protocol: 'tap',
  timeout: 300,
)
