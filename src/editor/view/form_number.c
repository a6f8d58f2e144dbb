// Numbers and vectors. A number is a text field, which turns into a drag if it is pulled sideways. It is read
// and written here and not by the gui, so that no locale has a say.
#include "editor/view/form_row.h"

#include "base/number.h"
#include "base/value.h"

#include <float.h>

static const double pixels_to_span = 200; // A drag this long crosses a range, or doubles a number.
static const double least_span = 0.1;
static const double slowest_whole = 0.1;
static const double fine = 0.1; // With Shift.
static const double ten = 10;
static const double widest_barred = 32; // A wider range is a guard against mistakes, and no scale.
static const float inset = 0.4F;        // Ems.
static const float bar_height = 2;

// A number on its way in.
typedef struct entered {
    const char* text; // Null if there is none.
    bool is_final;
} entered;

static double round_to_power(double number, double power)
{
    const double scale = pow(ten, fabs(power));
    return (power < 0 ? round(number * scale) / scale : round(number / scale) * scale) + 0.0;
}

const char* cairn_number_as_text(cairn_sheet* sheet, const cairn_type* type, const void* value)
{
    // What was worked out may be a hair from the number that people would write.
    const double number = cairn_value_get_number(type, value);
    const bool is_single = type->form == CAIRN_FORM_FLOAT;
    if ((is_single || type->form == CAIRN_FORM_DOUBLE) && isnormal(number) && floor(number) != number) {
        const double digits = is_single ? FLT_DIG : DBL_DIG;
        const double tidy = round_to_power(number, floor(log10(fabs(number))) + 1 - digits);
        if (fabs(tidy - number) <= 2 * fabs(number) * (is_single ? (double)FLT_EPSILON : DBL_EPSILON)) {
            return cairn_sheet_format(sheet, "%s", cairn_format_double(tidy).text);
        }
    }
    cairn_text text = cairn_sheet_text(sheet);
    cairn_text_add_value(&text, type, value, NULL);
    return cairn_text_string(&text);
}

static const char* describe(cairn_sheet* sheet, cairn_range range, const char* unit)
{
    const cairn_number_text low = cairn_format_double(range.low);
    const cairn_number_text high = cairn_format_double(range.high);
    const char* ending = unit != NULL ? cairn_sheet_format(sheet, " %s", unit) : "";
    if (isinf(range.high) || isinf(range.low)) {
        return cairn_sheet_format(sheet, "at %s %s%s", isinf(range.high) ? "least" : "most",
                                  isinf(range.high) ? low.text : high.text, ending);
    }
    return cairn_sheet_format(sheet, "from %s to %s%s", low.text, high.text, ending);
}

const char* cairn_describe_range(cairn_sheet* sheet, const cairn_field* field)
{
    return describe(sheet, field->range, field->unit);
}

static bool is_whole(const cairn_type* type)
{
    return type->form != CAIRN_FORM_FLOAT && type->form != CAIRN_FORM_DOUBLE;
}

static cairn_range range_of(const cairn_row* row)
{
    cairn_range range =
        row->field->range.bounded ? row->field->range : (cairn_range){true, -HUGE_VAL, HUGE_VAL};
    range.low = row->type->form == CAIRN_FORM_UINT32 ? fmax(range.low, 0) : range.low;
    return range;
}

// Typing.

// Takes spaces around it, its unit after it, and a decimal comma unless that could part thousands.
static const char* tidy_typed(cairn_sheet* sheet, const char* typed, const char* unit)
{
    typed += strspn(typed, " \t");
    char* text = cairn_arena_copy_text(&sheet->arena, typed, strlen(typed));
    if (text == NULL) {
        return "";
    }
    const size_t length = strspn(text, "+-0123456789.,eE");
    const char* rest = text + length + strspn(text + length, " \t");
    if (*rest == '\0' || (unit != NULL && strcmp(rest, unit) == 0)) {
        text[length] = '\0';
    }
    char* comma = strchr(text, ',');
    if (comma != NULL && (strlen(comma + 1) != 3 || text[strspn(text, "+-")] == '0')) {
        *comma = '.';
    }
    return text;
}

static const char* read_typed(cairn_sheet* sheet, const cairn_row* row, const char* typed)
{
    const char* text = tidy_typed(sheet, typed, row->field->unit);
    double number = 0;
    if (!cairn_parse_double(text, &number)) {
        cairn_row_note(sheet, row, "That was not entered: write a number, such as 1.5 or 1000.");
        return NULL;
    }
    const cairn_range range = range_of(row);
    const double rounded = is_whole(row->type) ? round(number) : number;
    const double allowed = fmin(fmax(rounded, range.low), range.high) + 0.0;
    const char* spelled = cairn_sheet_format(sheet, "%s", cairn_format_double(allowed).text);
    int64_t exact = 0;
    if (row->type->form == CAIRN_FORM_INT64 && allowed == number && cairn_parse_int64(text, &exact)) {
        return cairn_number_as_text(sheet, row->type, &exact);
    }
    cairn_scalar trial = {0};
    if (!cairn_value_set_number(row->type, &trial, allowed)) {
        cairn_row_note(sheet, row, "That was not entered: it is too far from zero.");
        return NULL;
    }
    if (allowed != number) {
        const char* rule = allowed != rounded ? describe(sheet, range, row->field->unit) : "a whole number";
        cairn_row_note(sheet, row,
                       cairn_sheet_format(sheet, "It must be %s, so it is now %s.", rule, spelled));
    }
    return spelled;
}

// "*1.5" builds on what is inherited. False if the text is not of that shape.
static bool ask_for_factor(cairn_sheet* sheet, const cairn_row* row, const char* typed)
{
    double factor = 0;
    if (sheet->editor == NULL || row->role == CAIRN_ROW_ITEM || *typed != '*' ||
        !cairn_parse_double(tidy_typed(sheet, typed + 1, NULL), &factor)) {
        return false;
    }
    const char* yaml = cairn_sheet_format(sheet, "{times: %s}", cairn_format_double(factor).text);
    cairn_sheet_ask(
        sheet,
        (cairn_form_edit){.spot = row->spot, .text = yaml, .title = cairn_step_title(sheet, "Scale", row)});
    return true;
}

// Dragging.

static double dragged_number(const cairn_sheet* sheet, const cairn_row* row)
{
    const double from = sheet->memory->drag.from;
    const cairn_range range = range_of(row);
    const double usual = fmax(from != 0 ? fabs(from) : 2, least_span);
    const double span = range.high - range.low <= ten * usual ? range.high - range.low : 2 * usual;
    const double speed =
        fmax(span / pixels_to_span, is_whole(row->type) ? slowest_whole : (double)FLT_EPSILON);
    const double power = floor(log10(2 * speed)) - (cairn_gui_input_of(sheet->gui).shift ? 1 : 0);
    const double number = round_to_power(from + sheet->memory->drag.distance * speed,
                                         is_whole(row->type) ? fmax(power, 0) : power);
    return fmin(fmax(number, range.low), range.high);
}

static entered go_on_dragging(cairn_sheet* sheet, const cairn_row* row, const char* shown)
{
    const cairn_gui_input input = cairn_gui_input_of(sheet->gui);
    const bool is_cancelled = cairn_gui_key_pressed(sheet->gui, CAIRN_GUI_ESCAPE);
    if (is_cancelled || !input.buttons[CAIRN_GUI_LEFT_BUTTON].is_down) {
        sheet->memory->drag.field = 0;
        cairn_sheet_ask(sheet, (cairn_form_edit){.verb = is_cancelled ? CAIRN_VERB_CANCEL : CAIRN_VERB_FINISH,
                                                 .title = cairn_step_title(sheet, "Set", row)});
        const cairn_number_text from = cairn_format_double(sheet->memory->drag.from);
        return (entered){
            is_cancelled && sheet->live != NULL ? cairn_sheet_format(sheet, "%s", from.text) : NULL, true};
    }
    sheet->memory->drag.distance += (double)input.moved.x * (input.shift ? fine : 1);
    const double number = dragged_number(sheet, row);
    const char* text = cairn_sheet_format(sheet, "%s", cairn_format_double(number).text);
    cairn_scalar trial = {0};
    const bool is_new = strcmp(text, shown) != 0 && cairn_value_set_number(row->type, &trial, number);
    return (entered){is_new ? text : NULL, false};
}

// A press on a field that had not the keys may become a drag.
static void watch_for_drag(cairn_sheet* sheet, const char* id, bool had_keys, const char* shown)
{
    cairn_widget_memory* memory = sheet->memory;
    const uint32_t field = cairn_gui_id(sheet->gui, id);
    const cairn_gui_input input = cairn_gui_input_of(sheet->gui);
    const cairn_gui_press press = input.buttons[CAIRN_GUI_LEFT_BUTTON];
    if (press.went_down && !had_keys && cairn_gui_last(sheet->gui).is_held &&
        cairn_parse_double(shown, &memory->drag.from)) {
        memory->drag.field = field;
        memory->drag.has_begun = false;
    } else if (memory->drag.field == field && !press.is_down) {
        memory->drag.field = 0;
    } else if (memory->drag.field == field && press.has_dragged) {
        memory->drag.has_begun = true;
        memory->note.row = 0;
        memory->drag.distance = (double)(input.pointer.x - press.origin.x);
        cairn_drop_draft(sheet->gui, id);
    }
}

// Its unit, and how far along its range it is.
static void decorate(const cairn_sheet* sheet, const cairn_row* row, const char* shown, const char* unit)
{
    const cairn_box box = cairn_gui_last(sheet->gui).box;
    const float margin = inset * sheet->em;
    const float width = unit != NULL ? cairn_gui_measure(sheet->gui, 0, unit).x : 0;
    if (unit != NULL && cairn_gui_measure(sheet->gui, 0, shown).x + width + 3 * margin < box.width) {
        const cairn_box end = {box.left + box.width - margin - width, box.top, width + 1, box.height};
        cairn_draw_fitted(sheet->gui, end, CAIRN_INK_DIM, unit);
    }
    const cairn_range range = range_of(row);
    double number = 0;
    if (range.high - range.low <= widest_barred && range.high > range.low &&
        cairn_parse_double(shown, &number)) {
        const float share = cairn_clamp((float)((number - range.low) / (range.high - range.low)), 0, 1);
        const cairn_box bar = {box.left + 2, box.top + box.height - bar_height, (box.width - 4) * share,
                               bar_height};
        cairn_gui_draw_box(sheet->gui, bar, row->is_own ? CAIRN_INK_ACCENT : CAIRN_INK_DIM, 0, 0);
    }
}

static entered enter_number(cairn_sheet* sheet, const cairn_row* row, const char* id, const char* shown)
{
    cairn_gui* gui = sheet->gui;
    const uint32_t field = cairn_gui_id(gui, id);
    entered result = {NULL, true};
    cairn_gui_move_to(gui, (cairn_vec2){row->room.left, row->room.top});
    if (sheet->memory->drag.field == field && sheet->memory->drag.has_begun) {
        result = go_on_dragging(sheet, row, shown);
        cairn_gui_push_id(gui, "dragged"); // A field under another id has not the keys.
        (void)cairn_enter_text(gui, id, result.text != NULL ? result.text : shown, row->room.width, 0);
        cairn_gui_pop_id(gui);
    } else {
        const bool had_keys = sheet->memory->drafts[sheet->memory->newest].field == field;
        const char* typed = cairn_enter_text(gui, id, shown, row->room.width, 0);
        watch_for_drag(sheet, id, had_keys, shown);
        result.text =
            typed != NULL && !ask_for_factor(sheet, row, typed) ? read_typed(sheet, row, typed) : NULL;
    }
    decorate(sheet, row, shown, row->field->unit);
    return result;
}

void cairn_show_number(cairn_sheet* sheet, const cairn_row* row)
{
    const entered number = enter_number(sheet, row, row->name, cairn_row_text(sheet, row));
    if (number.text != NULL) {
        cairn_row_set(sheet, row, number.text, number.is_final);
    }
}

static const char* axis_text(cairn_sheet* sheet, const cairn_row* row, uint32_t index)
{
    if (row->value == NULL && row->written != NULL) {
        return row->written->items[index]->text;
    }
    const cairn_scalar fresh = cairn_fresh_scalar(row->type, row->field);
    const cairn_field* axis = &row->type->fields[index];
    return cairn_number_as_text(sheet, axis->type,
                                cairn_field_in(axis, row->value != NULL ? row->value : &fresh));
}

static void set_axis(cairn_sheet* sheet, const cairn_row* row, uint32_t index, entered number)
{
    cairn_text yaml = cairn_sheet_text(sheet);
    for (uint32_t i = 0; i < row->type->field_count; i++) {
        cairn_text_add(&yaml, i > 0 ? ", " : "[");
        double other = 0;
        const char* text = i == index ? number.text : axis_text(sheet, row, i);
        if (cairn_parse_double(text, &other)) {
            cairn_text_add(&yaml, text);
        } else {
            cairn_spell_text(&yaml, text);
        }
    }
    cairn_text_add(&yaml, "]");
    cairn_sheet_ask(sheet,
                    (cairn_form_edit){.spot = row->spot,
                                      .text = cairn_text_string(&yaml),
                                      .title = number.is_final ? cairn_step_title(sheet, "Set", row) : NULL});
}

void cairn_show_vector(cairn_sheet* sheet, const cairn_row* row)
{
    const float between = floorf(inset * sheet->em / 2);
    const float pitch = floorf((row->room.width + between) / (float)row->type->field_count);
    for (uint32_t i = 0; i < row->type->field_count; i++) {
        const cairn_field* field = &row->type->fields[i];
        cairn_row axis = *row;
        axis.type = field->type;
        axis.value = row->value != NULL ? cairn_field_in(field, row->value) : NULL;
        axis.room.left += (float)i * pitch;
        axis.room.width = pitch - between;
        const char* id = cairn_sheet_format(sheet, "%s %s", row->name, field->name);
        const entered number = enter_number(sheet, &axis, id, axis_text(sheet, row, i));
        if (!cairn_gui_last(sheet->gui).is_held) {
            cairn_gui_explain(sheet->gui, field->name);
        }
        if (number.text != NULL && sheet->live != NULL) {
            cairn_row_set(sheet, &axis, number.text, number.is_final);
        } else if (number.text != NULL) {
            set_axis(sheet, row, i, number);
        }
    }
}
