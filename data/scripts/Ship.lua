-- Left and Right turn it, Up runs the engine, and Space fires.
-- Its picture should face right.

function def_commands()
  MakeCommand('thrust', 'Start or stop the engine', 'on:int')
  MakeCommand('fire', 'Fire')
  MakeCommand('rotate', 'Turn left (1), right (-1) or not at all (0)', 'way:int')

  MakeInput('Fire', 'space', 'down', 'none', 'fire')
  MakeInput('Start the engine', 'up', 'down', 'none', 'thrust 1')
  MakeInput('Stop the engine', 'up', 'up', 'none', 'thrust 0')
  -- These are 'held', so that letting go of one arrow leaves the other working.
  MakeInput('Turn left', 'left', 'held', 'none', 'rotate 1')
  MakeInput('Stop turning left', 'left', 'up', 'none', 'rotate 0')
  MakeInput('Turn right', 'right', 'held', 'none', 'rotate -1')
  MakeInput('Stop turning right', 'right', 'up', 'none', 'rotate 0')
end

function def_properties()
  self.Thrust = 480 -- pixels a second, gained each second
  self.TopSpeed = 420
  self.Drag = 0.5
  self.TurnSpeed = 240 -- degrees a second
  self.Shot = 'Shot' -- the name of an actor
  self.ShotSpeed = 600
  self.Wraps = true
  self.EngineOn = false
  self.Turning = 0

  ExposeProperty('Thrust', 'Thrust')
  ExposeProperty('TopSpeed', 'Top speed')
  ExposeProperty('TurnSpeed', 'Turning speed')
  ExposeProperty('Shot', 'Actor to fire')
  ExposeProperty('ShotSpeed', 'Shot speed')
  ExposeProperty('Wraps', 'Wraps round')
end

-- Throws sparks from the ship's edge, in that direction.
local function sparks(angle, count, speed, spread)
  local x = self.X + Cos(angle) * self.Width / 2
  local y = self.Y + Sin(angle) * self.Width / 2
  Particles('sparks', count, nil, nil, nil, speed, angle, spread, x, y)
end

-- A position that has gone out of sight comes back on the other side.
local function wrap(position, margin, length)
  if position < -margin then return length + margin end
  if position > length + margin then return -margin end
end

function cmd_thrust(on)
  self.EngineOn = on ~= 0
end

function cmd_rotate(way)
  self.Turning = way
end

function cmd_fire()
  local game_has_shot = pcall(Count, self.Shot)
  if game_has_shot then
    Shoot(self.Shot, self.ShotSpeed, self.Angle, nil, self.Width / 2)
  else
    sparks(self.Angle, 10, self.ShotSpeed, 8)
  end
end

function trg_tick()
  self.Angle = self.Angle - self.Turning * self.TurnSpeed / 60
  if self.EngineOn then
    Push(self.Angle, self.Thrust / 60)
    sparks(self.Angle + 180, 2, 200, 30)
  end
  if self.Wraps then
    local x = wrap(self.X, self.Width / 2, scene.Width)
    local y = wrap(self.Y, self.Height / 2, scene.Height)
    if x then self.X = x end
    if y then self.Y = y end
  end
end
