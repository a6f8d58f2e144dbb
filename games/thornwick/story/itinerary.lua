-- The run's objectives, given in turn. No stage waits on anyone who could be killed or offended.

cairn.resource {
  name = "progress",
  help = "How far the story has got.",
  fields = { passed = { type = "map", key = "name", of = "bool", help = "The stages of the itinerary that are over." } },
}

---@param self cairn.Self
---@param _ cairn.Entity
---@param stage string
local function pass(self, _, stage) self:resource("progress").passed[stage] = true end

cairn.yarn_command { name = "pass", takes = { "string" }, run = pass }

local LOOKS_EVERY = 6 -- Frames.

---@param self cairn.Self
---@param stage cairn.Fields
---@param text string
local function give(self, stage, text)
  self.state.open[stage.id] = self.state.open[stage.id] or 0
  self:raise("objective", { id = stage.id, text = text, landmark = stage.landmark })
end

---@param self cairn.Self
---@param id string
---@param is_done boolean Otherwise it only leaves the journal.
local function close(self, id, is_done)
  self.state.open[id] = nil
  self:raise("objective", { id = id, is_done = is_done })
end

---@param self cairn.Self
---@return integer index That of the first stage on the player's floor, or 0.
local function first_stage_here(self)
  local run = self:resource("run")
  for index, stage in ipairs(self.settings.stages) do
    if stage.level == run.level and stage.depth == run.depth then return index end
  end
  return 0
end

---Each stage of the floor that the player is on, but for the last, is over once it has been passed or waited out.
---Whatever follows the farthest of those is due. One that was skipped stays open until the floor is left.
---@param self cairn.Self
local function review(self)
  local run, passed, open = self:resource("run"), self:resource("progress").passed, self.state.open
  ---@type cairn.Fields?
  local due
  local has_left = false
  for index, stage in ipairs(self.settings.stages) do
    local is_here = stage.level == run.level and stage.depth == run.depth
    local gives_up_in = open[stage.id] or 0
    if stage.found ~= "" and gives_up_in > 0 and self.frame >= gives_up_in then passed[stage.id] = true end
    if open[stage.id] and (passed[stage.id] or not is_here) then
      close(self, stage.id, passed[stage.id] or (stage.found == "" and index < first_stage_here(self)))
      has_left = has_left or not is_here
    end
    if is_here then due = not passed[stage.id] and (due or stage) or nil end
  end
  if due and not open[due.id] then give(self, due, due.text) end
  if not has_left then return end
  -- Whoever comes back to a floor is shown only the way on.
  for _, stage in ipairs(self.settings.stages) do
    if stage.found ~= "" then passed[stage.id] = true end
  end
end

cairn.system {
  name = "itinerary",
  help = "Gives the player each objective of the run as it falls due.",
  order = cairn.order.ability + 70,
  settings = {
    patience = { type = "float", default = 30, min = 0, max = 600, unit = "s", help = "How long a stage lasts once its landmark is found." },
    stages = {
      type = "list",
      help = "In order.",
      of = {
        type = "struct",
        fields = {
          id = { type = "name", required = true, help = "That of its objective, and what `<<pass>>` calls it." },
          text = { type = "name", required = true, help = "What the player should do." },
          level = { type = "name", refers_to = "levels", required = true, help = "Where it applies." },
          depth = { type = "int32", default = 1, min = 1, help = "On which floor." },
          landmark = { type = "name", refers_to = "landmarks", help = "What it points to." },
          found = { type = "name", help = "What to do on finding that. Without this, it lasts until the floor is left." },
        },
      },
    },
  },
  state = {
    open = { type = "map", key = "name", of = "int64", help = "The stages in the journal, with the frame in which each lapses, or 0." },
  },
  own = {
    discover = function(self, event)
      for _, stage in ipairs(self.settings.stages) do
        local is_fresh = (self.state.open[stage.id] or 0) == 0 and not self:resource("progress").passed[stage.id]
        if stage.landmark == event.landmark and stage.found ~= "" and is_fresh then
          self.state.open[stage.id] = self.frame + cairn.frames(self.settings.patience)
          give(self, stage, stage.found)
        end
      end
    end,
  },
  tick = function(self)
    if self.frame % LOOKS_EVERY == 1 then review(self) end
  end,
}
