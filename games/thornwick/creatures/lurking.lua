local senses = require("lib.senses")

---@param self cairn.Self
---@return boolean
local function is_lurking(self)
  local doing = self:ask(self.entity, "activity")
  return senses.alertness(self, self.entity) == "calm" and not (doing and doing.is_player)
end

cairn.system {
  name = "lurking",
  help = "While the entity is calm it sees only what is close, and may pass for something else.",
  order = cairn.order.present + 15,
  settings = {
    sees = { type = "float", default = 2, min = 0, max = 100, unit = "m", help = "How far it sees meanwhile." },
    model = { type = "name", refers_to = "models", help = "What it looks like meanwhile, if not itself." },
    title = { type = "name", help = "What it is taken for meanwhile, if not itself." },
  },
  own = {
    sight = function(self, query)
      if not is_lurking(self) then return end
      query.range = math.min(query.range, self.settings.sees)
      query.dark_range = math.min(query.dark_range, self.settings.sees)
    end,
    appearance = function(self, query)
      if self.settings.model ~= "" and is_lurking(self) then query.model = self.settings.model end
    end,
    describe = function(self, query)
      if self.settings.title == "" or query.subject or not is_lurking(self) then return end
      query.title, query.description = self.settings.title, ""
    end,
  },
}
