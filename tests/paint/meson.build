foreach name : ['games', 'paint']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: [paint_dep, support_dep]),
    env: {'G_TEST_SRCDIR': meson.current_source_dir(), 'G_TEST_BUILDDIR': meson.current_build_dir()},
    suite: 'paint',
    protocol: 'tap',
    timeout: 120,
  )
endforeach
