#include "ui/menus/stage.h"

void cairn_menus_open(cairn_menus* menus, cairn_menu_screen screen)
{
    const bool is_within_settings =
        menus->screen == CAIRN_MENU_SETTINGS || menus->screen == CAIRN_MENU_CONTROLS;
    if (!is_within_settings) {
        menus->before_settings = menus->screen;
    }
    menus->focus_left[menus->screen] = menus->menu.focus;
    menus->screen = screen;
    menus->age = 0;
    menus->menu.focus = 0;
    menus->scroll = (cairn_scroll){0};
    menus->rebinding = (cairn_rebinding){0};
    menus->held_slider = 0;
}

cairn_wish cairn_menus_show(cairn_menus* menus, const cairn_menu_frame* frame)
{
    static void (*const screens[CAIRN_MENU_COUNT])(cairn_stage*) = {
        [CAIRN_MENU_TITLE] = cairn_show_title,
        [CAIRN_MENU_ABANDON] = cairn_show_abandon,
        [CAIRN_MENU_ADVENTURERS] = cairn_show_adventurers,
        [CAIRN_MENU_PAUSE] = cairn_show_pause,
        [CAIRN_MENU_SETTINGS] = cairn_show_settings,
        [CAIRN_MENU_CONTROLS] = cairn_show_controls,
        [CAIRN_MENU_END] = cairn_show_end,
    };
    if (menus->screen == CAIRN_MENU_NONE) {
        return CAIRN_WISH_NOTHING;
    }
    cairn_stage stage = {
        .menus = menus,
        .menu = &menus->menu,
        .page = frame->page,
        .game = frame->game,
        .registry = cairn_world_registry(cairn_game_world(frame->game)),
        .keys = frame->keys,
        .next = menus->screen,
    };
    menus->age += frame->seconds;
    cairn_menu_begin(stage.menu, stage.page, &frame->input);
    screens[menus->screen](&stage);
    cairn_menu_end(stage.menu);
    if (stage.next != menus->screen) {
        cairn_menus_open(menus, stage.next);
        menus->menu.focus = stage.goes_back ? menus->focus_left[stage.next] : 0;
    }
    return stage.wish;
}
