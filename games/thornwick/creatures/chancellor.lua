-- The last fight: its phases, the putting out of the lights, and the well that can be sealed instead.
local senses = require("lib.senses")

---@param self cairn.Self
---@param ending string
local function conclude(self, ending)
  local player = senses.player(self)
  if player then self:send(player, "conclude", { ending = ending }) end
end

cairn.event {
  name = "phase",
  help = "Asked: how far has this entity's fight gone?",
  askable = true,
  fields = { number = { type = "int32", help = "Its phase, from 1; 0 before it is first roused." } },
}

cairn.system {
  name = "phases",
  help = "Begins each phase of a fight in turn, as the entity is roused and worn down. Its death wins the run.",
  order = cairn.order.harm + 40,
  settings = {
    each = {
      type = "list",
      help = "In order.",
      of = {
        type = "struct",
        fields = {
          from = { type = "float", default = 1, min = 0, max = 1, help = "The share of its health at which it begins." },
          move = { type = "name", refers_to = "moves", required = true, help = "What it opens with." },
          text = { type = "name", help = "What the player is told." },
        },
      },
    },
    ending = { type = "name", help = "The words that its death ends the run with." },
  },
  state = { number = { type = "int32", min = 0, help = "The phase that it is in." } },
  own = {
    phase = function(self, query) query.number = self.state.number end,
    died = function(self) conclude(self, self.settings.ending) end,
  },
  tick = function(self)
    local coming = self.settings.each[self.state.number + 1]
    if not coming or senses.alertness(self, self.entity) ~= "alert" then return end
    if self:has_system(self.entity, "attentive") then return end
    local vitals, doing = self:ask(self.entity, "vitals"), self:ask(self.entity, "activity")
    if not (vitals and doing) or vitals.health > vitals.max_health * coming.from then return end
    -- Its tree may get a move in first, so a phase counts as begun only once its own move is seen to play.
    if doing.move == coming.move then
      self.state.number = self.state.number + 1
      senses.tell(self, coming.text)
    elseif not doing.busy then
      self:raise("perform", { move = coming.move })
    end
  end,
}

cairn.system {
  name = "snuffing",
  help = "Puts out the standing lamps around the entity at the strike of a move.",
  order = cairn.order.ability + 20,
  settings = {
    move = { type = "name", refers_to = "moves", required = true, help = "Which move." },
    radius = { type = "float", default = 14, min = 0, max = 50, unit = "m", help = "How far it reaches." },
  },
  own = {
    strike = function(self, event)
      local here = event.move == self.settings.move and senses.place_of(self, self.entity)
      if not here then return end
      for _, lamp in ipairs(self:nearest(here, self.settings.radius, "lights", 32)) do
        if self:has_system(lamp.entity, "obstacle") and not self:has_system(lamp.entity, "fixture") then
          self:add_system(lamp.entity, "snuffed", "snuffed_lamp")
          self:add_system(lamp.entity, "fixture", "snuffed_lamp")
        end
      end
    end,
  },
}

cairn.system {
  name = "snuffed",
  help = "Keeps a lamp dark until someone works it.",
  order = cairn.order.present + 15,
  settings = { models = { type = "map", key = "name", of = "name", help = "For a lamp's model, the one with no flame." } },
  own = {
    glow = function(_, query) query.radius, query.intensity = 0, 0 end,
    appearance = function(self, query) query.model = self.settings.models[query.model] or query.model end,
    operate = function(self)
      self:remove_system(self.entity, "snuffed")
      self:remove_system(self.entity, "fixture")
    end,
  },
}

cairn.system {
  name = "shrouded",
  help = "From some phase on, the entity is half gone, and hard to hurt, wherever there is little light.",
  order = cairn.order.protect + 60,
  settings = {
    from_phase = { type = "int32", help = "The first phase in which it is so." },
    light = { type = "float", default = 0.5, min = 0, max = 1, help = "The light that makes it solid." },
    share = { type = "float", default = 0.7, min = 0, max = 1, help = "Of any damage, what the dark stops." },
  },
  state = { is_dark = { type = "bool", help = "It is shrouded now." } },
  own = {
    damage = function(self, event)
      if self.state.is_dark then event.amount = event.amount * (1 - self.settings.share) end
    end,
    appearance = function(self, query)
      if self.state.is_dark then query.faded = math.max(query.faded, 0.55) end
    end,
  },
  tick = function(self)
    local phase, here = self:ask(self.entity, "phase"), senses.place_of(self, self.entity)
    self.state.is_dark = phase ~= nil and here ~= nil and phase.number >= self.settings.from_phase
        and self:light_at(here) < self.settings.light
  end,
}

local GUARDED_WITHIN = 14 -- Metres: the whole of the well chamber.
local STRAY = 0.5         -- Metres that the sealer may shift.

---@param self cairn.Self
---@return boolean
local function is_guarded(self)
  local here = senses.place_of(self, self.entity)
  for _, hit in ipairs(here and self:nearest(here, GUARDED_WITHIN, "colliders", 32) or {}) do
    if self:has_system(hit.entity, "phases") and senses.alertness(self, hit.entity) == "alert" then return true end
  end
  return false
end

---@param self cairn.Self
---@param sealer_at thornwick.Point
local function drive_home(self, sealer_at)
  local state, settings = self.state, self.settings
  state.done, state.sealer, state.worked = state.done + 1, nil, 0
  if state.done >= #settings.steps then return conclude(self, settings.ending) end
  senses.tell(self, settings.steps[state.done + 1], "gain")
  self:raise("noise", { position = sealer_at, loudness = settings.loudness, kind = "impact" })
end

cairn.system {
  name = "sealable",
  help = "A slow task in several noisy steps, which wins the run. It cannot go on while anything with `phases` is alert nearby.",
  order = cairn.order.ability + 50,
  settings = {
    steps = { type = "list", of = "name", help = "What the player is told as each step falls due." },
    seconds = { type = "float", default = 4, min = 0.1, max = 600, unit = "s", help = "How long each takes." },
    loudness = { type = "float", default = 12, min = 0, max = 100, unit = "m", help = "Of the end of each." },
    ending = { type = "name", help = "The words that the run ends with." },
  },
  state = {
    done = { type = "uint32", help = "The steps that are done, and stay so." },
    worked = { type = "uint32", unit = "frames", help = "How long this one has taken." },
    sealer = { type = "entity", help = "Who is at it." },
    sealer_at = { type = "vec2", unit = "m", help = "Where they began." },
  },
  own = {
    offer = function(self, query)
      if is_guarded(self) then query.refusal = "well.guarded" end
      if self.state.sealer then query.progress = math.min(1, (self.state.worked + 1) / cairn.frames(self.settings.seconds)) end
    end,
    operate = function(self, event)
      if is_guarded(self) then return self:cancel("guarded") end
      local there = senses.place_of(self, event.actor)
      if self.state.sealer or not there then return end
      self.state.sealer, self.state.sealer_at, self.state.worked = event.actor, there, 0
      if self.state.done == 0 then senses.tell(self, self.settings.steps[1] or "", "news") end
    end,
  },
  tick = function(self)
    local state = self.state
    if not state.sealer then return end
    local there, doing = senses.place_of(self, state.sealer), self:ask(state.sealer, "activity")
    if not there or senses.distance(there, state.sealer_at) > STRAY or (doing and doing.busy) or is_guarded(self) then
      state.sealer, state.worked = nil, 0
      return
    end
    state.worked = state.worked + 1
    if state.worked >= cairn.frames(self.settings.seconds) then drive_home(self, there) end
  end,
}
