test('cli', find_program('test-cli'), args: fungo_cli, suite: 'cli', protocol: 'tap', timeout: 240)
