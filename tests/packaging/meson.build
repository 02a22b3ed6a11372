test('packaging', find_program('test-packaging'),
  args: [meson.project_source_root(), meson.project_build_root()],
  depends: [desktop_files, metainfo],
  suite: 'packaging',
  protocol: 'tap',
)
