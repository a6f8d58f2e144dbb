cairn.system {
  name = "barnacles",
  order = cairn.order.protect + 10,
  settings = { chance = { type = "float", default = 1, min = 0, max = 1 } },
  state = { scrapes = "uint32" },
  own = {
    ---@param self cairn.Self
    damage = function(self, event)
      if event.attacker and not cairn.has_mod("eels") and math.random() < self.settings.chance then
        self.state.scrapes = self.state.scrapes + 1
        self:defer(event.attacker, cairn.frames(0.5), "damage", { amount = 1, type = "slash" })
      end
    end,
  },
}
