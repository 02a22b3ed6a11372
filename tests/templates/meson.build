test('templates', executable('test-templates', 'test-templates.c', dependencies: [launch_dep, support_dep]),
  suite: 'templates',
  protocol: 'tap',
  timeout: 180,
)
