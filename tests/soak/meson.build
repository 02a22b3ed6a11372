test('soak', executable('test-soak', 'test-soak.c', dependencies: [editor_dep, support_dep]),
  suite: ['soak', 'safety'],
  protocol: 'tap',
  timeout: 3600,
)
