foreach name : ['files', 'take']
  test('import-' + name, executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, import_dep]),
    suite: 'import',
    protocol: 'tap',
    timeout: 300,
  )
endforeach
