-- Shows a bar over it, for the Health script or the Health shortcut.

local function show(current, max)
  local part = max > 0 and current / max or 0
  local color = '#57d163'
  if part <= 0.35 then
    color = '#f0544f'
  elseif part <= 0.7 then
    color = '#f5c211'
  end
  ShowBar(part, 1, color)
end

function trg_attach()
  local health = self.Health or 1
  show(health, self.MaxHealth or health)
end

function trg_health_changed(current, max)
  show(current, max)
end

function trg_reset()
  show(1, 1)
end

function trg_die()
  ShowBar(0, 0)
end
