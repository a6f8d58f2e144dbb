-- What a move can do besides deal a blow. A tree plays the move, so its timing and its warning are the move's own.
local senses = require("lib.senses")

local SIZE_OF_BROOD = 0.4 -- Metres: the navmesh on which what is conjured is set down.

---@param self cairn.Self
---@return integer
local function count_living(self)
  local brood = self.state.brood
  for index = #brood, 1, -1 do
    if not self:is_alive(brood[index]) then table.remove(brood, index) end
  end
  return #brood
end

---@param self cairn.Self
---@param event cairn.Fields
local function conjure(self, event)
  local spell = self.settings.by_move[event.move]
  local here, facing = senses.place_of(self, self.entity)
  if not (spell and here) then return end
  local knows = spell.at_foe and self:ask(self.entity, "awareness")
  local middle = knows and knows.lead or here
  for number = 1, spell.count do
    if spell.most > 0 and count_living(self) >= spell.most then return end
    local is_in_middle = spell.radius == 0 or (spell.at_foe and number == 1)
    local spot = is_in_middle and middle or self:random_point(middle, spell.radius, SIZE_OF_BROOD)
    local made = self:spawn(spell.preset)
    self:brief(made, "teleport", { position = spot or senses.step(middle, facing + number, 1), facing = facing })
    if spell.most > 0 then table.insert(self.state.brood, made) end
  end
end

cairn.system {
  name = "conjuring",
  help = "Makes things appear at the strike of certain moves.",
  order = cairn.order.ability + 20,
  settings = {
    by_move = {
      type = "map",
      key = "name",
      help = "What each move makes.",
      of = {
        type = "struct",
        fields = {
          preset = { type = "name", refers_to = "presets", required = true, help = "What appears." },
          count = { type = "uint32", default = 1, max = 16, help = "How many." },
          radius = { type = "float", min = 0, max = 20, unit = "m", help = "How widely they are strewn." },
          at_foe = { type = "bool", help = "They appear round its foe, the first underfoot, and not round itself." },
          most = { type = "uint32", max = 64, help = "The most that it keeps alive at once; 0 for any number." },
        },
      },
    },
  },
  state = { brood = { type = "list", of = "entity", help = "Those that count toward `most`." } },
  own = { strike = conjure },
}

---@param self cairn.Self
---@param event cairn.Fields
local function loose(self, event)
  local volley = self.settings.by_move[event.move]
  local here, facing = senses.place_of(self, self.entity)
  if not (volley and here) then return end
  for number = 1, volley.count do
    local bearing = facing + math.rad(volley.arc) * ((number - 0.5) / volley.count - 0.5)
    local missile = self:spawn(volley.preset)
    self:brief(missile, "teleport", { position = here, facing = bearing })
    self:brief(missile, "launch", {
      velocity = senses.vector(bearing, volley.speed),
      range = volley.range,
      sender = self.entity,
      damage = volley.damage,
      type = volley.type,
    })
  end
end

cairn.system {
  name = "volleys",
  help = "Lets fly an even fan of missiles at the strike of certain moves.",
  order = cairn.order.ability + 20,
  settings = {
    by_move = {
      type = "map",
      key = "name",
      help = "What each move lets fly.",
      of = {
        type = "struct",
        fields = {
          preset = { type = "name", refers_to = "presets", required = true, help = "What a missile is." },
          count = { type = "uint32", default = 1, max = 64, help = "How many." },
          arc = { type = "float", min = 0, max = 360, unit = "deg", help = "The width of the fan." },
          speed = { type = "float", default = 8, min = 1, max = 100, unit = "m/s", help = "How fast they fly." },
          range = { type = "float", default = 14, min = 1, max = 100, unit = "m", help = "How far." },
          damage = { type = "float", default = 1, min = 0, unit = "hp", help = "What each takes." },
          type = { type = "name", refers_to = "damage_types", help = "Of that damage." },
        },
      },
    },
  },
  own = { strike = loose },
}

---@param self cairn.Self
---@param here thornwick.Point
---@param facing number
local function run_down(self, here, facing)
  local settings, struck = self.settings, self.state.struck
  for _, hit in ipairs(self:nearest(here, settings.reach, "colliders")) do
    if not struck[hit.entity] and senses.is_in_arc(senses.bearing(here, hit.position), facing, 180) then
      struck[hit.entity] = true
      self:send(hit.entity, "damage", {
        amount = settings.damage,
        type = "blunt",
        force = settings.force,
        direction = senses.vector(facing, 1),
        attacker = self.entity,
      })
    end
  end
end

cairn.system {
  name = "trampling",
  help = "Hurts each one that a charge runs down, once. An obstacle ends the charge, and dazes the charger.",
  order = cairn.order.walk + 20,
  settings = {
    move = { type = "name", default = "charge", refers_to = "moves", help = "The charge." },
    crash = { type = "name", default = "dazed", refers_to = "moves", help = "What it plays on meeting an obstacle." },
    damage = { type = "float", default = 5, min = 0, unit = "hp", help = "What it takes." },
    force = { type = "float", default = 1.5, min = 0, max = 10, unit = "m", help = "How far it knocks back." },
    reach = { type = "float", default = 0.75, min = 0, max = 5, unit = "m", help = "From its middle to what it meets." },
  },
  state = { struck = { type = "map", key = "entity", of = "bool", help = "Whom this charge has met." } },
  own = {
    perform = function(self, event)
      if event.move == self.settings.move then self.state.struck = {} end
    end,
  },
  tick = function(self)
    local doing = self:ask(self.entity, "activity")
    if not (doing and doing.busy and doing.move == self.settings.move) then return end
    local here, facing = senses.place_of(self, self.entity)
    if not here then return end
    run_down(self, here, facing)
    if self:ray(here, senses.step(here, facing, self.settings.reach), "obstacles") then
      self:raise("perform", { move = self.settings.crash })
      self:raise("noise", { position = here, loudness = 12, kind = "impact" })
    end
  end,
}
