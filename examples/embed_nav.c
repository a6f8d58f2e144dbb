// Navigation on its own. Link it with cairn::nav.
//
// A wall with a locked door crosses a yard. A guard has the key, and a hound must go round, until a cart is
// pushed into the gap.
#include <cairn/nav.h>

#include <stdio.h>

enum {
    DOOR = 1, // Our id for the gate.
    CART = 2, // And for a loose shape.
};

typedef struct walker {
    const char* name;
    bool has_key;
} walker;

static bool may_pass(void* context, uint64_t gate, float* extra_cost)
{
    const walker* who = context;
    *extra_cost = 2; // Unlocking takes as long as walking two metres.
    return gate != DOOR || who->has_key;
}

static bool build_yard(cairn_navmesh* mesh)
{
    const cairn_nav_shape shapes[] = {
        {.form = CAIRN_NAV_BOX, .position = {8, 1}, .half_size = {0.25F, 2}},
        {.form = CAIRN_NAV_BOX, .position = {8, 9}, .half_size = {0.25F, 4}},
        {.form = CAIRN_NAV_BOX,
         .position = {8, 4},
         .half_size = {0.25F, 1},
         .role = CAIRN_NAV_GATE,
         .gate = DOOR},
        {.form = CAIRN_NAV_CIRCLE, .position = {11, 4.5F}, .radius = 0.6F},
    };
    return cairn_navmesh_place_tile(mesh, (cairn_nav_cell){0, 0}, shapes, CAIRN_COUNT_OF(shapes)) ==
               CAIRN_NAV_NO_ERROR &&
           cairn_navmesh_update(mesh) == CAIRN_NAV_NO_ERROR;
}

static bool push_cart(cairn_navmesh* mesh)
{
    const cairn_nav_shape cart = {
        .form = CAIRN_NAV_BOX, .position = {8, 14.5F}, .half_size = {1.5F, 0.8F}, .facing = 1.3F};
    return cairn_navmesh_put_shape(mesh, CART, &cart) == CAIRN_NAV_NO_ERROR &&
           cairn_navmesh_update(mesh) == CAIRN_NAV_NO_ERROR;
}

static bool cross_yard(cairn_nav_query* query, const cairn_navmesh* mesh, walker who)
{
    const cairn_nav_filter filter = {.may_pass = may_pass, .context = &who};
    const cairn_path_request request = {
        .start = {2, 4}, .goal = {14, 4}, .filter = &filter, .snap = 0.5F, .allows_partial = true};
    cairn_path path;
    if (cairn_nav_find_path(query, mesh, &request, &path) != CAIRN_OK) {
        return false;
    }
    printf("%s: %s, %ld m", who.name, cairn_path_status_text(path.status), lround(path.length));
    for (uint32_t i = 0; i < path.gate_count; i++) {
        printf(", a door after %ld m", lroundf(path.gates[i].distance));
    }
    printf("\n");
    return true;
}

int main(void)
{
    const walker guard = {"guard", true};
    const walker hound = {"hound", false};
    const cairn_navmesh_def def = cairn_navmesh_defaults();
    cairn_navmesh* mesh = NULL;
    cairn_nav_query* query = cairn_nav_query_create(&(cairn_nav_query_def){.allocator = def.allocator});
    const bool worked = query != NULL && cairn_navmesh_create(&def, &mesh) == CAIRN_NAV_NO_ERROR &&
                        build_yard(mesh) && cross_yard(query, mesh, guard) &&
                        cross_yard(query, mesh, hound) && push_cart(mesh) && cross_yard(query, mesh, hound);
    cairn_navmesh_destroy(mesh);
    cairn_nav_query_destroy(query);
    return worked ? 0 : 1;
}
