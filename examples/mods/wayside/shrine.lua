---One gift for the body, one for the senses and one for the mind: the first of each that the player lacks.
local shelves = { { "brawny", "fleet" }, { "keen_eyed", "night_eyed" }, { "iron_willed" } }

---@param self cairn.Self
---@param player cairn.Entity
---@param effect string
---@return boolean
local function is_wanted(self, player, effect)
  for _, condition in ipairs(self:ask(player, "conditions").conditions) do
    if condition.effect == effect then return false end
  end
  return effect ~= ""
end

cairn.yarn_function { name = "is_wanted", takes = { "string" }, gives = "bool", run = is_wanted }

cairn.yarn_command {
  name = "lay_out_gifts",
  run = function(self, player)
    for number, shelf in ipairs(shelves) do
      for _, effect in ipairs(shelf) do
        if self:variable("$my_gift_" .. number) == "" and is_wanted(self, player, effect) then
          self:set_variable("$my_gift_" .. number, effect)
        end
      end
    end
  end,
}
