// Systems written in Lua 5.4. docs/lua.md describes what a script can do.
//
//     cairn_scripts* scripts = cairn_scripts_create(&(cairn_scripts_def){.registry = registry});
//     cairn_content_read_folder(content, "my_game");
//     cairn_scripts_load(scripts, content, &report);
//     cairn_content_resolve(content, &report);
//
// Each game or mod has a Lua state of its own, which holds nothing that lasts. Worlds on any threads can
// share the scripts as they share the registry: one thread at a time runs Lua, and the others wait.
#ifndef CAIRN_SRC_SCRIPT_SCRIPT_H
#define CAIRN_SRC_SCRIPT_SCRIPT_H

#include <cairn/base/gizmo.h>
#include <cairn/content.h>
#include <cairn/dialogue/program.h>
#include <cairn/nav/path.h>

typedef struct cairn_scripts cairn_scripts;

/// A name for an order, which scripts read as `cairn.order.NAME`.
typedef struct cairn_script_stage {
    const char* name;
    int32_t order;
} cairn_script_stage;

/// Takes a line that a script printed. The texts are valid during the call, and `text` is as the script
/// wrote it, so escape it for where it goes.
typedef void cairn_script_printer(void* context, const char* mod, cairn_place place, const char* text);

/// Takes what a script drew, which is to stay for so many seconds. The texts are valid during the call.
typedef void cairn_script_drawer(const cairn_self* self, const char* layer, const cairn_gizmo* gizmo,
                                 float seconds);

/// Only `registry` is needed. What the pointers lead to must outlive the scripts.
typedef struct cairn_scripts_def {
    /// Called under the scripts' lock, but not under a world's. Give a world with several threads another
    /// allocator, or one that is safe on several.
    cairn_allocator allocator;
    cairn_registry* registry; ///< Add the events and systems written in C before any script runs.

    const cairn_resource_def* space; ///< A cache that is a cairn_space. Without it, scripts cannot query one.
    const char* const* layers;       ///< The name of each of its layers, from layer 0.
    uint32_t layer_count;

    /// Gives the world's mesh for agents of a radius, up to date, or null when out of memory. Without it,
    /// scripts cannot find paths.
    const cairn_navmesh* (*navmesh)(cairn_self* self, float radius);
    float widest_agent; ///< The largest such radius, in metres.
    /// The metres that a gate of that mesh costs an actor, or INFINITY if it is barred. Without it, all are
    /// open.
    float (*toll)(cairn_self* self, cairn_entity actor, uint64_t gate);

    /// The questions of cairn/systems/sight.h. Without all three, scripts cannot ask them.
    float (*visibility)(cairn_self* self, cairn_entity viewer, cairn_entity target);
    bool (*has_line_of_sight)(cairn_self* self, cairn_vec2 from, cairn_vec2 to, float height);
    float (*light_at)(cairn_self* self, cairn_vec2 point);

    /// Those of cairn/game/fog.h. `fog_at` gives a static word for the state. Scripts need both.
    const char* (*fog_at)(cairn_self* self, cairn_vec2 point);
    bool (*player_sees)(cairn_self* self, cairn_entity entity);

    /// Those of cairn/systems/conversation.h. Scripts need both.
    cairn_status (*get_variable)(cairn_self* self, const char* name, cairn_dialogue_value* value);
    cairn_status (*set_variable)(cairn_self* self, const char* name, cairn_dialogue_value value);

    cairn_script_drawer* draw; ///< Null drops what scripts draw.

    const cairn_script_stage* stages;
    uint32_t stage_count;

    cairn_script_printer* print; ///< Null drops what scripts print.
    void* print_context;
} cairn_scripts_def;

/// Returns null when out of memory.
cairn_scripts* cairn_scripts_create(const cairn_scripts_def* def);

/// The scripts own the defs that they registered, so destroy them after the registry's last use. The registry
/// itself may be destroyed before or after. Null is ignored.
void cairn_scripts_destroy(cairn_scripts* scripts);

/// Runs the Lua files of every package in load order, and registers the events, systems and resources that
/// they declare. Call it once, when the content has been read, has all its kinds, and is not yet resolved.
/// Reports every fault with its mod, file and line. The texts are copied, so the content may go first.
/// It adds a check of presets to the content: that the defaults which they take from Lua name real things.
CAIRN_MUST_USE cairn_status cairn_scripts_load(cairn_scripts* scripts, cairn_content* content,
                                               cairn_report* report);

/// The same for a mod of one file, which needs every mod that was loaded before it. `text` is UTF-8.
CAIRN_MUST_USE cairn_status cairn_scripts_load_text(cairn_scripts* scripts, const char* mod, const char* file,
                                                    const char* text, cairn_report* report);

/// How many Lua files there are.
uint32_t cairn_scripts_file_count(const cairn_scripts* scripts);

/// Throws away each Lua state that has been used, and runs its files again, registering nothing anew. Call it
/// between frames. It changes no world's future unless a script keeps data outside its declared fields. It
/// can fail only for want of memory; the systems of a mod that has no state then report a fault and do
/// nothing.
CAIRN_MUST_USE cairn_status cairn_scripts_rebuild(cairn_scripts* scripts, cairn_report* report);

#endif
