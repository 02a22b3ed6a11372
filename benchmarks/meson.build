executable('editor-benchmark', 'editor/large-project.c', 'editor/main.c', 'editor/stopwatch.c',
  dependencies: editor_dep,
  build_by_default: false,
)

executable('why-benchmark', 'editor/large-project.c', 'why.c',
  dependencies: insight_dep,
  build_by_default: false,
)

executable('net-probe', 'net-probe.c', dependencies: net_dep, build_by_default: false)

subdir('game')

executable('store-benchmark', 'store.c', 'editor/large-project.c', dependencies: store_dep, build_by_default: false)
