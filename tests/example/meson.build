test('example', executable('test-example', 'test-example.c', dependencies: support_dep),
  suite: 'example',
  protocol: 'tap',
)
