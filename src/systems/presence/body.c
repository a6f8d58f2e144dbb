#include "systems/standard.h"
#include "systems/surroundings.h"

CAIRN_STRUCT(body_settings, (cairn_name, model, "What to draw.", .refers_to = "models"),
             (cairn_name, rig, "Its sockets and clips. By default, the rig with the model's id, if any.",
              .refers_to = "rigs"),
             (float, scale, "How much larger to draw it. This does not change its footprint.", .initial = 1,
              CAIRN_RANGE(0.001, 1000)));

CAIRN_ON(cairn_appearance_query, show_model)
{
    const body_settings* settings = self->settings;
    event->model = settings->model;
    event->rig = settings->rig;
    event->scale *= settings->scale;
}

static void come_into_view(cairn_self* self)
{
    cairn_occupy(self, CAIRN_LAYER_BODIES, (cairn_shape){0});
}

static void go_out_of_view(cairn_self* self)
{
    cairn_vacate(self, CAIRN_LAYER_BODIES);
}

const cairn_system_def cairn_body_system = {
    .name = "body",
    .help = "Gives the entity a model.",
    .order = CAIRN_ORDER_PRESENT,
    .settings = CAIRN_TYPE(body_settings),
    .own = CAIRN_HANDLERS(&show_model),
    .enter = come_into_view,
    .leave = go_out_of_view,
};
