-- What the college's servants do that no standard leaf or system does.
local senses = require("lib.senses")

---@param self cairn.Self
---@param event cairn.Fields
local function take_offence(self, event)
  local settings, state = self.settings, self.state
  if state.is_indulgent then return end
  -- A thrown thing has no side, so it draws her away and earns nobody a warning.
  local side = event.maker and self:ask(event.maker, "allegiance")
  if event.loudness * event.strength < settings.least or not side or side.faction ~= settings.readers then return end
  local since = self.frame - state.heard_in
  if state.offender ~= event.maker or since > cairn.frames(settings.remembers) then
    state.offender, state.heard_in, state.is_furious = event.maker, self.frame, false
    self:raise("perform", { move = settings.move })
    self:send(event.maker, "tell", { text = settings.warning, tone = "warning" })
  elseif state.is_furious or since > cairn.frames(settings.grace) then
    if not state.is_furious then self:send(event.maker, "tell", { text = settings.fury, tone = "warning" }) end
    state.heard_in, state.is_furious = self.frame, true
  end
end

cairn.event { name = "pardon", help = "The entity is to mind noise no longer." }

cairn.system {
  name = "shushing",
  help = "Warns whoever makes a noise, and bears them a grudge for a second one, until they have been quiet for a while.",
  order = cairn.order.ability + 60, -- After `faction`, whose answer it adds to.
  settings = {
    readers = { type = "name", default = "strangers", refers_to = "factions", help = "Whose noises she minds." },
    least = { type = "float", default = 2.5, min = 0, unit = "m", help = "How much farther a noise must carry on reaching her." },
    grace = { type = "float", default = 2, min = 0, max = 60, unit = "s", help = "The time to heed a warning in." },
    remembers = { type = "float", default = 8, min = 0, max = 600, unit = "s", help = "The silence that earns a pardon." },
    move = { type = "name", default = "shush", refers_to = "moves", help = "How she warns." },
    warning = { type = "name", help = "What the offender is told at first." },
    fury = { type = "name", help = "What they are told next." },
  },
  state = {
    offender = { type = "entity", help = "Who last made a noise." },
    heard_in = { type = "int64", help = "The frame of their warning, or of their last noise since she lost patience." },
    is_furious = { type = "bool", help = "They were warned, and went on." },
    is_indulgent = { type = "bool", help = "She has been talked round." },
  },
  own = {
    hear = take_offence,
    pardon = function(self) self.state.is_indulgent, self.state.is_furious = true, false end,
    allegiance = function(self, query)
      if self.state.is_furious then query.grudge = self.state.offender end
    end,
  },
  tick = function(self)
    if self.state.is_furious and self.frame - self.state.heard_in > cairn.frames(self.settings.remembers) then
      self.state.is_furious = false
    end
  end,
}

cairn.system {
  name = "plated",
  help = "Turns most of any blow or missile that comes from in front, unless the entity is reeling.",
  order = cairn.order.protect + 60,
  settings = {
    arc = { type = "float", default = 150, min = 0, max = 360, unit = "deg", help = "What counts as in front." },
    share = { type = "float", default = 0.7, min = 0, max = 1, help = "What it stops." },
  },
  own = {
    damage = function(self, event)
      local from = { x = -event.direction.x, y = -event.direction.y }
      local is_aimed = (event.delivery == "blow" or event.delivery == "missile") and (from.x ~= 0 or from.y ~= 0)
      local _, facing = senses.place_of(self, self.entity)
      if not (is_aimed and senses.is_in_arc(math.atan(from.y, from.x), facing, self.settings.arc)) then return end
      local doing = self:ask(self.entity, "activity")
      local move = doing and doing.move ~= "" and self:definition("moves", doing.move)
      if move and move.priority == "stagger" then return end
      event.amount, event.is_blocked = event.amount * (1 - self.settings.share), true
    end,
  },
}
