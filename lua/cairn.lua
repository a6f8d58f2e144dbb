---@meta
-- Cairn's API, for the Lua language server. Add this folder to `workspace.library`; docs/lua.md says how.

---A handle. It can be compared, and used as a key. No entity is nil.
---@alias cairn.Entity integer

---@alias cairn.Vec2 { x: number, y: number } | [number, number]

---Fields by name. Those of an event, settings, state and resources can be used until the callback returns.
---@alias cairn.Fields table<string, any>

---@alias cairn.Layer "obstacles" | "colliders" | "bodies" | "lights" | "items" | "terrain" | "fixtures"

---@alias cairn.TypeName
---| "bool" | "int32" | "uint32" | "int64" | "float" | "double" | "name" | "entity" | "color"
---| "vec2" | "vec3" | "enum" | "struct" | "list" | "map"

---@class cairn.Type
---@field type cairn.TypeName
---@field choices? string[] For an enum. The first is the default.
---@field fields? table<string, cairn.Field | cairn.TypeName> For a struct.
---@field key? "name" | "entity" | "int64" For a map.
---@field of? cairn.Type | cairn.TypeName The items of a list, or the values of a map.

---@class cairn.Field: cairn.Type
---@field help? string
---@field default? number | boolean | string For a vector, one number for every part.
---@field min? number
---@field max? number
---@field unit? string Such as "m" or "s".
---@field refers_to? string For a name: the kind of content that defines it, such as "presets".
---@field required? boolean Content must give it.

---@class cairn.EventDef
---@field name string
---@field help? string
---@field fields? table<string, cairn.Field | cairn.TypeName>
---@field opens? integer Raised from this order or later, it waits for the next frame.
---@field closes? integer From this order on, it is read-only.
---@field optional? boolean It is no fault to raise it when no system listens.
---@field askable? boolean It can be asked as well as raised.

---@class cairn.ResourceDef
---@field name string
---@field help? string
---@field fields? table<string, cairn.Field | cairn.TypeName>

---@class cairn.GizmoLayerDef
---@field name string
---@field color? string For what is drawn without one: "#rrggbb" or "#rrggbbaa".

---@class cairn.Style
---@field layer? string A declared layer, or any system's name. Left out, this system's.
---@field color? string "#rrggbb" or "#rrggbbaa". Left out, the layer's.
---@field width? number Pixels in a picture that is 720 high: 2 if left out, and up to 32.
---@field seconds? number How long it stays after this frame, up to 3600.

---@class cairn.SlotDef
---@field capacity? integer The most that it holds. Left out, any number.
---@field relays? string[] The events that it passes on.
---@field relays_all? boolean

---@alias cairn.Handler fun(self: cairn.Self, event: cairn.Fields)

---@class cairn.SystemDef
---@field name string
---@field help? string
---@field order integer From 1 up. See `cairn.order`.
---@field settings? table<string, cairn.Field | cairn.TypeName> From presets. Read-only.
---@field state? table<string, cairn.Field | cairn.TypeName> Each instance's own. Saved and hashed.
---@field own? table<string, cairn.Handler> By event, for those sent to its entity.
---@field carried? table<string, cairn.Handler> By event, for those that a holder relays.
---@field slots? table<string, cairn.SlotDef>
---@field fleeting? boolean A change to its state alone does not make a level remember the entity.
---@field tick? fun(self: cairn.Self) Every frame, after the system's events.
---@field start? fun(self: cairn.Self) Once, when the instance is made.
---@field stop? fun(self: cairn.Self) Once, just before it is removed or destroyed.
---@field pause? fun(self: cairn.Self) Just before a live instance is muted, stowed or moved.
---@field attached? fun(self: cairn.Self) Once its entity is in a slot.
---@field detaching? fun(self: cairn.Self) Just before that ends, while the holder is still known.

---@alias cairn.KeyType "bool" | "integer" | "number" | "name" | "entity" | "vec2"
---@alias cairn.KeyValue boolean | number | string | cairn.Entity | { x: number, y: number }
---@alias cairn.LeafResult "success" | "failure" | "running" | boolean

---@class cairn.PortDef
---@field type cairn.KeyType
---@field help? string
---@field optional? boolean A node need not bind it.

---@class cairn.LeafDef
---@field name string
---@field help? string
---@field settings? table<string, cairn.Field | cairn.TypeName> From the node, which may take any from a key.
---@field state? table<string, cairn.Field | cairn.TypeName> Saved while it runs. No lists, maps, choices or colors.
---@field ports? table<string, cairn.PortDef | cairn.KeyType> The keys that it reads and writes.
---@field instant? boolean A condition: it has only `tick`, never runs on, and interrupts nothing.
---@field start? fun(self: cairn.Self) Just before its first tick.
---@field tick fun(self: cairn.Self): cairn.LeafResult
---@field abort? fun(self: cairn.Self) Once, if it is stopped while it runs.

---@class cairn.Hit
---@field entity cairn.Entity
---@field layer cairn.Layer
---@field distance number Metres to its edge, or along the ray.
---@field normal { x: number, y: number } Out of its shape.
---@field position { x: number, y: number } Its center.

---@alias cairn.PathStatus "complete" | "partial" | "unreachable" | "off_mesh" | "not_ready"

---@class cairn.PlaceOptions
---@field snap? number Metres that a point may be moved to bring it onto the mesh: 1 if left out.
---@field actor? cairn.Entity Who would walk, and so which doors are barred or dear. All are open if left out.

---@class cairn.PathOptions: cairn.PlaceOptions
---@field exact? boolean The very shortest path. Otherwise at most 1% longer.
---@field partial? boolean If the goal cannot be reached, go as near as possible.

---@class cairn.Path
---@field status cairn.PathStatus
---@field points { x: number, y: number }[] The start, each corner and the end. None unless complete or partial.
---@field length number Metres.

---@class cairn.Walk
---@field status cairn.PathStatus "complete" if it got there, and "partial" if a wall stopped it.
---@field point { x: number, y: number } Where it ended.
---@field normal { x: number, y: number } Of that wall, or zero.
---@field fraction number How much of the way it went, from 0 to 1.

---@alias cairn.YarnType "number"|"string"|"bool"
---@alias cairn.YarnValue number|string|boolean

---@class cairn.YarnCommandDef
---@field name string
---@field help? string
---@field takes? cairn.YarnType[] The type of each argument.
---@field run fun(self: cairn.Self, player: cairn.Entity, ...: cairn.YarnValue) `self.entity` is the partner.

---@class cairn.YarnFunctionDef
---@field name string
---@field help? string
---@field takes? cairn.YarnType[] The type of each argument.
---@field gives cairn.YarnType
---@field run fun(self: cairn.Self, player: cairn.Entity, ...: cairn.YarnValue): cairn.YarnValue It should only ask.

---The stages of a frame. A system goes at or between them.
---@class cairn.Order
---@field decide integer The player and the AI say what they want.
---@field ability integer Abilities fill in how it is done.
---@field animate integer Moves are played.
---@field walk integer
---@field protect integer Armor and the like soften damage.
---@field harm integer Damage is taken.
---@field collide integer
---@field place integer Positions change.
---@field present integer

---@class cairn
---@field order cairn.Order
---@field frame_seconds number The length of a frame.
cairn = {}

---Declares a type of event.
---@param def cairn.EventDef
function cairn.event(def) end

---Declares a system, which presets can then list.
---@param def cairn.SystemDef
function cairn.system(def) end

---Declares a leaf, which behavior trees can then name. What it raises or sends arrives in the next frame.
---@param def cairn.LeafDef
function cairn.leaf(def) end

---Declares a command, which Yarn files can then use. What it raises or sends arrives in the next frame.
---@param def cairn.YarnCommandDef
function cairn.yarn_command(def) end

---Declares a function, which Yarn files can then call.
---@param def cairn.YarnFunctionDef
function cairn.yarn_function(def) end

---Declares data that belongs to the world and to no entity.
---@param def cairn.ResourceDef
function cairn.resource(def) end

---Declares a layer of gizmos, which `cairn play --overlay` and F3 can show.
---@param def cairn.GizmoLayerDef
function cairn.gizmo_layer(def) end

---Whether a mod that this one needs, perhaps optionally, is loaded.
---@param id string
---@return boolean
function cairn.has_mod(id) end

---The nearest whole number of frames to a time.
---@param seconds number
---@return integer
function cairn.frames(seconds) end

---One instance of a system, while its callback runs.
---@class cairn.Self
---@field entity cairn.Entity
---@field settings cairn.Fields
---@field state cairn.Fields
---@field frame integer The first is 1.
---@field target cairn.Entity? Whom the event was sent to. In a `carried` handler, a holder.
---@field is_asked boolean It is answering an ask, and may change only the query.
local Self = {}

---Raises an event on this entity, for the systems after this one. Fields left out take their defaults.
---@param event string
---@param fields? cairn.Fields
function Self:raise(event, fields) end

---The same, on any entity.
---@param target cairn.Entity?
---@param event string
---@param fields? cairn.Fields
function Self:send(target, event, fields) end

---Sends an event that arrives later, and passes through the whole stack.
---@param target cairn.Entity?
---@param frames integer 1 or more.
---@param event string
---@param fields? cairn.Fields
function Self:defer(target, frames, event, fields) end

---Stops the remaining deliveries of the event being handled.
---@param reason? string For `cairn why`.
function Self:cancel(reason) end

---Runs a query down an entity's stack at once.
---@param target cairn.Entity?
---@param event string
---@param fields? cairn.Fields
---@return cairn.Fields? answer Nil if it was cancelled, or the entity is dead.
function Self:ask(target, event, fields) end

---In a leaf: the value of the key that is bound to a port.
---@param port string
---@return cairn.KeyValue? value Nil if it is unset.
function Self:read(port) end

---In a leaf: sets the key that is bound to a port.
---@param port string
---@param value cairn.KeyValue? Nil unsets it.
function Self:write(port, value) end

---Makes an entity at the end of the frame. The handle can be used at once.
---@param preset? string
---@return cairn.Entity
function Self:spawn(preset) end

---Gives a new entity an event before any of its systems starts.
---@param entity cairn.Entity?
---@param event string
---@param fields? cairn.Fields
function Self:brief(entity, event, fields) end

---Destroys an entity and all that it holds, at the end of the frame.
---@param entity cairn.Entity?
function Self:destroy(entity) end

---Puts a loose item in a slot.
---@param item cairn.Entity?
---@param holder cairn.Entity?
---@param slot string
function Self:attach(item, holder, slot) end

---@param item cairn.Entity?
---@param holder cairn.Entity?
function Self:detach(item, holder) end

---Takes out whatever a holder has by the end of the frame.
---@param holder cairn.Entity?
function Self:detach_all(holder) end

---Gives an entity a system, which stays while any grant does.
---@param entity cairn.Entity?
---@param system string
---@param preset? string Whose settings to use.
---@param source? cairn.Entity | string Left out, this instance's entity.
function Self:grant(entity, system, preset, source) end

---Takes back the oldest grant from a source.
---@param entity cairn.Entity?
---@param system string
---@param source? cairn.Entity | string Left out, this instance's entity.
function Self:revoke(entity, system, source) end

---This instance's grants, oldest first, each with its source. Of those with the same preset, only the oldest.
---@return {settings: any, entity: cairn.Entity?, name: string?}[]
function Self:grants() end

---Makes a system part of an entity's own nature.
---@param entity cairn.Entity?
---@param system string
---@param preset? string Whose settings to use.
function Self:add_system(entity, system, preset) end

---Removes a system, whatever grants it.
---@param entity cairn.Entity?
---@param system string
function Self:remove_system(entity, system) end

---Moves a system with its state.
---@param from cairn.Entity?
---@param to cairn.Entity?
---@param system string
function Self:move_system(from, to, system) end

---Silences a system, and keeps its state. Each mute needs its own unmute.
---@param entity cairn.Entity?
---@param system string
function Self:mute(entity, system) end

---@param entity cairn.Entity?
---@param system string
function Self:unmute(entity, system) end

---@param entity cairn.Entity?
---@param system string
---@return boolean
function Self:has_system(entity, system) end

---@param entity cairn.Entity?
---@return boolean
function Self:is_alive(entity) end

---@param entity cairn.Entity?
---@return string preset What it was spawned from, or "".
function Self:preset_of(entity) end

---@param item cairn.Entity?
---@return cairn.Entity? holder
---@return string slot
function Self:holder_of(item) end

---@param holder cairn.Entity?
---@return cairn.Entity[] items In the order attached.
function Self:items_of(holder) end

---What content defines, such as `self:definition("moves", "roll")`. Read-only.
---@param kind string
---@param id string
---@return cairn.Fields?
function Self:definition(kind, id) end

---A resource of the world. The engine's own are read-only.
---@param name string
---@return cairn.Fields
function Self:resource(name) end

---Other entities' shapes within a radius, nearest first.
---@param point cairn.Vec2
---@param radius number Metres.
---@param layers cairn.Layer | cairn.Layer[]
---@param count? integer The most to find: 16 if left out, and up to 256.
---@return cairn.Hit[]
function Self:nearest(point, radius, layers, count) end

---The first shape of another entity on the way.
---@param from cairn.Vec2
---@param to cairn.Vec2
---@param layers cairn.Layer | cairn.Layer[]
---@return cairn.Hit?
function Self:ray(from, to, layers) end

---The shortest way round the obstacles.
---@param from cairn.Vec2
---@param to cairn.Vec2
---@param radius number Of the walker: up to 8 metres.
---@param options? cairn.PathOptions
---@return cairn.Path
function Self:find_path(from, to, radius, options) end

---Walks straight until the goal or a wall.
---@param from cairn.Vec2
---@param to cairn.Vec2
---@param radius number Of the walker.
---@param options? cairn.PlaceOptions
---@return cairn.Walk
function Self:walk_ray(from, to, radius, options) end

---The nearest point where a walker can stand.
---@param point cairn.Vec2
---@param range number Metres to look.
---@param radius number Of the walker.
---@return { x: number, y: number }? nearest
---@return cairn.PathStatus? cause If there is none.
function Self:nearest_point(point, range, radius) end

---A random point within range that a walker can get to. It follows the world's seed.
---@param point cairn.Vec2
---@param range number Metres.
---@param radius number Of the walker.
---@param options? cairn.PlaceOptions
---@return { x: number, y: number }? picked
---@return cairn.PathStatus? cause If there is none.
function Self:random_point(point, range, radius, options) end

---How plainly one entity sees another, counting range, cone, obstacles, light and concealment.
---@param viewer cairn.Entity?
---@param target cairn.Entity?
---@return number visibility From 0, not at all, to 1.
function Self:visibility(viewer, target) end

---Whether no obstacle of a height or more stands between two points, within 100 metres.
---@param from cairn.Vec2
---@param to cairn.Vec2
---@param height number Metres.
---@return boolean
function Self:has_line_of_sight(from, to, height) end

---The level's own light at a point, and that of each lamp that sees it.
---@param point cairn.Vec2
---@return number light From 0, none, to 1, full.
function Self:light_at(point) end

---What the player knew of the ground at a point, as the last frame ended.
---@param point cairn.Vec2
---@return "unseen"|"remembered"|"visible"
function Self:fog_at(point) end

---Whether the player saw an entity, or the one that holds it, as the last frame ended.
---@param entity cairn.Entity?
---@return boolean
function Self:player_sees(entity) end

---Draws a debug line on the ground. It shows while its layer does, and is no part of the state.
---@param from cairn.Vec2
---@param to cairn.Vec2
---@param style? cairn.Style | string A string is a color.
function Self:draw_line(from, to, style) end

---The same, with a head at `to`.
---@param from cairn.Vec2
---@param to cairn.Vec2
---@param style? cairn.Style | string
function Self:draw_arrow(from, to, style) end

---@param center cairn.Vec2
---@param radius number Metres.
---@param style? cairn.Style | string
function Self:draw_circle(center, radius, style) end

---Writes one line of up to 63 bytes, just above a point.
---@param position cairn.Vec2
---@param text any As `tostring` gives it.
---@param style? cairn.Style | string
function Self:draw_label(position, text, style) end

---The value of a variable of the Yarn files.
---@param name string With its `$`.
---@return cairn.YarnValue
function Self:variable(name) end

---Sets one, to a value of its own type.
---@param name string With its `$`.
---@param value cairn.YarnValue
function Self:set_variable(name, value) end
