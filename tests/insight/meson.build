games_lib = static_library('games', 'games.c', dependencies: support_dep)

foreach name : ['no-false-alarms', 'warnings', 'why']
  test(name, executable('test-' + name, 'test-' + name + '.c', link_with: games_lib, dependencies: [support_dep, import_dep, insight_dep]),
    suite: 'insight',
    protocol: 'tap',
    timeout: 120,
  )
endforeach
