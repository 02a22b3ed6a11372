foreach name : ['templates', 'trials']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: [launch_dep, support_dep]),
    suite: 'templates',
    protocol: 'tap',
    timeout: 180,
  )
endforeach
