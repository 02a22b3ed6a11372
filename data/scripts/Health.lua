-- Can be hurt and healed, and dies when its health runs out.
-- It hears hurt(amount), heal(amount) and reset,
-- and sends itself health_changed(current, max) and die.

function def_properties()
  self.Health = 3
  self.SafeTime = 0 -- seconds

  ExposeProperty('Health', 'Health')
  ExposeProperty('SafeTime', 'Safe time')
end

function trg_attach()
  self.MaxHealth = self.MaxHealth or self.Health
  self.KnownHealth = self.Health
  self.SafeUntil = 0
end

function trg_hurt(amount)
  if Frame() < self.SafeUntil then return end
  self.SafeUntil = Frame() + self.SafeTime * 60
  self.Health = Max(self.Health - (amount or 1), 0)
end

function trg_heal(amount)
  self.Health = Min(self.Health + (amount or 1), self.MaxHealth)
end

function trg_reset()
  self.Health = self.MaxHealth
end

-- Looking in every frame also notices what behaviors do to Health.
function trg_tick()
  if self.Health == self.KnownHealth then return end
  self.KnownHealth = self.Health
  SendTo(self, 'health_changed', 0, self.Health, self.MaxHealth)
  if self.Health <= 0 then SendTo(self, 'die', 0) end
end

function trg_die()
  Disappear()
end
