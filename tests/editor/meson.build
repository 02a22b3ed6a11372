# The parts of the editor that need no display.
foreach name : ['behavior-edits', 'input-lines', 'scene-parts', 'sentences', 'settings', 'tiles']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: editor_dep),
    suite: 'editor',
    protocol: 'tap',
  )
endforeach
