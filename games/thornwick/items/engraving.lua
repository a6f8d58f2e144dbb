-- Keys and their doors are named for the lock that a level has given them.

---@param self cairn.Self
---@param event cairn.Fields
local function describe(self, event)
  if self.state.title ~= "" then event.title = self.state.title end
end

cairn.system {
  name = "engraving",
  help = "Gives a key or a door the title that goes with its lock.",
  order = cairn.order.present,
  settings = {
    titles = {
      type = "list",
      help = "The first that fits is taken.",
      of = {
        type = "struct",
        fields = {
          lock = { type = "name", required = true, help = "The label that it is placed with." },
          depth = { type = "int32", min = 0, help = "On which floor; 0 for any." },
          title = { type = "name", required = true, help = "What it is then called." },
        },
      },
    },
  },
  state = { title = { type = "name", help = "What it is called, if one of the titles fitted." } },
  own = {
    placed = function(self, event)
      for _, each in ipairs(self.settings.titles) do
        if each.lock == event.label and (each.depth == 0 or each.depth == self:resource("run").depth) then
          self.state.title = each.title
          return
        end
      end
    end,
    describe = function(self, event)
      if not event.subject or event.subject == self.entity then describe(self, event) end
    end,
  },
  carried = {
    describe = function(self, event)
      if event.subject == self.entity then describe(self, event) end
    end,
  },
}
