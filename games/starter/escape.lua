-- The story's two ends.
cairn.system {
  name = "errand",
  help = "Gives the player an objective as the run begins.",
  order = cairn.order.ability,
  settings = { text = { type = "name", required = true, help = "What they should do." } },
  start = function(self)
    self:raise("objective", { id = "errand", text = self.settings.text })
    self:raise("tell", { tone = "hint", text = "{attack} fires, {dodge} rolls, and {take} takes or opens." })
  end,
}

cairn.system {
  name = "way_out",
  help = "Wins the run when the fixture is worked.",
  order = cairn.order.ability + 50, -- After any lock, which may cancel the event first.
  settings = { ending = { type = "name", required = true, help = "The words of the end screen." } },
  own = {
    operate = function(self, event)
      self:send(event.actor, "conclude", { ending = self.settings.ending })
    end,
  },
}
