// The ui's public face, and where the parts of the HUD go.

#include "ui/ui.h"
#include "ui/state.h"

// Points.
static const float card_width = 300;
static const float belt_height = 72;
static const float least_hint_width = 480;
static const float status_width = 220;
static const float objective_width = 300;

static const uint64_t frames_after_talk = CAIRN_FRAMES_PER_SECOND / 2;

// In a smaller picture, the card would hide the player.
static const cairn_vec2 least_room_for_card = {720, 400};

cairn_ui* cairn_ui_create(cairn_allocator allocator)
{
    cairn_ui* ui = cairn_allocate(allocator, sizeof *ui);
    if (ui != NULL) {
        cairn_page_prepare(&ui->page, allocator);
    }
    return ui;
}

void cairn_ui_destroy(cairn_ui* ui)
{
    if (ui == NULL) {
        return;
    }
    const cairn_allocator allocator = ui->page.allocator;
    CAIRN_ARRAY_FREE(allocator, &ui->belongings.all);
    cairn_chart_free(&ui->screens.charted.chart);
    cairn_page_free(&ui->page);
    cairn_free(allocator, ui, sizeof *ui);
}

void cairn_ui_begin(cairn_ui* ui, uint32_t width, uint32_t height)
{
    cairn_page_begin(&ui->page, width, height);
}

void cairn_ui_set_text_size(cairn_ui* ui, float size)
{
    ui->page.text_size = size;
}

cairn_status cairn_ui_use_fonts(cairn_ui* ui, const cairn_registry* registry, cairn_report* report)
{
    return cairn_page_use_fonts(&ui->page, registry, report);
}

void cairn_translate_key_names(const cairn_registry* registry, cairn_key_names* keys)
{
    for (cairn_command command = 0; command < CAIRN_COMMAND_COUNT; command++) {
        const char* words = cairn_words_find(registry, cairn_name_of(keys->names[command]));
        if (words != NULL) {
            cairn_words_fill(keys->names[command], CAIRN_KEY_NAME_SIZE, words, NULL);
        }
    }
}

// Returns whether there are any.
static bool list_belongings(cairn_ui* ui, const cairn_viewer* viewer)
{
    ui->page.failed = !cairn_belongings_list(&ui->belongings, ui->page.allocator, viewer) || ui->page.failed;
    return ui->belongings.all.count > 0;
}

// In a fight with a boss, its bar has the top to itself.
static void add_top(cairn_page* page, const cairn_viewer* viewer, const cairn_key_names* keys)
{
    cairn_box room = cairn_inset(page->bounds, CAIRN_UI_MARGIN);
    const cairn_box middle = cairn_centered(room, room.width - 2 * status_width, room.height);
    if (!cairn_hud_boss(page, middle, viewer)) {
        cairn_hud_objective(page, cairn_cut_right(&room, cairn_min(objective_width, room.width / 2)), viewer,
                            keys);
    }
    cairn_hud_banner(page, middle, viewer);
}

void cairn_ui_hud(cairn_ui* ui, cairn_world* world, const cairn_key_names* keys)
{
    const cairn_viewer viewer = cairn_viewer_of(world);
    if (cairn_entity_is_null(viewer.player)) {
        return;
    }
    cairn_page* page = &ui->page;
    cairn_box room = cairn_inset(page->bounds, CAIRN_UI_MARGIN);
    cairn_box beside_card = page->bounds;
    if (list_belongings(ui, &viewer)) {
        if (room.width >= least_room_for_card.x && room.height >= least_room_for_card.y) {
            const cairn_box card = cairn_cut_right(&room, card_width);
            if (cairn_belongings_have_selection(&ui->belongings)) {
                cairn_hud_card(page, card, &viewer, ui->belongings.selected, keys);
            }
            cairn_cut_right(&room, CAIRN_UI_PADDING);
            beside_card = room;
        }
        cairn_hud_belt(page, cairn_cut_bottom(&room, belt_height), &viewer, &ui->belongings);
    }
    // A hint is in the middle of the picture if it has room there, and else beside the card.
    const float aside = page->bounds.width - room.width - 2 * CAIRN_UI_MARGIN;
    cairn_box middle = room;
    cairn_cut_left(&middle, room.width - aside >= least_hint_width ? aside : 0);
    cairn_cut_bottom(&room, cairn_hud_hints(page, middle, &viewer, keys) + CAIRN_UI_GAP);
    cairn_cut_top(&room, cairn_hud_status(page, room, &viewer) + CAIRN_UI_GAP);
    const cairn_box prompt = cairn_hud_prompt(page, beside_card, &viewer, keys);
    cairn_hud_news(page, room, prompt, &viewer, keys);
    add_top(page, &viewer, keys);
}

void cairn_ui_notice(cairn_ui* ui, const char* text, bool is_error)
{
    if (*text != '\0') {
        cairn_page_notice(&ui->page, text, is_error);
    }
}

void cairn_ui_hint(cairn_ui* ui, const char* text)
{
    if (*text != '\0') {
        cairn_page_hint(&ui->page, text);
    }
}

cairn_status cairn_ui_end(cairn_ui* ui, cairn_marks* marks)
{
    return cairn_page_end(&ui->page, marks);
}

void cairn_ui_select(cairn_ui* ui, cairn_world* world, uint32_t number, int32_t steps)
{
    const cairn_viewer viewer = cairn_viewer_of(world);
    if (list_belongings(ui, &viewer)) {
        cairn_belongings_select(&ui->belongings, number, steps);
    }
}

// The key that takes does the obvious thing to a fixture that is nearer, and the other key its other verb.
static void choose_verb(const cairn_viewer* viewer, cairn_input* input)
{
    const cairn_prospect_query fixture = cairn_fixture_in_reach(viewer);
    if (input->deed == CAIRN_DEED_TAKE && !cairn_entity_is_null(fixture.target)) {
        input->deed = CAIRN_DEED_NONE;
        input->interact = true;
    } else if (input->interact && cairn_name_is_empty(input->verb)) {
        input->verb = fixture.other_verb;
        input->interact = !cairn_name_is_empty(input->verb);
    }
}

void cairn_ui_complete_deed(cairn_ui* ui, cairn_world* world, cairn_input* input)
{
    const cairn_viewer viewer = cairn_viewer_of(world);
    // The key that takes also goes on in a conversation, and is often pressed once too often.
    if (ui->screens.talked_in > 0 && cairn_world_frame(world) - ui->screens.talked_in < frames_after_talk &&
        input->deed == CAIRN_DEED_TAKE) {
        input->deed = CAIRN_DEED_NONE;
    }
    if (input->deed == CAIRN_DEED_TAKE || input->interact) {
        choose_verb(&viewer, input);
    }
    if (input->deed == CAIRN_DEED_NONE) {
        return;
    }
    cairn_belongings* list = &ui->belongings;
    list_belongings(ui, &viewer);
    if (input->deed == CAIRN_DEED_TAKE) {
        input->item = cairn_item_in_reach(&viewer);
        if (!cairn_entity_is_null(input->item)) {
            list->selected = input->item;
            list->is_held_to = false;
        }
    } else if (cairn_belongings_have_selection(list)) {
        input->item = list->selected;
        list->is_held_to = input->deed == CAIRN_DEED_USE || input->deed == CAIRN_DEED_THROW;
    }
}
