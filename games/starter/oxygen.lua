-- A system names no other. This one answers `gauges`, so the HUD draws it; hears `replenish`, so an
-- air bottle fills it; and raises `damage`, which whatever has health will take.
cairn.system {
  name = "oxygen",
  help = "Uses up air, and chokes the entity when there is none.",
  order = cairn.order.harm,

  -- Settings come from the preset. State belongs to one entity, and is saved with it.
  settings = {
    max = { type = "float", default = 60, min = 1, unit = "s", help = "How long a full tank lasts." },
    harm = { type = "float", default = 2, min = 0, unit = "hp", help = "What a second without air takes." },
  },
  state = { used = { type = "float", unit = "s", help = "How much has been breathed." } },

  tick = function(self)
    if self.frame % cairn.frames(1) ~= 0 then return end -- It breathes once a second.
    if self.state.used < self.settings.max then
      self.state.used = math.min(self.state.used + 1, self.settings.max)
    else
      self:raise("damage", { amount = self.settings.harm, type = "suffocation", delivery = "ailment" })
    end
  end,

  own = {
    gauges = function(self, query)
      local max = self.settings.max
      table.insert(query.gauges, { name = "oxygen", value = max - self.state.used, max = max, color = "#58c0f0" })
    end,
    replenish = function(self, event)
      if event.gauge ~= "oxygen" then return end
      self.state.used = math.max(0, math.min(self.state.used - event.amount, self.settings.max))
    end,
  },
}
