foreach name : ['pictures', 'shortcuts', 'text', 'text-mistakes']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, dependency('gdk-pixbuf-2.0')]),
    suite: 'model',
    protocol: 'tap',
    timeout: 120,
  )
endforeach
