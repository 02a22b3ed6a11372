foreach name : ['files', 'history']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, store_dep, sqlite_dep]),
    suite: 'store',
    protocol: 'tap',
    timeout: 240,
  )
endforeach
