cairn.event {
  name = "kindle",
  help = "An ember is being lit.",
  fields = { maker = { type = "entity", help = "Who lit it." } },
}

---How much of its life an ember has left, from 1 to 0.
---@param self cairn.Self
---@return number
local function life_left(self)
  return math.max(0, 1 - self.state.age / cairn.frames(self.settings.life))
end

---@param self cairn.Self
local function burn(self)
  local here = self:ask(self.entity, "locate")
  if not (here and here.found) then return end
  for _, hit in ipairs(self:nearest(here.position, self.settings.reach, "colliders")) do
    if hit.entity ~= self.state.maker then
      self:send(hit.entity, "damage", { amount = self.settings.damage, attacker = self.state.maker })
    end
  end
end

cairn.system {
  name = "ember",
  help = "Burns what comes near, and dies down.",
  order = cairn.order.present + 10, -- After Place and Light, whose answers it changes.
  settings = {
    life = { type = "float", default = 3, min = 0.1, max = 600, unit = "s", help = "How long it lasts." },
    interval = { type = "float", default = 0.5, min = 0.1, max = 600, unit = "s", help = "Between burns." },
    damage = { type = "float", default = 2, min = 0, unit = "hp", help = "What a burn takes." },
    reach = { type = "float", default = 0.8, min = 0, max = 20, unit = "m", help = "How far it burns." },
  },
  state = {
    age = { type = "uint32", unit = "frames", help = "How long it has burnt." },
    maker = { type = "entity", help = "Whom it spares." },
  },
  own = {
    kindle = function(self, event) self.state.maker = event.maker end,
    glow = function(self, query) query.intensity = query.intensity * life_left(self) end,
    appearance = function(self, query) query.scale = query.scale * (0.3 + 0.7 * life_left(self)) end,
  },
  tick = function(self)
    if self.state.age % cairn.frames(self.settings.interval) == 0 then burn(self) end
    self.state.age = self.state.age + 1
    if life_left(self) == 0 then self:destroy(self.entity) end
  end,
}
