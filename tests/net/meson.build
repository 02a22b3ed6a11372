foreach name : ['hosting', 'wire']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: [net_dep, support_dep]),
    suite: 'net',
    protocol: 'tap',
    timeout: 120,
  )
endforeach

if has_web
  test('host', web_python,
    args: [files('test_host.py'), fungo_cli],
    env: {'PYTHONPATH': meson.current_source_dir() / '../web'},
    suite: 'net',
    protocol: 'tap',
    timeout: 400,
  )
endif
