test('templates', executable('test-templates', 'test-templates.c', dependencies: support_dep),
  suite: 'templates',
  protocol: 'tap',
  timeout: 180,
)
