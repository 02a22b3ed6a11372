foreach name : ['checks', 'expressions', 'rename']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    suite: 'compiler',
    protocol: 'tap',
    timeout: 120,
  )
endforeach
