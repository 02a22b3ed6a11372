# Tests that use the real programs with pointer and keys. A new test_NAME.py is found when meson next configures.
window_tests = run_command('sh', '-c', 'cd "$0" && LC_ALL=C ls -1 test_*.py', meson.current_source_dir(), check: true)

# Debian's Python modules are for Debian's Python, which need not be the first on the path.
window_python = find_program('/usr/bin/python3', 'python3', required: false, disabler: true)

window_env = environment({'FUNGO_TEST_PICTURES': meson.current_build_dir()})
# build-aux/test sets this variable to the installed programs, which then come first.
foreach folder : ['editor', 'cli', 'player']
  window_env.append('FUNGO_PROGRAMS', meson.project_build_root() / 'src' / folder)
endforeach

foreach file : window_tests.stdout().split()
  test(file.substring(5, -3), window_python,
    args: files(file),
    env: window_env,
    suite: 'window',
    protocol: 'tap',
    timeout: 400,
    priority: 10,
  )
endforeach
