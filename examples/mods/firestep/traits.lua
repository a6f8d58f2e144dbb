local fire = require("fire")

---@type cairn.Field
local ember = { type = "name", default = "ember", refers_to = "presets", help = "What it leaves." }

cairn.event { name = "footfall", help = "It is time for the next ember of a trail." }

cairn.system {
  name = "firestep",
  help = "Leaves a trail of embers behind each dodge.",
  order = cairn.order.animate + 50, -- Animation has by now cancelled the dodges that it refuses.
  settings = {
    ember = ember,
    count = { type = "uint32", default = 4, min = 1, max = 20, help = "Embers in a trail." },
    gap = { type = "float", default = 0.1, min = 0, max = 5, unit = "s", help = "Between them." },
  },
  own = {
    dodge = function(self, event)
      if event.move == "" then return end
      for step = 0, self.settings.count - 1 do
        self:defer(self.entity, 1 + cairn.frames(step * self.settings.gap), "footfall")
      end
    end,
    footfall = function(self)
      local here = self:ask(self.entity, "locate")
      if here and here.found then fire.light(self, self.settings.ember, here.position) end
    end,
  },
}

cairn.system {
  name = "volatile",
  help = "Bursts into a ring of embers on dying.",
  order = cairn.order.harm + 50,
  settings = {
    ember = ember,
    count = { type = "uint32", default = 6, min = 1, max = 20, help = "Embers in the ring." },
    radius = { type = "float", default = 1.2, min = 0, max = 20, unit = "m", help = "The ring's size." },
  },
  own = {
    died = function(self)
      local here, settings = self:ask(self.entity, "locate"), self.settings
      if not (here and here.found) then return end
      for i = 1, settings.count do
        local angle = 2 * math.pi * i / settings.count
        fire.light(self, settings.ember, {
          x = here.position.x + settings.radius * math.cos(angle),
          y = here.position.y + settings.radius * math.sin(angle),
        })
      end
    end,
  },
}
