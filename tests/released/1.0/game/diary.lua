-- The diary is written in frame 10, and read aloud in frame 200. The save was made in between.
cairn.resource { name = "tide", fields = { height = { type = "float", unit = "m" } } }
cairn.event { name = "reminder", fields = { note = "name" } }
cairn.gizmo_layer { name = "tide_line", color = "#80c0d0" }

cairn.system {
  name = "diary",
  order = cairn.order.present,
  settings = { ink = { type = "color", default = "#102030" } },
  state = {
    is_open = "bool",
    debt = "int32",
    entries = "uint32",
    grains = "int64",
    depth = "float",
    share = "double",
    place = "name",
    friend = "entity",
    ink = "color",
    spot = "vec2",
    mood = { type = "enum", choices = { "calm", "cross" } },
    catch = { type = "list", of = { type = "struct", fields = { kind = "name", count = "uint32" } } },
    owed = { type = "map", key = "name", of = "float" },
  },
  slots = { bookmark = { capacity = 1 } },

  ---@param self cairn.Self
  tick = function(self)
    if self.frame ~= 10 then
      return
    end
    local state = self.state
    state.is_open, state.debt, state.entries, state.grains = true, -7, 12, 9007199254740993
    state.depth, state.share, state.place, state.ink = 1.5, 0.1, "Ælfric's Hard", self.settings.ink
    state.spot, state.mood = { 3, -4 }, "cross"
    state.catch = { { kind = "eel", count = 3 }, { kind = "dab", count = 1 } }
    state.owed.ferryman = 2.25
    state.friend = self:spawn("valve_key")
    self:attach(state.friend, self.entity, "bookmark")
    self:grant(self.entity, "night_vision", nil, "lantern_oil")
    self:defer(self.entity, 190, "reminder", { note = "low water" })
  end,

  own = {
    ---@param self cairn.Self
    reminder = function(self, event)
      local state = self.state
      local _, slot = self:holder_of(state.friend)
      print(self.frame, event.note, state.is_open, state.debt, state.entries, state.grains, state.depth, state.share)
      print(state.place, state.ink, state.spot.x, state.spot.y, state.mood, state.catch[1].kind, #state.catch)
      print(state.owed.ferryman, self:preset_of(state.friend), slot, self:has_system(self.entity, "night_vision"))
      print(self:resource("tide").height, self:variable("$fare"), self:ask(self.entity, "vitals").max_health)
    end,
  },
}

cairn.leaf {
  name = "tally_up",
  instant = true,
  settings = { step = { type = "float", default = 1 } },
  ports = { total = "number" },
  tick = function(self)
    self:write("total", self:read("total") + self.settings.step)
    return true
  end,
}

cairn.yarn_command {
  name = "raise_tide",
  takes = { "number" },
  run = function(self, _, metres) self:resource("tide").height = metres end,
}

cairn.yarn_function {
  name = "doubled",
  takes = { "number" },
  gives = "number",
  run = function(_, _, number) return 2 * number end,
}
