foreach name : ['cases']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    env: {'G_TEST_SRCDIR': meson.current_source_dir(), 'G_TEST_BUILDDIR': meson.current_build_dir()},
    suite: 'engine',
    protocol: 'tap',
    timeout: 300,
  )
endforeach
