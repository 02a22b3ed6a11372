test('menu', executable('test-menu', 'test-menu.c', dependencies: [menu_dep, support_dep]),
  suite: 'menu',
  protocol: 'tap',
)
