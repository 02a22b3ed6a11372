fuzz_deps = [support_dep, import_dep, insight_dep, launch_dep, dependency('sqlite3')]
fuzz_lib = static_library('fuzz', 'games.c', 'imports.c', 'lines.c', 'mutate.c', 'play.c', 'targets.c',
  c_args: '-DFG_TESTS_DIR="@0@"'.format(meson.project_source_root() / 'tests'),
  dependencies: fuzz_deps,
)

test('fuzz', executable('test-fuzz', 'test-fuzz.c', link_with: fuzz_lib, dependencies: fuzz_deps),
  suite: ['fuzz', 'safety'],
  protocol: 'tap',
  timeout: 300,
)

# Only the build that tests/fuzz/run makes with clang can link this.
executable('fuzzer', 'libfuzzer.c',
  link_with: fuzz_lib,
  link_args: '-fsanitize=fuzzer',
  dependencies: fuzz_deps,
  build_by_default: false,
)

test('libfuzzer', find_program('run'), args: '--if-long', suite: ['fuzz', 'safety'], protocol: 'tap', timeout: 7200)
