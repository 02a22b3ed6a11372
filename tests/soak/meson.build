test('soak', executable('test-soak', 'test-soak.c', dependencies: [editor_dep, support_dep]),
  suite: ['soak', 'safety'],
  protocol: 'tap',
  timeout: 3600,
)

test('play-and-stop', window_python,
  args: files('play_and_stop.py'),
  env: window_env,
  suite: ['soak', 'safety'],
  protocol: 'tap',
  timeout: 3600,
)
