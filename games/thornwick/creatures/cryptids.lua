-- What the things of the night forest do that no standard leaf or system does.
local senses = require("lib.senses")

---How strongly something shines, counting what it holds.
---@param self cairn.Self
---@param entity cairn.Entity
---@return number
local function brightness(self, entity)
  local glow = self:ask(entity, "glow")
  local most = glow and glow.radius * glow.intensity or 0
  for _, item in ipairs(self:items_of(entity)) do
    glow = self:ask(item, "glow")
    most = math.max(most, glow and glow.radius * glow.intensity or 0)
  end
  return most
end

cairn.leaf {
  name = "find_light",
  help = "Finds the most alluring light in view: the brightest, allowing for distance.",
  instant = true,
  settings = {
    range = { type = "float", default = 16, min = 0, max = 50, unit = "m", help = "How far it looks." },
    least = { type = "float", default = 5, min = 0, help = "The radius times intensity that is worth a visit." },
  },
  ports = { place = { type = "vec2", help = "Where that is." } },
  ---@param self cairn.Self
  ---@return cairn.LeafResult
  tick = function(self)
    local here = senses.place_of(self, self.entity)
    if not here then return false end
    local best = 0
    for _, hit in ipairs(self:nearest(here, self.settings.range, { "lights", "colliders" })) do
      local bright = brightness(self, hit.entity)
      local allure = bright / (2 + senses.distance(here, hit.position))
      if bright >= self.settings.least and allure > best then
        best = allure
        self:write("place", hit.position)
      end
    end
    return best > 0
  end,
}

cairn.system {
  name = "oil_thirst",
  help = "At the strike of a move, drinks from each lit lantern within reach.",
  order = cairn.order.ability + 20,
  settings = {
    move = { type = "name", default = "sip", refers_to = "moves", help = "Which move." },
    amount = { type = "float", default = 8, min = 0, help = "The oil that it takes." },
    reach = { type = "float", default = 1.8, min = 0, max = 10, unit = "m", help = "To the edge of the bearer." },
    text = { type = "name", help = "What the bearer is told, the first time." },
  },
  state = { has_drunk = "bool" },
  own = {
    strike = function(self, event)
      local here = event.move == self.settings.move and senses.place_of(self, self.entity)
      for _, hit in ipairs(here and self:nearest(here, self.settings.reach, "colliders") or {}) do
        for _, item in ipairs(self:items_of(hit.entity)) do
          if self:has_system(item, "wick") and brightness(self, item) > 0 then
            self:send(item, "replenish", { gauge = "oil", amount = -self.settings.amount })
            if not self.state.has_drunk then self:send(hit.entity, "tell", { text = self.settings.text, tone = "warning" }) end
            self.state.has_drunk = true
          end
        end
      end
    end,
  },
}

---@param self cairn.Self
---@return boolean
local function is_watched(self)
  local watcher = senses.player(self)
  local here = senses.place_of(self, self.entity)
  local there, facing = senses.place_of(self, watcher)
  return here ~= nil and there ~= nil and watcher ~= self.entity
      and senses.is_in_arc(senses.bearing(there, here), facing, self.settings.arc)
      and self:visibility(watcher, self.entity) > 0
end

cairn.event {
  name = "stillness",
  help = "Asked: is this entity held by a gaze?",
  askable = true,
  fields = { is_held = "bool" },
}

cairn.system {
  name = "statuesque",
  help = "While the player faces it and sees it, the entity is held, and cannot strike.",
  order = cairn.order.ability - 5, -- Before `attack` deals the blow.
  settings = {
    arc = { type = "float", default = 130, min = 0, max = 360, unit = "deg", help = "What counts as facing it." },
    move = { type = "name", default = "freeze", refers_to = "moves", help = "What cuts short whatever it was doing." },
    text = { type = "name", help = "What the player is told, the first time that they catch it close." },
  },
  state = { is_held = "bool", was_caught = "bool" },
  fleeting = true,
  own = {
    stillness = function(self, query) query.is_held = self.state.is_held end,
    strike = function(self)
      if self.state.is_held then self:cancel("it is watched") end
    end,
  },
  tick = function(self)
    local state, was_held = self.state, self.state.is_held
    state.is_held = is_watched(self)
    if not state.is_held or was_held or senses.alertness(self, self.entity) ~= "alert" then return end
    self:raise("perform", { move = self.settings.move })
    if not state.was_caught then senses.tell(self, self.settings.text) end
    state.was_caught = true
  end,
}

cairn.system {
  name = "wooden",
  help = "While the entity is held by a gaze, only fire does it much harm.",
  order = cairn.order.protect + 60,
  settings = { share = { type = "float", default = 0.7, min = 0, max = 1, help = "Of other damage, what it shrugs off." } },
  own = {
    damage = function(self, event)
      local stillness = event.type ~= "fire" and self:ask(self.entity, "stillness")
      if stillness and stillness.is_held then event.amount = event.amount * (1 - self.settings.share) end
    end,
  },
}

cairn.leaf {
  name = "find_ambush",
  help = "Finds the nearest creature that would like to meet its foe, and is not with it already.",
  instant = true,
  settings = {
    nearest = { type = "float", default = 4, min = 0, max = 50, unit = "m", help = "Any nearer is with it already." },
    range = { type = "float", default = 30, min = 0, max = 50, unit = "m", help = "How far it looks." },
    faction = { type = "name", default = "wolves", refers_to = "factions", help = "Whose members will do." },
  },
  ports = { place = { type = "vec2", help = "Where that one is." } },
  ---@param self cairn.Self
  ---@return cairn.LeafResult
  tick = function(self)
    local here = senses.place_of(self, self.entity)
    for _, hit in ipairs(here and self:nearest(here, self.settings.range, "colliders") or {}) do
      local side = self:ask(hit.entity, "allegiance")
      if hit.distance > self.settings.nearest and side and side.loyalty == self.settings.faction then
        self:write("place", hit.position)
        return true
      end
    end
    return false
  end,
}

cairn.system {
  name = "bane",
  help = "Makes an effect that is harmless to others hurt the entity.",
  order = cairn.order.protect + 10,
  settings = {
    effect = { type = "name", default = "wet", refers_to = "effects", help = "Which one." },
    damage = { type = "float", default = 20, min = 0, unit = "hp", help = "What it takes." },
  },
  own = {
    afflict = function(self, event)
      if event.effect ~= self.settings.effect then return end
      self:raise("damage", { amount = self.settings.damage, delivery = "ailment", attacker = event.source })
    end,
  },
}
