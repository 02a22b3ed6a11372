test('export', executable('test-export', 'test-export.c', dependencies: [export_dep, support_dep]),
  suite: 'web',
  protocol: 'tap',
)

# Debian's Python modules are for Debian's Python, which need not be the first on the path.
web_python = find_program('/usr/bin/python3', 'python3', required: false, disabler: true)
if has_web
  test('page', web_python,
    args: [files('test_page.py'), fungo_cli],
    suite: 'web',
    protocol: 'tap',
    timeout: 400,
    priority: 10,
  )
endif
