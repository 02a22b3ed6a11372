-- The sprites workload with one SpriteBatch. PICTURES holds the pictures side by side, each 16 px square.
function love.errorhandler(message)
  io.stderr:write(debug.traceback(message), "\n")
  os.exit(1)
end

local function setting(name) return tonumber(os.getenv(name)) end

local function load_atlas()
  local file = assert(io.open(os.getenv("PICTURES"), "rb"))
  local atlas, quads = love.graphics.newImage(love.filesystem.newFileData(file:read("*a"), "atlas.png")), {}
  for i = 0, atlas:getWidth() / 16 - 1 do quads[i] = love.graphics.newQuad(i * 16, 0, 16, 16, atlas) end
  return atlas, quads
end

function love.run()
  local count, spin, frames = setting("N"), setting("SPIN"), setting("STEPS")
  local width, height = love.graphics.getDimensions()
  local atlas, quads = load_atlas()
  local batch, sprites = love.graphics.newSpriteBatch(atlas, count, "stream"), {}
  for i = 0, count - 1 do
    sprites[i + 1] = { x = i * 7919 % width, y = math.floor(i * 104729 / 7) % height, quad = quads[i % (#quads + 1)],
                       vx = i * 37 % 201 - 100, vy = i * 91 % 201 - 100, angle = spin > 0 and i % 360 or 0 }
  end

  local function frame()
    love.event.pump()
    batch:clear()
    for _, s in ipairs(sprites) do
      if s.x < 0 then s.vx = math.abs(s.vx) elseif s.x > width then s.vx = -math.abs(s.vx) end
      if s.y < 0 then s.vy = math.abs(s.vy) elseif s.y > height then s.vy = -math.abs(s.vy) end
      s.x, s.y, s.angle = s.x + s.vx / 60, s.y + s.vy / 60, s.angle + spin / 60
      batch:add(s.quad, s.x, s.y, math.rad(s.angle), 1, 1, 8, 8)
    end
    love.graphics.clear(0.5, 0.7, 0.9)
    love.graphics.draw(batch)
    love.graphics.present()
  end

  for _ = 1, setting("WARMUP") do frame() end
  local start, wall_start = os.clock(), love.timer.getTime()
  for _ = 1, frames do frame() end
  print(('{"ms": %.4f, "wall_ms": %.4f, "renderer": "%s"}'):format((os.clock() - start) * 1000 / frames,
    (love.timer.getTime() - wall_start) * 1000 / frames, select(4, love.graphics.getRendererInfo())))
  os.exit(0)
end
