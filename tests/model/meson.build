foreach name : ['folds', 'library', 'pictures', 'shortcuts', 'text', 'text-mistakes']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, dependency('gdk-pixbuf-2.0')]),
    env: {'G_TEST_SRCDIR': meson.current_source_dir(), 'G_TEST_BUILDDIR': meson.current_build_dir()},
    suite: 'model',
    protocol: 'tap',
    timeout: 300,
  )
endforeach
