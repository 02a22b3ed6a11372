engine_test_env = environment({'G_TEST_SRCDIR': meson.current_source_dir(), 'G_TEST_BUILDDIR': meson.current_build_dir()})

# A locale with a decimal comma, since the machine may have none.
localedef = find_program('localedef', required: false)
if localedef.found() and import('fs').exists('/usr/share/i18n/locales/de_DE')
  custom_target(output: 'de_DE', command: [localedef, '-i', 'de_DE', '-f', 'ISO-8859-1', '@OUTPUT@'], build_by_default: true)
  engine_test_env.set('LOCPATH', meson.current_build_dir())
endif

foreach name, helpers : {'cases': [], 'fast-paths': ['arena.c', 'medley.c'], 'limits': [], 'solids': ['arena.c'], 'world': []}
  test(name, executable('test-' + name, 'test-' + name + '.c', helpers, dependencies: support_dep, override_options: hot_code_options),
    env: engine_test_env,
    suite: 'engine',
    protocol: 'tap',
    timeout: 300,
  )
endforeach
