-- The opening words, and the hints that teach the controls. One hint is up at a time.
local senses = require("lib.senses")

local LOOKS_EVERY = 10 -- Frames.
local STRIKING = 4.5   -- Metres within which something is worth a blow, or a dodge.
local STALKING = 13    -- Metres within which something is worth creeping past.

---Whether anyone in view within `range` passes the test.
---@param self cairn.Self
---@param range number
---@param test fun(other: cairn.Entity, knows: cairn.Fields): boolean
---@return boolean
local function is_anyone(self, range, test)
  local here = senses.place_of(self, self.entity)
  for _, hit in ipairs(here and self:nearest(here, range, "colliders", 8) or {}) do
    local knows = self:ask(hit.entity, "awareness")
    if knows and self:has_system(hit.entity, "awareness") and test(hit.entity, knows) and self:player_sees(hit.entity) then
      return true
    end
  end
  return false
end

---@param self cairn.Self
---@param other cairn.Entity
---@return boolean
local function is_hunted_by(self, other)
  local mine, theirs = self:ask(self.entity, "allegiance"), self:ask(other, "allegiance")
  if not (mine and theirs) or theirs.loyalty == "" then return false end
  for _, prey in ipairs(self:definition("factions", theirs.loyalty).hunts) do
    if prey == mine.faction then return true end
  end
  return false
end

---@type table<string, fun(self: cairn.Self): boolean>
local needs = {
  always = function() return true end,
  item = function(self) return self:ask(self.entity, "reach").item ~= nil end,
  speaker = function(self)
    local target = self:ask(self.entity, "prospect").target
    return target ~= nil and self:has_system(target, "speaker")
  end,
  target = function(self)
    return is_anyone(self, STRIKING, function(other, knows)
      return knows.foe == self.entity or self:preset_of(other) == self.settings.dummy
    end)
  end,
  attacker = function(self)
    return is_anyone(self, STRIKING, function(_, knows) return knows.foe == self.entity and knows.alertness == "alert" end)
  end,
  prowler = function(self)
    return is_anyone(self, STALKING, function(other, knows) return knows.alertness ~= "alert" and is_hunted_by(self, other) end)
  end,
  wound = function(self)
    local vitals = self:ask(self.entity, "vitals")
    return vitals.health < vitals.max_health / 2
  end,
}

---@param self cairn.Self
---@param lesson cairn.Fields
---@return boolean
local function is_due(self, lesson)
  local state = self.state
  return not state.learnt[lesson.id] and state.age >= cairn.frames(lesson.from)
      and (lesson.after == "" or state.learnt[lesson.after] == true) and needs[lesson.when](self)
end

---@param self cairn.Self
local function take_down(self)
  if self.state.showing ~= "" then self:raise("tell", { text = "", tone = "hint" }) end
  self.state.showing = ""
end

---Keeps the most pressing hint up. One that has been ignored often enough counts as learnt.
---@param self cairn.Self
local function review(self)
  local state = self.state
  if state.showing ~= "" and state.age - state.shown_at >= cairn.frames(self.settings.patience) then
    state.ignored[state.showing] = (state.ignored[state.showing] or 0) + 1
    take_down(self)
  end
  for _, lesson in ipairs(self.settings.lessons) do
    if (state.ignored[lesson.id] or 0) >= lesson.times then state.learnt[lesson.id] = true end
    if lesson.id == state.showing and not state.learnt[lesson.id] then
      -- It is not taken down the moment that its occasion passes, or it would flicker.
      if state.age - state.shown_at < cairn.frames(self.settings.least) or is_due(self, lesson) then return end
    elseif is_due(self, lesson) then
      take_down(self)
      state.showing, state.shown_at = lesson.id, state.age
      return self:raise("tell", { text = lesson.text, tone = "hint" })
    end
  end
  take_down(self)
end

---@param id string
---@return fun(self: cairn.Self)
local function teaches(id)
  return function(self) self.state.learnt[id] = true end
end

cairn.system {
  name = "tutor",
  help = "Tells the player why they are here, and gives each hint when it is needed, until they have acted on it.",
  order = cairn.order.decide + 99, -- Before anything can refuse what they try.
  settings = {
    level = { type = "name", refers_to = "levels", required = true, help = "Where it does so." },
    opening = { type = "list", of = "name", help = "What the player is told first." },
    pause = { type = "float", default = 3.5, min = 0.1, max = 60, unit = "s", help = "Between those lines." },
    least = { type = "float", default = 3, min = 0, max = 600, unit = "s", help = "How long a hint outlasts its occasion." },
    patience = { type = "float", default = 9, min = 0, max = 600, unit = "s", help = "How long a hint is up, if it is not acted on." },
    dummy = { type = "name", refers_to = "presets", help = "What is there to be practised on." },
    lessons = {
      type = "list",
      help = "The most pressing first.",
      of = {
        type = "struct",
        fields = {
          id = { type = "name", required = true, help = "Doing walk, take, talk, attack, dodge, sneak or use ends that lesson." },
          text = { type = "name", required = true, help = "The hint." },
          when = { type = "enum", choices = { "always", "item", "speaker", "target", "attacker", "prowler", "wound" }, help = "What must be at hand." },
          times = { type = "int32", default = 1, min = 1, help = "How often it may be ignored." },
          after = { type = "name", help = "A lesson that must be over." },
          from = { type = "float", min = 0, max = 3600, unit = "s", help = "How far into the run it may first come." },
        },
      },
    },
  },
  state = {
    age = { type = "int64", unit = "frames", help = "How long it has run." },
    learnt = { type = "map", key = "name", of = "bool", help = "The lessons that are over." },
    ignored = { type = "map", key = "name", of = "int32", help = "How often each hint has run its time." },
    showing = { type = "name", help = "The lesson whose hint is up." },
    shown_at = { type = "int64", help = "Its age when that went up." },
  },
  own = {
    move = function(self, event)
      if event.direction.x == 0 and event.direction.y == 0 then return end
      self.state.learnt.walk = true
      if not self.state.learnt.sneak and self:ask(self.entity, "gait").gait == "sneak" then self.state.learnt.sneak = true end
    end,
    take = teaches("take"),
    interact = teaches("talk"),
    attack = teaches("attack"),
    dodge = teaches("dodge"),
    use = teaches("use"),
  },
  tick = function(self)
    local state, settings = self.state, self.settings
    if self:resource("run").level ~= settings.level then return take_down(self) end
    local pause = cairn.frames(settings.pause)
    local line = state.age % pause == 0 and settings.opening[state.age // pause + 1]
    if line then self:raise("tell", { text = line }) end
    if state.age % LOOKS_EVERY == 0 then review(self) end
    state.age = state.age + 1
  end,
}
