test('linux', find_program('test-linux'), args: fungo_cli, depends: exported_player, suite: 'export', protocol: 'tap',
  timeout: 120,
)
