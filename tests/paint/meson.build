test('paint', executable('test-paint', 'test-paint.c', dependencies: paint_dep),
  suite: 'paint',
  protocol: 'tap',
  timeout: 120,
)
