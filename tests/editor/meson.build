# The parts of the editor that need no display.
foreach name : ['arrange', 'behavior-edits', 'easel', 'find', 'help', 'input-lines', 'pixels', 'scene-parts', 'sentences', 'settings', 'tiles']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: [editor_dep, support_dep]),
    suite: 'editor',
    protocol: 'tap',
  )
endforeach

test('scripts', executable('test-scripts', 'test-scripts.c', dependencies: [editor_dep, support_dep]),
  env: {'FUNGO_SCRIPTING_PAGE': meson.project_source_root() / 'docs/scripting.md'},
  suite: 'editor',
  protocol: 'tap',
)
