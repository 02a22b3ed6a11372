-- Times one workload of box2d.lua, and prints the milliseconds of a step and the total score.
function love.errorhandler(message)
  io.stderr:write(debug.traceback(message), "\n")
  os.exit(1)
end

function love.run()
  local count, steps = tonumber(os.getenv("N")), tonumber(os.getenv("STEPS"))
  local step, scores = require("box2d")[os.getenv("WORKLOAD")](count)
  for _ = 1, tonumber(os.getenv("WARMUP")) do step() end
  local start = os.clock()
  for _ = 1, steps do step() end
  local milliseconds, total = (os.clock() - start) * 1000 / steps, 0
  for i = 0, count - 1 do total = total + scores[i] end
  print(('{"ms": %.4f, "score": %d}'):format(milliseconds, total))
  os.exit(0)
end
