-- A leaf that runs on: it keeps its deadline in `state`, which is saved, and reads a port.
cairn.leaf {
  name = "bolt",
  help = "Runs straight away from someone, for a time.",
  settings = { time = { type = "float", default = 1, min = 0, max = 60, unit = "s", help = "How long." } },
  ports = { from = { type = "entity", help = "Whom it runs from." } },
  state = { ends = { type = "int64", help = "The frame in which it stops." } },

  ---@param self cairn.Self
  start = function(self)
    self.state.ends = self.frame + cairn.frames(self.settings.time)
  end,

  ---@param self cairn.Self
  ---@return cairn.LeafResult
  tick = function(self)
    local here, there = self:ask(self.entity, "locate"), self:ask(self:read("from"), "locate")
    if self.frame >= self.state.ends or not here or not there then
      return "success"
    end
    local x, y = here.position.x - there.position.x, here.position.y - there.position.y
    local length = math.max(math.sqrt(x * x + y * y), 0.01)
    self:raise("move", { direction = { x / length, y / length } })
    return "running"
  end,
}
