store_test_dep = declare_dependency(
  link_with: static_library('store-checks', 'checks.c', 'faulty-disk.c',
    dependencies: [support_dep, store_dep, sqlite_dep],
  ),
  dependencies: [support_dep, store_dep, sqlite_dep],
)
store_test_env = {
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'FUNGO_CLI': fungo_cli.full_path(),
}

# Those with a long form are in the suite “safety” too.
store_tests = {
  'faults': {'long': true},
  'files': {},
  'formats': {},
  'going-back': {'long': true, 'needs': export_dep},
  'history': {'long': true, 'needs': import_dep},
  'kills': {'long': true, 'needs': export_dep},
  'mishaps': {},
}
foreach name, about : store_tests
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: [store_test_dep, about.get('needs', [])]),
    env: store_test_env,
    depends: [fungo_cli, exported_player],
    suite: about.has_key('long') ? ['store', 'safety'] : 'store',
    protocol: 'tap',
    timeout: about.has_key('long') ? 3600 : 240,
  )
endforeach
