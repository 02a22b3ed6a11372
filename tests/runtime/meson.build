foreach name : ['edits', 'gamepads', 'rewind', 'runtime', 'saves', 'time-base']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: [runtime_dep, support_dep]),
    env: {'G_TEST_SRCDIR': meson.current_source_dir(), 'G_TEST_BUILDDIR': meson.current_build_dir()},
    suite: 'runtime',
    protocol: 'tap',
    timeout: 120,
  )
endforeach
