foreach name : ['bench', 'edits', 'gamepads', 'rewind', 'runtime', 'saves', 'time-base']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: [runtime_dep, support_dep]),
    env: {'G_TEST_SRCDIR': meson.current_source_dir(), 'G_TEST_BUILDDIR': meson.current_build_dir()},
    suite: 'runtime',
    protocol: 'tap',
    timeout: 120,
  )
endforeach

# The script builds the runtime a second time, with ThreadSanitizer.
test('threads', find_program('threads/test-threads'),
  args: [
    meson.project_build_root(),
    executable('write-versions', 'threads/write-versions.c', dependencies: model_dep),
  ],
  depends: runtime_lib,
  suite: 'runtime',
  protocol: 'tap',
  timeout: 400,
)

executable('measure-live', '../../benchmarks/live.c', dependencies: [launch_dep, runtime_dep], build_by_default: false)
