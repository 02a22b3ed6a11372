game_benchmarks = [
  executable('compile', 'compile.c', dependencies: [launch_dep, player_dep], build_by_default: false),
  executable('paint', 'paint.c', dependencies: [launch_dep, player_dep], build_by_default: false),
  executable('step', 'step.c', dependencies: engine_dep, build_by_default: false),
]
if builds_wasm
  game_benchmarks += custom_target('wasm-step',
    input: [wasm_engine, to_wasm.process('step.c')],
    output: 'step.js',
    command: [emcc, wasm_link_flags, '-sNODERAWFS=1', '-sEXIT_RUNTIME=1', '@INPUT@', '-o', '@OUTPUT@'],
    env: emcc_env,
  )
endif
alias_target('game-benchmarks', game_benchmarks)
