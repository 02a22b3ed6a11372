# Tests that use the real programs with pointer and keys. Each names the test_NAME.py beside this file.
window_tests = [
  'actors',
  'behaviors',
  'drawing',
  'editor',
  'first_game',
  'harness',
  'import',
  'inputs',
  'player',
  'scenery',
  'saves',
  'scripts',
  'sound_maker',
  'typing',
]

# Debian's Python modules are for Debian's Python, which need not be the first on the path.
window_python = find_program('/usr/bin/python3', 'python3', required: false, disabler: true)

window_env = environment({'FUNGO_TEST_PICTURES': meson.current_build_dir()})
# build-aux/test sets this variable to the installed programs, which then come first.
foreach folder : ['editor', 'cli', 'player']
  window_env.append('FUNGO_PROGRAMS', meson.project_build_root() / 'src' / folder)
endforeach

foreach name : window_tests
  test(name, window_python,
    args: files('test_' + name + '.py'),
    env: window_env,
    suite: 'window',
    protocol: 'tap',
    timeout: 400,
    priority: 10,
  )
endforeach
