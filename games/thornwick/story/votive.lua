cairn.event { name = "go_out", help = "The entity has given what it had to give." }

cairn.system {
  name = "votive",
  help = "Puts the entity's light out for good on `go_out`, so that a spent shrine can be told from afar.",
  order = cairn.order.present + 15,
  settings = { model = { type = "name", refers_to = "models", required = true, help = "What it then looks like." } },
  state = { is_out = { type = "bool", help = "It is spent." } },
  own = {
    go_out = function(self) self.state.is_out = true end,
    glow = function(self, query)
      if self.state.is_out then query.radius, query.intensity = 0, 0 end
    end,
    appearance = function(self, query)
      if self.state.is_out then query.model = self.settings.model end
    end,
  },
}
