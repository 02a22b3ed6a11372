reference = executable('test-reference', 'test-reference.c', 'reference.c', dependencies: model_dep)
reference_page = meson.project_source_root() / 'docs' / 'reference.md'
test('reference', reference, args: reference_page, suite: 'reference', protocol: 'tap')
run_target('reference', command: [reference, '--write', reference_page])
