cairn.event { name = "counted", optional = true, fields = { words = { type = "list", of = "name" } } }

cairn.system {
  name = "tally",
  order = cairn.order.decide,
  settings = { step = { type = "float", default = 1.5 } },
  state = { sums = { type = "map", key = "name", of = "float" } },
  ---@param self cairn.Self
  tick = function(self)
    local key = string.format("clé%d", self.frame % 2)
    self.state.sums[key] = (self.state.sums[key] or 0) + self.settings.step
    self:defer(self.entity, 2, "counted", { words = { key } })
  end,
}

cairn.leaf {
  name = "nod",
  instant = true,
  tick = function()
    return true
  end,
}
