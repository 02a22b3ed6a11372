runtime_lib = static_library('runtime',
  'framerate.c',
  'game-cycle.c',
  'game.c',
  'gamepads.c',
  'loader.c',
  'message.c',
  'offscreen.c',
  'relay.c',
  'renderer.c',
  'runtime.c',
  'saves.c',
  'time-base.c',
  'timer.c',
  'window.c',
  dependencies: paint_dep,
)

runtime_dep = declare_dependency(link_with: runtime_lib, dependencies: paint_dep)
