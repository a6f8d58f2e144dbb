-- Systems for traits that no standard system can express.

local RETORT_FRAMES = cairn.frames(1.6) -- From the start of a dodge.

---@param self cairn.Self
---@param knack cairn.Fields
---@return boolean
local function applies(self, knack)
  if knack.when == "after_dodge" then return self.frame < self.state.retort_until end
  if knack.when == "sneaking" then
    local going = self:ask(self.entity, "gait")
    return going ~= nil and going.gait == "sneak"
  end
  for _, gauge in ipairs(self:ask(self.entity, "gauges").gauges) do
    if gauge.name == knack.gauge then return gauge.value < gauge.max * knack.below end
  end
  return false
end

---Makes a handler that does something for each knack that applies, of those whose `setting` is not `neutral`.
---@param setting string
---@param neutral number|string
---@param apply fun(event: cairn.Fields, value: any)
---@return fun(self: cairn.Self, event: cairn.Fields)
local function for_each(setting, neutral, apply)
  return function(self, event)
    for _, grant in ipairs(self:grants()) do
      local knack = grant.settings
      if knack[setting] ~= neutral and applies(self, knack) then apply(event, knack[setting]) end
    end
  end
end

cairn.system {
  name = "knack",
  help = "An advantage that holds only at certain times. Its grants add up.",
  order = cairn.order.ability + 95, -- After `might` and `guise`, and before `animation`.
  fleeting = true,
  settings = {
    when = { type = "enum", choices = { "sneaking", "after_dodge", "low" }, help = "When it holds." },
    gauge = { type = "name", default = "health", help = "For `low`, which gauge." },
    below = { type = "float", default = 0.5, min = 0, max = 1, help = "For `low`, the share of it." },
    damage = { type = "float", default = 1, min = 0, max = 100, help = "Multiplies what its blows take." },
    pace = { type = "float", default = 1, min = 0, max = 8, help = "Multiplies its speed." },
    hidden = { type = "float", default = 0, min = 0, max = 1, help = "How hard it is to see." },
    side = { type = "name", refers_to = "factions", help = "What it is taken for." },
  },
  state = { retort_until = { type = "int64", help = "The first frame that is no longer just after a dodge." } },
  own = {
    dodge = function(self, event)
      local doing = self:ask(self.entity, "activity")
      if event.move ~= "" and not (doing and doing.busy) then self.state.retort_until = self.frame + RETORT_FRAMES end
    end,
    blow = for_each("damage", 1, function(blow, factor) blow.damage = blow.damage * factor end),
    move = for_each("pace", 1, function(move, factor) move.boost = (1 + move.boost) * factor - 1 end),
    concealment = for_each("hidden", 0, function(query, hidden) query.hidden = math.max(query.hidden, hidden) end),
    allegiance = for_each("side", "", function(query, side) query.faction = side end),
  },
}

cairn.system {
  name = "spoils",
  help = "Gives the entity an effect whenever it kills a creature.",
  order = cairn.order.harm + 35,
  settings = {
    effect = { type = "name", refers_to = "effects", required = true, help = "Which one." },
    seconds = { type = "float", min = 0, max = 3600, unit = "s", help = "For how long; 0 for its own time." },
  },
  own = {
    dealt = function(self, event)
      local left = self:ask(event.victim, "vitals")
      if not left or left.health > 0 or not self:has_system(event.victim, "awareness") then return end
      self:raise("afflict", { effect = self.settings.effect, seconds = self.settings.seconds })
    end,
  },
}

cairn.system {
  name = "convalescence",
  help = "Multiplies whatever heals the entity.",
  order = cairn.order.ability + 95,
  settings = { factor = { type = "float", default = 1.5, min = 0, max = 100, help = "By how much." } },
  own = {
    replenish = function(self, event)
      if event.gauge == "health" and event.amount > 0 then event.amount = event.amount * self.settings.factor end
    end,
  },
}

cairn.system {
  name = "reprieve",
  help = "Turns a fatal wound into healing, and then ends the effect that granted this.",
  order = cairn.order.harm - 1, -- After all armor.
  settings = {
    effect = { type = "name", refers_to = "effects", required = true, help = "What it uses up." },
    heals = { type = "float", default = 10, min = 0, unit = "hp", help = "How much it gives back." },
    text = { type = "name", required = true, help = "What the entity is told." },
  },
  state = { is_spent = { type = "bool", help = "It has been used, and is about to be taken away." } },
  own = {
    damage = function(self, event)
      local vitals = self:ask(self.entity, "vitals")
      if not vitals or event.amount < vitals.health then return end
      if not self.state.is_spent then
        self.state.is_spent = true
        self:raise("replenish", { gauge = "health", amount = self.settings.heals })
        self:raise("cure", { effect = self.settings.effect })
        self:raise("tell", { text = self.settings.text, tone = "gain" })
      end
      self:cancel("reprieved")
    end,
  },
}
