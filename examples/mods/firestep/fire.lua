-- Code that both traits share. Other files get this table from require("fire").
local fire = {}

---Lights an ember, which will not burn the entity that lit it.
---@param self cairn.Self
---@param preset string
---@param position cairn.Vec2
function fire.light(self, preset, position)
  local ember = self:spawn(preset)
  self:brief(ember, "teleport", { position = position, facing = math.random() * 2 * math.pi })
  self:brief(ember, "kindle", { maker = self.entity })
end

return fire
