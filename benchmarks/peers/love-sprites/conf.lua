function love.conf(t)
  t.window.width, t.window.height, t.window.vsync = 960, 540, 0
  t.modules.audio, t.modules.sound, t.modules.joystick = false, false, false
end
