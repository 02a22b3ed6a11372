test('cli', find_program('test-cli'), args: fungo_cli, suite: 'cli', protocol: 'tap', timeout: 240)
foreach name : ['ordinary', 'strangers']
  test(name, find_program('test-' + name),
    args: fungo_cli,
    env: {'FUNGO_SANITIZERS': get_option('b_sanitize')},
    suite: ['cli', 'safety'],
    protocol: 'tap',
    timeout: 1200,
  )
endforeach
