// A chart, in ink on parchment. Lengths are in points.
#ifndef CAIRN_SRC_UI_SCREENS_CHART_H
#define CAIRN_SRC_UI_SCREENS_CHART_H

#include "game/chart.h"
#include "ui/hud/hud.h"

#define CAIRN_CHART_INK ((cairn_color){54, 38, 28, 255})
#define CAIRN_CHART_RED ((cairn_color){160, 40, 32, 255})
#define CAIRN_CHART_PAPER ((cairn_color){233, 218, 182, 255})

/// Where a chart lies on the page.
typedef struct cairn_plot {
    cairn_page* page;
    const cairn_world* world;
    cairn_box box;     ///< Nothing is drawn outside it.
    cairn_vec2 middle; ///< Metres.
    float zoom;        ///< Points to a metre.
} cairn_plot;

CAIRN_INLINE cairn_vec2 cairn_plot_point(const cairn_plot* plot, cairn_vec2 metres)
{
    return cairn_vec2_add(cairn_middle_of(plot->box),
                          cairn_vec2_scale(cairn_vec2_subtract(metres, plot->middle), plot->zoom));
}

void cairn_plot_chart(const cairn_plot* plot, const cairn_chart* chart);

#endif
