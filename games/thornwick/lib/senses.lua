-- The questions that Thornwick's scripts keep asking. Each copes with an entity that is dead, or is nowhere.
local senses = {}

---@class thornwick.Point
---@field x number
---@field y number

---@param self cairn.Self
---@param entity cairn.Entity?
---@return thornwick.Point? position
---@return number facing Radians clockwise from east.
function senses.place_of(self, entity)
  local place = entity and self:ask(entity, "locate")
  if not (place and place.found) then return nil, 0 end
  return place.position, place.facing
end

---@param from thornwick.Point
---@param to thornwick.Point
---@return number metres
function senses.distance(from, to)
  local x, y = to.x - from.x, to.y - from.y
  return math.sqrt(x * x + y * y)
end

---@param from thornwick.Point
---@param to thornwick.Point
---@return number radians
function senses.bearing(from, to)
  return math.atan(to.y - from.y, to.x - from.x)
end

---@param from thornwick.Point
---@param bearing number Radians.
---@param metres number
---@return thornwick.Point
function senses.step(from, bearing, metres)
  return { x = from.x + math.cos(bearing) * metres, y = from.y + math.sin(bearing) * metres }
end

---@param bearing number Radians.
---@param length number
---@return thornwick.Point
function senses.vector(bearing, length)
  return senses.step({ x = 0, y = 0 }, bearing, length)
end

---@param bearing number Radians.
---@param facing number Radians.
---@param arc number Its whole width, in degrees.
---@return boolean
function senses.is_in_arc(bearing, facing, arc)
  return math.cos(bearing - facing) >= math.cos(math.rad(arc) / 2)
end

---@param self cairn.Self
---@param entity cairn.Entity?
---@return "calm"|"suspicious"|"alert"|"searching"
function senses.alertness(self, entity)
  local knows = self:ask(entity, "awareness")
  return knows and knows.alertness or "calm"
end

---@param self cairn.Self
---@return cairn.Entity?
function senses.player(self)
  local player = self:resource("player").entity
  return player and self:is_alive(player) and player or nil
end

---Shows the player a message, if there is a player and a message.
---@param self cairn.Self
---@param text string
---@param tone? "news"|"gain"|"warning"|"hint" A warning if left out.
function senses.tell(self, text, tone)
  local player = senses.player(self)
  if player and text ~= "" then self:send(player, "tell", { text = text, tone = tone or "warning" }) end
end

return senses
