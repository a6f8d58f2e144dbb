-- Keeps whatever comes next just east of the player, however far a slow machine lets them walk, and prints how far they have got.
cairn.system {
  name = "usher",
  order = cairn.order.decide,
  state = { stage = "int32", start = "float", guest = "entity" },
  own = {
    drop = function(self, event)
      print("dropped")
      if self.state.stage == 3 then self:destroy(event.item) end -- Or it would be nearer than the porter.
    end,
    take = function() print("took") end,
    dodge = function() print("dodged") end,
    block = function() print("blocked") end,
  },
  tick = function(self)
    local state, here = self.state, self:ask(self.entity, "locate").position
    local beside = { position = { here.x + 1.1, here.y } }
    local function bring(preset, news)
      state.guest, state.stage = self:spawn(preset), state.stage + 1
      self:brief(state.guest, "teleport", beside)
      print(news)
    end
    if state.stage == 0 then
      state.start, state.stage = here.x, 1
    elseif state.stage == 1 then
      if here.x > state.start + 2 then bring("quad_foe", "walked") end
    elseif self:ask(state.guest, "locate") then
      self:send(state.guest, "teleport", beside)
    elseif state.stage == 2 and not self:ask(self.entity, "activity").busy then
      bring("quad_porter", "slew")
    end
  end,
}

cairn.yarn_command {
  name = "note",
  takes = { "string" },
  run = function(_, _, news) print(news) end,
}
