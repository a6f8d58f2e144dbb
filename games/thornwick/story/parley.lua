local senses = require("lib.senses")

cairn.system {
  name = "parley",
  help = "The first time that the entity is roused by the player, it has a word with them, unless they have hurt it.",
  order = cairn.order.decide - 10, -- Before its tree can begin a fight.
  settings = {
    if_any = { type = "list", of = "name", help = "Yarn variables, one of which must be true; or none, for no condition." },
  },
  state = { has_spoken = { type = "bool", help = "It has had its word, or has lost the wish to." } },
  own = {
    damage = function(self, event)
      if event.attacker == senses.player(self) then self.state.has_spoken = true end
    end,
    parted = function(self) self.state.has_spoken = true end,
  },
  tick = function(self)
    if self.state.has_spoken or self:has_system(self.entity, "attentive") then return end
    local knows = self:ask(self.entity, "awareness")
    if not (knows and knows.alertness == "alert" and knows.sees_foe and knows.foe == senses.player(self)) then return end
    local is_willing = #self.settings.if_any == 0
    for _, variable in ipairs(self.settings.if_any) do
      is_willing = is_willing or self:variable(variable) == true
    end
    if is_willing then self:raise("converse", {}) end
  end,
}
