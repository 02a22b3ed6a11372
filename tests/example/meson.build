test('example', executable('test-example', 'test-example.c', dependencies: launch_dep),
  env: {'G_TEST_SRCDIR': meson.current_source_dir(), 'G_TEST_BUILDDIR': meson.current_build_dir()},
  suite: 'example',
  protocol: 'tap',
)
