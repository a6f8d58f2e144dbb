// The bridge to Dear ImGui 1.86, which keeps its context in a global of its own.
#include "editor/gui/gui.h"

#include "editor/gui/letters.h"
#include "render/window.h"

#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>
#include <imgui_internal.h>

struct cairn_gui {
    cairn_gui_def def;
    ImFont* mono;
    ImFont* large; // For text that is drawn bigger than usual.
    ImFont* small; // And smaller, whose thin strokes would otherwise drop out.
    cairn_gui_observer* observer;
    void* observer_context;
    ImVector<char> label;
    ImVector<char> dropped;
    ImVector<char> passing;   // Text on its way to or from a field.
    ImVector<char> clipboard; // Where there is none of the system's.
    cairn_letters letters;
    void* memory;
    size_t memory_size;
    float resting; // Seconds since the pointer moved.
    bool skips_drawing;
    bool clears; // In place of the background of a window that covers everything, which is slow in software.
    bool is_typing;
    bool is_in_field;
    int wanted_caret; // Or -1.
    int narrow_caret; // The same, among the stand-ins.
    ImVec2 text_origin;
};

// NOLINTBEGIN(misc-unused-parameters): the gui stands for ImGui's context, and shows who may call.
#pragma GCC diagnostic ignored "-Wunused-parameter"

namespace
{

constexpr float text_size = 15;    // Points.
constexpr float large_text = 1.8F; // Times that.
constexpr float small_text = 0.6F;
constexpr float help_width = 28;  // Ems.
constexpr float field_width = 16; // Ems, in a popup that fits its contents.
constexpr double largest_whole = 9e15;

ImVec2 point(cairn_vec2 at)
{
    return {at.x, at.y};
}

cairn_vec2 vec2(ImVec2 at)
{
    return {at.x, at.y};
}

ImRect rect(cairn_box box)
{
    return {box.left, box.top, box.left + box.width, box.top + box.height};
}

cairn_box box_of(const ImRect& area)
{
    return {area.Min.x, area.Min.y, area.GetWidth(), area.GetHeight()};
}

ImU32 ink(cairn_color color)
{
    return ImGui::GetColorU32(IM_COL32(color.red, color.green, color.blue, color.alpha));
}

ImU32 text_ink(cairn_color color)
{
    return color.alpha == 0 ? ImGui::GetColorU32(ImGuiCol_Text) : ink(color);
}

// ImGui hides what follows "##", so a space of no width goes between the two. It lasts until the next call.
const char* spell(cairn_gui* gui, const char* start, const char* label, const char* end)
{
    const auto add = [gui](const char* text) {
        for (; *text != '\0'; text++) {
            gui->label.push_back(*text);
        }
    };
    gui->label.resize(0);
    add(start);
    for (; *label != '\0'; label++) {
        gui->label.push_back(*label);
        add(label[0] == '#' && (label[1] == '#' || label[1] == '\0') ? "\u200B" : "");
    }
    add(end);
    gui->label.push_back('\0');
    return gui->label.Data;
}

const char* shown(cairn_gui* gui, const char* label)
{
    return spell(gui, "", label, "##shown");
}

const char* hidden(cairn_gui* gui, const char* id)
{
    return spell(gui, "## ", id, "");
}

// Tells the observer of the last widget, and passes on what that returned.
bool noted(cairn_gui* gui, const char* label, bool result = false)
{
    cairn_gui_announce(gui, label, box_of(GImGui->LastItemData.Rect));
    return result;
}

bool fits_contents()
{
    return (ImGui::GetCurrentWindowRead()->Flags & ImGuiWindowFlags_AlwaysAutoResize) != 0;
}

void fill_unless_sized()
{
    if ((GImGui->NextItemData.Flags & ImGuiNextItemDataFlags_HasWidth) == 0) {
        ImGui::SetNextItemWidth(fits_contents() ? field_width * ImGui::GetFontSize() : -FLT_MIN);
    }
}

ImGuiWindowFlags flags_of(uint32_t style)
{
    return ((style & CAIRN_GUI_UNSCROLLED) != 0
                ? ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse
                : 0) |
           ((style & CAIRN_GUI_SCROLLS_ACROSS) != 0 ? ImGuiWindowFlags_HorizontalScrollbar : 0) |
           ((style & CAIRN_GUI_MENU_BAR) != 0 ? ImGuiWindowFlags_MenuBar : 0);
}

// A menu bar is taller than a button. Pop the style afterward.
void push_bar_padding()
{
    const ImVec2 usual = ImGui::GetStyle().FramePadding;
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {usual.x, 2 * usual.y});
}

bool closed_by_escape(bool is_open)
{
    if (is_open &&
        ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows | ImGuiFocusedFlags_NoPopupHierarchy) &&
        ImGui::IsKeyPressed(CAIRN_GUI_ESCAPE)) {
        ImGui::CloseCurrentPopup();
    }
    return is_open;
}

void set_colors(ImGuiStyle& style)
{
    constexpr ImU32 none = 0;
    constexpr ImU32 well = IM_COL32(20, 21, 26, 255);
    constexpr ImU32 ground = IM_COL32(27, 29, 35, 255);
    constexpr ImU32 panel = IM_COL32(34, 36, 43, 255);
    constexpr ImU32 raised = IM_COL32(41, 44, 52, 255);
    constexpr ImU32 control = IM_COL32(53, 57, 68, 255);
    constexpr ImU32 hovered = IM_COL32(67, 72, 86, 255);
    constexpr ImU32 line = IM_COL32(52, 55, 65, 255);
    constexpr ImU32 lit = IM_COL32(88, 72, 48, 255);
    constexpr ImU32 accent = IM_COL32(232, 176, 92, 255);
    constexpr struct {
        ImGuiCol part;
        ImU32 color;
    } colors[] = {
        {ImGuiCol_Text, IM_COL32(222, 220, 214, 255)},
        {ImGuiCol_TextDisabled, IM_COL32(140, 143, 152, 255)},
        {ImGuiCol_TextSelectedBg, IM_COL32(232, 176, 92, 80)},
        {ImGuiCol_WindowBg, ground},
        {ImGuiCol_ChildBg, none},
        {ImGuiCol_PopupBg, raised},
        {ImGuiCol_MenuBarBg, well},
        {ImGuiCol_Border, line},
        {ImGuiCol_Separator, line},
        {ImGuiCol_FrameBg, well},
        {ImGuiCol_FrameBgHovered, IM_COL32(46, 49, 59, 255)},
        {ImGuiCol_FrameBgActive, control},
        {ImGuiCol_TitleBg, control},
        {ImGuiCol_TitleBgActive, control},
        {ImGuiCol_ScrollbarBg, none},
        {ImGuiCol_ScrollbarGrab, control},
        {ImGuiCol_ScrollbarGrabHovered, hovered},
        {ImGuiCol_ScrollbarGrabActive, accent},
        {ImGuiCol_CheckMark, accent},
        {ImGuiCol_SliderGrab, IM_COL32(232, 176, 92, 56)},
        {ImGuiCol_Button, control},
        {ImGuiCol_ButtonHovered, hovered},
        {ImGuiCol_ButtonActive, lit},
        {ImGuiCol_Header, lit},
        {ImGuiCol_HeaderHovered, hovered},
        {ImGuiCol_HeaderActive, lit},
        {ImGuiCol_Tab, panel},
        {ImGuiCol_TabHovered, hovered},
        {ImGuiCol_TabActive, lit},
        {ImGuiCol_TabUnfocused, panel},
        {ImGuiCol_TabUnfocusedActive, lit},
        {ImGuiCol_TableHeaderBg, raised},
        {ImGuiCol_DragDropTarget, accent},
        {ImGuiCol_NavHighlight, none},
        {ImGuiCol_ModalWindowDimBg, IM_COL32(8, 8, 12, 150)},
        {ImGuiCol_TitleBgCollapsed, panel}, // No window collapses; bordered panes borrow it.
    };
    for (const auto& entry : colors) {
        style.Colors[entry.part] = ImGui::ColorConvertU32ToFloat4(entry.color);
    }
}

void set_style(float scale)
{
    ImGuiStyle& style = ImGui::GetStyle();
    set_colors(style);
    style.WindowPadding = {8, 8};
    style.FramePadding = {8, 4};
    style.ItemSpacing = {6, 4};
    style.CellPadding = {4, 2};
    style.IndentSpacing = 16;
    style.ScrollbarSize = 12;
    style.WindowBorderSize = 0;
    style.ChildRounding = 4;
    style.FrameRounding = 3;
    style.PopupRounding = 4;
    style.TabRounding = 3;
    style.SelectableTextAlign = {0, 0.5F};
    style.DisabledAlpha = 0.45F;
    style.ScaleAllSizes(scale);
}

ImFont* add_font(const cairn_gui_def& def, const char* file, float points)
{
    // Latin, Greek, Cyrillic, punctuation, arrows, mathematics and shapes.
    static const ImWchar letters[] = {0x20,   0x24F,  0x370,  0x4FF,  0x1E00, 0x1EFF, 0x2000, 0x205F, 0x20AC,
                                      0x20AC, 0x2190, 0x2265, 0x25A0, 0x25FF, 0x2605, 0x2606, 0x266A, 0x266A,
                                      0x26A0, 0x26A0, 0x2713, 0x2718, 0xFFFD, 0xFFFD, 0};
    static const ImWchar ascii[] = {' ', '~', 0};
    ImFontConfig config;
    config.SizePixels = ImFloor(points * def.scale);
    config.OversampleH = points > text_size ? 1 : 2;
    config.RasterizerMultiply = 1.15F;
    config.GlyphRanges = def.is_drawn ? letters : ascii;
    ImFontAtlas* atlas = ImGui::GetIO().Fonts;
    return file != nullptr ? atlas->AddFontFromFileTTF(file, config.SizePixels, &config)
                           : atlas->AddFontDefault(&config);
}

char* copy_text(ImVector<char>& copy, const char* text, size_t room)
{
    copy.resize(static_cast<int>(room));
    memcpy(copy.Data, text, strlen(text) + 1);
    return copy.Data;
}

const char* narrowed(cairn_gui* gui, const char* text)
{
    cairn_narrow_letters(&gui->letters, copy_text(gui->passing, text, strlen(text) + 1), 0);
    return gui->passing.Data;
}

const char* paste_into_field(void* gui)
{
    return narrowed(static_cast<cairn_gui*>(gui), cairn_gui_clipboard(static_cast<cairn_gui*>(gui)));
}

void copy_from_field(void* context, const char* text)
{
    auto* gui = static_cast<cairn_gui*>(context);
    const size_t room = 2 * strlen(text) + 1;
    cairn_widen_letters(&gui->letters, copy_text(gui->passing, text, room), room);
    cairn_gui_set_clipboard(gui, gui->passing.Data);
}

bool edit_line(cairn_gui* gui, const char* id, const char* hint, char* text, size_t capacity,
               ImGuiInputTextFlags flags)
{
    fill_unless_sized();
    cairn_narrow_letters(&gui->letters, text, 0);
    const bool changed = ImGui::InputTextWithHint(hidden(gui, id), hint, text, capacity, flags);
    cairn_widen_letters(&gui->letters, text, capacity);
    return noted(gui, id, changed);
}

void set_input(cairn_gui* gui)
{
    constexpr int keys[ImGuiKey_COUNT] = {CAIRN_GUI_TAB,
                                          CAIRN_GUI_LEFT,
                                          CAIRN_GUI_RIGHT,
                                          CAIRN_GUI_UP,
                                          CAIRN_GUI_DOWN,
                                          CAIRN_GUI_PAGE_UP,
                                          CAIRN_GUI_PAGE_DOWN,
                                          CAIRN_GUI_HOME,
                                          CAIRN_GUI_END,
                                          -1,
                                          CAIRN_GUI_DELETE,
                                          CAIRN_GUI_BACKSPACE,
                                          CAIRN_GUI_SPACE,
                                          CAIRN_GUI_ENTER,
                                          CAIRN_GUI_ESCAPE,
                                          -1,
                                          'a',
                                          'c',
                                          'v',
                                          'x',
                                          'y',
                                          'z'};
    ImGuiIO& io = ImGui::GetIO();
    memcpy(io.KeyMap, keys, sizeof keys);
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.KeyRepeatDelay = FLT_MAX; // Repeats and double clicks are fed, so slow pictures cannot upset them.
    io.MouseDoubleClickTime = 0;
    io.MouseDragThreshold = 4 * gui->def.scale;
    io.ConfigDragClickToInputText = true;
    io.ConfigInputTextCursorBlink = false;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    io.GetClipboardTextFn = paste_into_field;
    io.SetClipboardTextFn = copy_from_field;
    io.ClipboardUserData = gui;
}

ImFont* font_for(const cairn_gui* gui, float size)
{
    const bool is_large = size > 1.2F * ImGui::GetFontSize() && ImGui::GetFont() != gui->mono;
    if (size > 0 && size < 0.7F * ImGui::GetFontSize() && ImGui::GetFont() != gui->mono) {
        return gui->small;
    }
    return is_large ? gui->large : ImGui::GetFont();
}

int place_caret(ImGuiInputTextCallbackData* field)
{
    auto* gui = static_cast<cairn_gui*>(field->UserData);
    if (gui->wanted_caret >= 0) {
        field->CursorPos = ImMin(gui->narrow_caret, field->BufTextLen);
        field->SelectionStart = field->CursorPos;
        field->SelectionEnd = field->CursorPos;
        gui->wanted_caret = -1;
    }
    return 0;
}

bool drag_whole(const char* id, double* value, cairn_gui_number_style style)
{
    const auto whole = [](double number) { return llround(ImClamp(number, -largest_whole, largest_whole)); };
    const bool has_ends = style.high > style.low;
    const long long low = whole(has_ends ? style.low : -largest_whole);
    const long long high = whole(has_ends ? style.high : largest_whole);
    long long number = whole(*value);
    const bool changed = ImGui::DragScalar(id, ImGuiDataType_S64, &number, style.speed, &low, &high, "%lld",
                                           ImGuiSliderFlags_AlwaysClamp);
    *value = changed ? static_cast<double>(number) : *value;
    return changed;
}

// A drag gives round numbers, and typing gives exact ones.
bool drag_fraction(const char* id, double* value, cairn_gui_number_style style)
{
    const bool has_ends = style.high > style.low;
    const auto most = static_cast<double>(FLT_MAX);
    const double low = has_ends ? ImMax(style.low, -most) : -most;
    const double high = has_ends ? ImMin(style.high, most) : most;
    double number = *value;
    if (!ImGui::DragScalar(id, ImGuiDataType_Double, &number, style.speed, &low, &high, "%.7g",
                           ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat)) {
        return false;
    }
    if (GImGui->TempInputId != ImGui::GetItemID()) {
        const double steps = pow(10, -floor(log10(static_cast<double>(style.speed)) + 1e-3));
        number = ImClamp(round(number * steps) / steps, low, high);
    }
    const bool changed = number != *value;
    *value = number;
    return changed;
}

} // namespace

cairn_gui* cairn_gui_create(const cairn_gui_def* def)
{
    void* room = cairn_allocate(def->allocator, sizeof(cairn_gui));
    if (room == nullptr) {
        return nullptr;
    }
    auto* gui = IM_PLACEMENT_NEW(room) cairn_gui();
    gui->def = *def;
    gui->def.scale = def->scale > 0 ? def->scale : 1;
    gui->wanted_caret = -1;
    IMGUI_CHECKVERSION();
    ImGui::CreateContext();
    set_style(gui->def.scale);
    set_input(gui);
    ImFont* usual = add_font(gui->def, def->font_file, text_size);
    gui->mono = add_font(gui->def, def->mono_font_file, text_size);
    gui->large = def->is_drawn ? add_font(gui->def, def->font_file, text_size * large_text) : usual;
    gui->small = def->is_drawn ? add_font(gui->def, def->font_file, text_size * small_text) : usual;
    ImGui::GetIO().Fonts->Flags |= ImFontAtlasFlags_NoPowerOfTwoHeight;
    ImGui::GetIO().Fonts->Build();
    if (def->is_drawn && !ImGui_ImplOpenGL3_Init("#version 330 core")) {
        gui->def.is_drawn = false;
        cairn_gui_destroy(gui);
        return nullptr;
    }
    return gui;
}

void cairn_gui_destroy(cairn_gui* gui)
{
    if (gui == nullptr) {
        return;
    }
    if (gui->def.is_drawn) {
        ImGui_ImplOpenGL3_Shutdown();
    }
    const cairn_allocator allocator = gui->def.allocator;
    cairn_free(allocator, gui->memory, gui->memory_size);
    gui->~cairn_gui();
    ImGui::DestroyContext();
    cairn_free(allocator, gui, sizeof *gui);
}

void cairn_gui_begin_frame(cairn_gui* gui, cairn_vec2 size, float seconds)
{
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = point(size);
    io.DeltaTime = ImMax(seconds, 1e-4F);
    if (gui->def.is_drawn) {
        ImGui_ImplOpenGL3_NewFrame();
    }
    ImGui::NewFrame();
    io.MouseDoubleClickTime = 0;
    gui->resting = io.MouseDelta.x == 0 && io.MouseDelta.y == 0 ? gui->resting + seconds : 0;
    gui->is_typing = gui->is_in_field || GImGui->OpenPopupStack.Size > 0;
}

void cairn_gui_end_frame(cairn_gui* gui)
{
    gui->is_in_field = GImGui->ActiveId != 0 && GImGui->ActiveId == GImGui->InputTextState.ID &&
                       GImGui->WantTextInputNextFrame == 1;
    ImGui::Render();
    if (gui->def.is_drawn && !gui->skips_drawing) {
        if (gui->clears) {
            const ImVec4 ground = ImGui::GetStyleColorVec4(ImGuiCol_WindowBg);
            cairn_window_clear(ground.x, ground.y, ground.z);
        }
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    }
    gui->clears = false;
    gui->skips_drawing = false;
}

cairn_allocator cairn_gui_allocator(const cairn_gui* gui)
{
    return gui->def.allocator;
}

void cairn_gui_skip_drawing(cairn_gui* gui)
{
    gui->skips_drawing = true;
}

// Input.

cairn_gui_input cairn_gui_input_of(const cairn_gui* gui)
{
    const ImGuiIO& io = ImGui::GetIO();
    cairn_gui_input input = {};
    input.pointer = ImGui::IsMousePosValid() ? vec2(io.MousePos) : cairn_vec2{-1, -1};
    input.moved = vec2(io.MouseDelta);
    input.wheel = io.MouseWheel;
    for (int i = 0; i < CAIRN_GUI_BUTTON_COUNT; i++) {
        const bool has_dragged =
            (io.MouseDown[i] || io.MouseReleased[i]) &&
            io.MouseDragMaxDistanceSqr[i] >= io.MouseDragThreshold * io.MouseDragThreshold;
        input.buttons[i] = {io.MouseDown[i],          io.MouseClicked[i], io.MouseReleased[i],
                            io.MouseDoubleClicked[i], has_dragged,        vec2(io.MouseClickedPos[i])};
    }
    input.control = io.KeyCtrl;
    input.shift = io.KeyShift;
    input.alt = io.KeyAlt;
    input.is_typing = gui->is_typing;
    input.is_in_field = gui->is_in_field;
    input.wants_pointer = io.WantCaptureMouse;
    return input;
}

bool cairn_gui_key_pressed(const cairn_gui* gui, uint32_t key)
{
    return key < CAIRN_GUI_KEY_COUNT && ImGui::IsKeyPressed(static_cast<int>(key), false);
}

const char* cairn_gui_clipboard(const cairn_gui* gui)
{
    const char* text =
        gui->def.read_clipboard != nullptr ? gui->def.read_clipboard(gui->def.context) : gui->clipboard.Data;
    return text != nullptr ? text : "";
}

void cairn_gui_set_clipboard(cairn_gui* gui, const char* text)
{
    if (gui->def.write_clipboard != nullptr) {
        gui->def.write_clipboard(gui->def.context, text);
    } else {
        copy_text(gui->clipboard, text, strlen(text) + 1);
    }
}

void cairn_gui_feed_pointer(cairn_gui* gui, cairn_vec2 at, float wheel)
{
    ImGui::GetIO().MousePos = point(at);
    ImGui::GetIO().MouseWheel += wheel;
}

void cairn_gui_feed_button(cairn_gui* gui, cairn_gui_button button, bool is_down)
{
    ImGui::GetIO().MouseDown[button] = is_down;
}

void cairn_gui_feed_second_click(cairn_gui* gui)
{
    ImGui::GetIO().MouseDoubleClickTime = FLT_MAX;
}

void cairn_gui_feed_key(cairn_gui* gui, uint32_t key, bool is_down)
{
    if (key < CAIRN_GUI_KEY_COUNT) {
        ImGui::GetIO().KeysDown[key] = is_down;
        ImGui::GetIO().KeysDownDuration[key] = -1; // So that a repeat is a new press.
    }
}

void cairn_gui_feed_modifiers(cairn_gui* gui, bool control, bool shift, bool alt)
{
    ImGuiIO& io = ImGui::GetIO();
    io.KeyCtrl = control;
    io.KeyShift = shift;
    io.KeyAlt = alt;
}

void cairn_gui_feed_text(cairn_gui* gui, const char* text)
{
    ImGui::GetIO().AddInputCharactersUTF8(narrowed(gui, text));
}

void cairn_gui_observe(cairn_gui* gui, cairn_gui_observer* observer, void* context)
{
    gui->observer = observer;
    gui->observer_context = context;
}

void cairn_gui_announce(cairn_gui* gui, const char* label, cairn_box box)
{
    const ImGuiWindow* window = ImGui::GetCurrentWindowRead();
    ImRect area = rect(box);
    if (gui->observer != nullptr && !window->Hidden && !window->SkipItems &&
        area.Overlaps(window->ClipRect)) {
        area.ClipWithFull(window->ClipRect);
        gui->observer(gui->observer_context, label, box_of(area));
    }
}

// Windows and layout.

bool cairn_gui_begin_window(cairn_gui* gui, const char* id, cairn_box box, uint32_t style)
{
    ImGui::SetNextWindowPos({box.left, box.top});
    ImGui::SetNextWindowSize({box.width, box.height});
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    if (box.left <= 0 && box.top <= 0 && box.left + box.width >= display.x &&
        box.top + box.height >= display.y) {
        gui->clears = true;
        ImGui::SetNextWindowBgAlpha(0);
    }
    push_bar_padding();
    const bool shows =
        ImGui::Begin(hidden(gui, id), nullptr,
                     flags_of(style) | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                         ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoCollapse);
    ImGui::PopStyleVar();
    if (!shows) {
        ImGui::End();
    } else if ((style & CAIRN_GUI_BORDERED) == 0) {
        ImGui::PopClipRect(); // ImGui's own leaves out half the padding, at each side.
        ImGui::PushClipRect(rect(box).Min, rect(box).Max, false);
    }
    return shows;
}

void cairn_gui_end_window(cairn_gui* gui)
{
    ImGui::End();
}

bool cairn_gui_begin_pane(cairn_gui* gui, const char* id, cairn_vec2 size, uint32_t style)
{
    const bool is_bordered = (style & CAIRN_GUI_BORDERED) != 0;
    ImGui::PushStyleColor(ImGuiCol_ChildBg, ImGui::GetStyleColorVec4(is_bordered ? ImGuiCol_TitleBgCollapsed
                                                                                 : ImGuiCol_ChildBg));
    push_bar_padding();
    const bool shows = ImGui::BeginChild(hidden(gui, id), point(size), is_bordered, flags_of(style));
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    if (!shows) {
        ImGui::EndChild();
    }
    return shows;
}

void cairn_gui_end_pane(cairn_gui* gui)
{
    ImGui::EndChild();
}

bool cairn_gui_pane_has_focus(const cairn_gui* gui)
{
    return ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows);
}

cairn_box cairn_gui_room(const cairn_gui* gui)
{
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size = ImGui::GetContentRegionAvail();
    return {corner.x, corner.y, size.x, size.y};
}

void cairn_gui_move_to(cairn_gui* gui, cairn_vec2 at)
{
    ImGui::SetCursorScreenPos(point(at));
}

void cairn_gui_same_line(cairn_gui* gui)
{
    ImGui::SameLine();
}

void cairn_gui_space(cairn_gui* gui, cairn_vec2 size)
{
    ImGui::Dummy(point(size));
}

void cairn_gui_separator(cairn_gui* gui)
{
    ImGui::Separator();
}

void cairn_gui_indent(cairn_gui* gui, float by)
{
    if (by != 0) {
        ImGui::Indent(by);
    }
}

void cairn_gui_next_width(cairn_gui* gui, float width)
{
    ImGui::SetNextItemWidth(width != 0 ? width : -FLT_MIN);
}

void cairn_gui_next_takes_keys(cairn_gui* gui)
{
    ImGui::SetKeyboardFocusHere();
}

void cairn_gui_let_go(cairn_gui* gui)
{
    ImGui::ClearActiveID();
}

void cairn_gui_let_go_of(cairn_gui* gui, const char* id)
{
    if (ImGui::GetActiveID() == ImGui::GetID(hidden(gui, id))) {
        ImGui::ClearActiveID();
    }
}

void cairn_gui_scroll_here(cairn_gui* gui)
{
    ImGui::SetScrollHereY();
}

void cairn_gui_scroll_to(cairn_gui* gui, float y)
{
    ImGui::SetScrollY(y);
}

float cairn_gui_em(const cairn_gui* gui)
{
    return ImGui::GetFontSize();
}

float cairn_gui_row_height(const cairn_gui* gui)
{
    return ImGui::GetFrameHeightWithSpacing();
}

float cairn_gui_bar_height(const cairn_gui* gui)
{
    return ImGui::GetCurrentWindowRead()->MenuBarHeight();
}

void cairn_gui_push_id(cairn_gui* gui, const char* id)
{
    ImGui::PushID(hidden(gui, id));
}

void cairn_gui_push_number(cairn_gui* gui, uint32_t id)
{
    ImGui::PushID(static_cast<int>(id));
}

void cairn_gui_pop_id(cairn_gui* gui)
{
    ImGui::PopID();
}

void cairn_gui_begin_disabled(cairn_gui* gui, bool is_disabled)
{
    ImGui::BeginDisabled(is_disabled);
}

void cairn_gui_end_disabled(cairn_gui* gui)
{
    ImGui::EndDisabled();
}

void cairn_gui_begin_mono(cairn_gui* gui)
{
    ImGui::PushFont(gui->mono);
}

void cairn_gui_end_mono(cairn_gui* gui)
{
    ImGui::PopFont();
}

cairn_gui_rows cairn_gui_begin_rows(cairn_gui* gui, uint32_t count, float row_height)
{
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImRect clip = ImGui::GetCurrentWindowRead()->ClipRect;
    const auto rows = static_cast<float>(count);
    const float first = ImClamp(floorf((clip.Min.y - corner.y) / row_height), 0.0F, rows);
    const float end = ImClamp(ceilf((clip.Max.y - corner.y) / row_height), first, rows);
    ImGui::SetCursorScreenPos({corner.x, corner.y + first * row_height});
    return {static_cast<uint32_t>(first), static_cast<uint32_t>(end), corner.y + rows * row_height};
}

void cairn_gui_end_rows(cairn_gui* gui, cairn_gui_rows rows)
{
    ImGui::SetCursorScreenPos({ImGui::GetCursorScreenPos().x, rows.bottom - ImGui::GetStyle().ItemSpacing.y});
    ImGui::Dummy({0, 0});
}

bool cairn_gui_begin_table(cairn_gui* gui, const char* id, const cairn_gui_column* columns, uint32_t count)
{
    if (!ImGui::BeginTable(hidden(gui, id), static_cast<int>(count), ImGuiTableFlags_NoSavedSettings)) {
        return false;
    }
    for (uint32_t i = 0; i < count; i++) {
        ImGui::TableSetupColumn(shown(gui, columns[i].heading != nullptr ? columns[i].heading : ""),
                                columns[i].width < 0 ? ImGuiTableColumnFlags_WidthStretch
                                                     : ImGuiTableColumnFlags_WidthFixed,
                                fabsf(columns[i].width));
    }
    if (columns[0].heading != nullptr) {
        ImGui::TableHeadersRow();
    }
    return true;
}

void cairn_gui_next_cell(cairn_gui* gui)
{
    ImGui::TableNextColumn();
}

void cairn_gui_end_table(cairn_gui* gui)
{
    ImGui::EndTable();
}

bool cairn_gui_begin_tabs(cairn_gui* gui, const char* id)
{
    return ImGui::BeginTabBar(hidden(gui, id), ImGuiTabBarFlags_NoTooltip);
}

void cairn_gui_end_tabs(cairn_gui* gui)
{
    ImGui::EndTabBar();
}

bool cairn_gui_begin_tab(cairn_gui* gui, const char* label, bool comes_forward)
{
    return noted(
        gui, label,
        ImGui::BeginTabItem(shown(gui, label), nullptr, comes_forward ? ImGuiTabItemFlags_SetSelected : 0));
}

void cairn_gui_end_tab(cairn_gui* gui)
{
    ImGui::EndTabItem();
}

bool cairn_gui_heading(cairn_gui* gui, const char* label, bool starts_open)
{
    ImGui::PushStyleColor(ImGuiCol_Header, ImGui::GetStyleColorVec4(ImGuiCol_FrameBgHovered));
    const bool is_open =
        ImGui::CollapsingHeader(shown(gui, label), ImGuiTreeNodeFlags_AllowItemOverlap |
                                                       (starts_open ? ImGuiTreeNodeFlags_DefaultOpen : 0));
    ImGui::PopStyleColor();
    return noted(gui, label, is_open);
}

bool cairn_gui_begin_branch(cairn_gui* gui, const char* label, bool starts_open)
{
    return noted(gui, label,
                 ImGui::TreeNodeEx(shown(gui, label), starts_open ? ImGuiTreeNodeFlags_DefaultOpen : 0));
}

void cairn_gui_end_branch(cairn_gui* gui)
{
    ImGui::TreePop();
}

// Menus and popups.

bool cairn_gui_begin_menu_bar(cairn_gui* gui)
{
    push_bar_padding();
    const bool shows = ImGui::BeginMenuBar();
    ImGui::PopStyleVar(shows ? 0 : 1);
    return shows;
}

void cairn_gui_end_menu_bar(cairn_gui* gui)
{
    ImGui::EndMenuBar();
    ImGui::PopStyleVar();
}

bool cairn_gui_begin_menu(cairn_gui* gui, const char* label)
{
    return closed_by_escape(ImGui::BeginMenu(shown(gui, label))) || noted(gui, label);
}

void cairn_gui_end_menu(cairn_gui* gui)
{
    ImGui::EndMenu();
}

bool cairn_gui_menu_item(cairn_gui* gui, const char* label, const char* shortcut, bool is_enabled)
{
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImGui::GetStyle().WindowPadding);
    const bool is_chosen = ImGui::MenuItem(shown(gui, label), shortcut, false, is_enabled);
    ImGui::PopStyleVar();
    return noted(gui, label, is_chosen);
}

void cairn_gui_open_popup(cairn_gui* gui, const char* id)
{
    ImGui::OpenPopup(shown(gui, id));
}

bool cairn_gui_begin_popup(cairn_gui* gui, const char* id)
{
    return closed_by_escape(ImGui::BeginPopup(shown(gui, id), ImGuiWindowFlags_NoMove));
}

bool cairn_gui_begin_dialog(cairn_gui* gui, const char* title)
{
    const float margin = ImGui::GetFontSize();
    ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {margin, margin});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, ImGui::GetStyle().PopupRounding);
    const bool is_open = ImGui::BeginPopupModal(shown(gui, title), nullptr,
                                                ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar(2);
    if (is_open) {
        cairn_gui_announce(gui, title, box_of(ImGui::GetCurrentWindowRead()->Rect()));
    }
    return closed_by_escape(is_open);
}

bool cairn_gui_begin_combo(cairn_gui* gui, const char* id, const char* shown_text)
{
    fill_unless_sized();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    cairn_gui_announce(gui, id, {corner.x, corner.y, ImGui::CalcItemWidth(), ImGui::GetFrameHeight()});
    char preview[256];
    ImStrncpy(preview, shown(gui, shown_text), sizeof preview);
    return closed_by_escape(ImGui::BeginCombo(hidden(gui, id), preview, ImGuiComboFlags_HeightLarge));
}

bool cairn_gui_is_appearing(const cairn_gui* gui)
{
    return ImGui::IsWindowAppearing();
}

void cairn_gui_close_popup(cairn_gui* gui)
{
    ImGui::CloseCurrentPopup();
}

void cairn_gui_end_popup(cairn_gui* gui)
{
    ImGui::EndPopup();
}

// Widgets.

void cairn_gui_text(cairn_gui* gui, cairn_color color, const char* text)
{
    ImGui::PushStyleColor(ImGuiCol_Text,
                          color.alpha == 0 ? ImGui::GetStyleColorVec4(ImGuiCol_Text)
                                           : ImColor(color.red, color.green, color.blue, color.alpha).Value);
    ImGui::TextUnformatted(text);
    ImGui::PopStyleColor();
    noted(gui, text);
}

void cairn_gui_label(cairn_gui* gui, cairn_color color, const char* text)
{
    ImGui::AlignTextToFramePadding();
    cairn_gui_text(gui, color, text);
}

void cairn_gui_paragraph(cairn_gui* gui, cairn_color color, const char* text)
{
    ImGui::PushTextWrapPos(fits_contents() ? ImGui::GetCursorPosX() + help_width * ImGui::GetFontSize() : 0);
    cairn_gui_text(gui, color, text);
    ImGui::PopTextWrapPos();
}

bool cairn_gui_button_pressed(cairn_gui* gui, const char* label)
{
    return noted(gui, label, ImGui::Button(shown(gui, label)));
}

bool cairn_gui_toggle(cairn_gui* gui, const char* label, bool is_on)
{
    ImGui::PushStyleColor(ImGuiCol_Button,
                          ImGui::GetStyleColorVec4(is_on ? ImGuiCol_ButtonActive : ImGuiCol_Button));
    ImGui::PushStyleColor(ImGuiCol_Text,
                          ImGui::GetStyleColorVec4(is_on ? ImGuiCol_CheckMark : ImGuiCol_Text));
    const bool is_pressed = cairn_gui_button_pressed(gui, label);
    ImGui::PopStyleColor(2);
    return is_pressed;
}

bool cairn_gui_choice(cairn_gui* gui, const char* label, bool is_chosen)
{
    ImGui::GetCurrentWindow()->DC.CurrLineTextBaseOffset = 0;
    return noted(gui, label,
                 ImGui::Selectable(shown(gui, label), is_chosen, ImGuiSelectableFlags_AllowItemOverlap,
                                   {0, ImGui::GetFrameHeight()}));
}

bool cairn_gui_blank_choice(cairn_gui* gui, const char* id, bool is_chosen, float height)
{
    ImGui::GetCurrentWindow()->DC.CurrLineTextBaseOffset = 0;
    return noted(gui, id,
                 ImGui::Selectable(hidden(gui, id), is_chosen, ImGuiSelectableFlags_AllowItemOverlap,
                                   {0, height - ImGui::GetStyle().ItemSpacing.y}));
}

bool cairn_gui_checkbox(cairn_gui* gui, const char* id, bool* value)
{
    return noted(gui, id, ImGui::Checkbox(hidden(gui, id), value));
}

bool cairn_gui_number(cairn_gui* gui, const char* id, double* value, cairn_gui_number_style style)
{
    fill_unless_sized();
    const bool is_slider = style.speed <= 0 && style.high > style.low;
    if (style.speed <= 0) {
        style.speed = is_slider ? static_cast<float>(style.high - style.low) / ImGui::CalcItemWidth() : 1;
    }
    style.speed *=
        ImGui::GetIO().KeyShift ? 0.01F : 1; // ImGui's Shift is ten times as fast, and ours a tenth.
    const bool changed = (style.is_whole ? drag_whole : drag_fraction)(hidden(gui, id), value, style);
    if (is_slider && !ImGui::TempInputIsActive(ImGui::GetItemID())) {
        ImRect filled = GImGui->LastItemData.Rect;
        filled.Max.x =
            ImLerp(filled.Min.x, filled.Max.x,
                   ImSaturate(static_cast<float>((*value - style.low) / (style.high - style.low))));
        ImGui::GetWindowDrawList()->AddRectFilled(
            filled.Min, filled.Max, ImGui::GetColorU32(ImGuiCol_SliderGrab), ImGui::GetStyle().FrameRounding);
    }
    return noted(gui, id, changed);
}

bool cairn_gui_text_field(cairn_gui* gui, const char* id, const char* hint, char* text, size_t capacity)
{
    return edit_line(gui, id, hint, text, capacity, 0);
}

bool cairn_gui_text_area(cairn_gui* gui, const char* id, char* text, size_t capacity, cairn_vec2 size)
{
    if (gui->wanted_caret >= 0 && ImGui::GetActiveID() != ImGui::GetID(hidden(gui, id))) {
        ImGui::SetKeyboardFocusHere();
    }
    // ImGui takes Escape to mean that all the typing is to be thrown away.
    if (ImGui::IsKeyPressed(CAIRN_GUI_ESCAPE)) {
        cairn_gui_let_go_of(gui, id);
    }
    gui->narrow_caret = static_cast<int>(
        cairn_narrow_letters(&gui->letters, text, static_cast<size_t>(ImMax(gui->wanted_caret, 0))));
    const ImVector<ImGuiWindow*>& panes = ImGui::GetCurrentWindow()->DC.ChildWindows;
    const bool changed = ImGui::InputTextMultiline(
        hidden(gui, id), text, capacity, {size.x != 0 ? size.x : -FLT_MIN, size.y != 0 ? size.y : -FLT_MIN},
        ImGuiInputTextFlags_CallbackAlways, place_caret, gui);
    cairn_widen_letters(&gui->letters, text, capacity);
    if (!panes.empty()) {
        gui->text_origin = {panes.back()->Pos.x,
                            panes.back()->Pos.y + ImGui::GetStyle().FramePadding.y - panes.back()->Scroll.y};
    }
    return noted(gui, id, changed);
}

void cairn_gui_next_caret(cairn_gui* gui, size_t offset)
{
    gui->wanted_caret = static_cast<int>(offset);
}

cairn_vec2 cairn_gui_text_origin(const cairn_gui* gui)
{
    return vec2(gui->text_origin);
}

void cairn_gui_surface(cairn_gui* gui, const char* id, cairn_vec2 size)
{
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const ImVec2 whole = {ImMax(size.x > 0 ? size.x : room.x + size.x, 1.0F),
                          ImMax(size.y > 0 ? size.y : room.y + size.y, 1.0F)};
    ImGui::InvisibleButton(hidden(gui, id), whole,
                           ImGuiButtonFlags_MouseButtonMask_ |
                               static_cast<int>(ImGuiButtonFlags_AllowItemOverlap));
    ImGui::SetItemAllowOverlap();
    if (whole.y <= ImGui::GetWindowHeight()) { // The wheel still scrolls one that is taller than its pane.
        ImGui::SetItemUsingMouseWheel();
    }
    noted(gui, id);
}

cairn_gui_item cairn_gui_last(const cairn_gui* gui)
{
    const ImGuiID id = ImGui::GetItemID();
    const ImGuiID topmost = GImGui->HoveredIdPreviousFrame;
    const bool is_covered = id != 0 && GImGui->HoveredIdAllowOverlap && topmost != 0 && topmost != id;
    return {box_of(GImGui->LastItemData.Rect), ImGui::IsItemHovered() && !is_covered, ImGui::IsItemActive(),
            ImGui::IsItemDeactivatedAfterEdit()};
}

void cairn_gui_explain(cairn_gui* gui, const char* text)
{
    if (gui->resting >= gui->def.help_delay && !ImGui::IsAnyMouseDown() && !ImGui::IsItemActive() &&
        ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) {
        cairn_gui_tooltip(gui, text);
    }
}

void cairn_gui_tooltip(cairn_gui* gui, const char* text)
{
    if (text == nullptr || *text == '\0') {
        return;
    }
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::BeginTooltipEx(ImGuiTooltipFlags_OverridePreviousTooltip, 0);
    cairn_gui_paragraph(gui, {}, text);
    ImGui::EndTooltip();
    ImGui::PopStyleVar();
}

void cairn_gui_offer(cairn_gui* gui, const char* kind, const char* name)
{
    char type[sizeof ImGuiPayload::DataType];
    ImStrncpy(type, kind, sizeof type);
    if (ImGui::BeginDragDropSource(ImGuiDragDropFlags_SourceAllowNullID)) {
        ImGui::SetDragDropPayload(type, name, strlen(name) + 1);
        ImGui::TextUnformatted(name);
        ImGui::EndDragDropSource();
    }
}

const char* cairn_gui_accept(cairn_gui* gui, const char* kind)
{
    char type[sizeof ImGuiPayload::DataType];
    ImStrncpy(type, kind, sizeof type);
    if (!ImGui::BeginDragDropTarget()) {
        return nullptr;
    }
    const ImGuiPayload* payload = ImGui::AcceptDragDropPayload(type);
    if (payload != nullptr) {
        gui->dropped.resize(payload->DataSize);
        memcpy(gui->dropped.Data, payload->Data, static_cast<size_t>(payload->DataSize));
    }
    ImGui::EndDragDropTarget();
    return payload != nullptr ? gui->dropped.Data : nullptr;
}

// For widgets that are built of those.

uint32_t cairn_gui_id(cairn_gui* gui, const char* id)
{
    return ImGui::GetCurrentWindowRead()->GetIDNoKeepAlive(hidden(gui, id));
}

bool cairn_gui_recall(cairn_gui* gui, const char* id, bool initial)
{
    return ImGui::GetStateStorage()->GetBool(cairn_gui_id(gui, id), initial);
}

void cairn_gui_remember(cairn_gui* gui, const char* id, bool value)
{
    ImGui::GetStateStorage()->SetBool(cairn_gui_id(gui, id), value);
}

void* cairn_gui_memory(cairn_gui* gui, size_t size)
{
    if (gui->memory == nullptr) {
        gui->memory = cairn_allocate(gui->def.allocator, size);
        gui->memory_size = size;
    }
    return size <= gui->memory_size ? gui->memory : nullptr;
}

cairn_box cairn_gui_view(const cairn_gui* gui)
{
    return box_of(ImGui::GetCurrentWindowRead()->InnerRect);
}

bool cairn_gui_blank_button(cairn_gui* gui, const char* id, cairn_vec2 size)
{
    return noted(gui, id, ImGui::InvisibleButton(hidden(gui, id), point(size)));
}

void cairn_gui_value_field(cairn_gui* gui, const char* id, char* text, size_t capacity)
{
    edit_line(gui, id, nullptr, text, capacity, ImGuiInputTextFlags_AutoSelectAll);
}

bool cairn_gui_swatch(cairn_gui* gui, const char* id, cairn_color* color)
{
    ImVec4 parts = ImColor(color->red, color->green, color->blue, color->alpha);
    const bool changed = ImGui::ColorEdit4(hidden(gui, id), &parts.x,
                                           ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_AlphaBar |
                                               ImGuiColorEditFlags_NoOptions | ImGuiColorEditFlags_NoTooltip);
    const auto byte = [](float part) { return static_cast<uint8_t>(lroundf(ImSaturate(part) * UINT8_MAX)); };
    *color = {byte(parts.x), byte(parts.y), byte(parts.z), byte(parts.w)};
    return noted(gui, id, changed);
}

// Drawing.

void cairn_gui_begin_clip(cairn_gui* gui, cairn_box box)
{
    ImGui::PushClipRect(rect(box).Min, rect(box).Max, true);
}

void cairn_gui_end_clip(cairn_gui* gui)
{
    ImGui::PopClipRect();
}

void cairn_gui_draw_box(cairn_gui* gui, cairn_box box, cairn_color color, float radius, float width)
{
    if (width > 0) {
        ImGui::GetWindowDrawList()->AddRect(rect(box).Min, rect(box).Max, ink(color), radius, 0, width);
    } else {
        ImGui::GetWindowDrawList()->AddRectFilled(rect(box).Min, rect(box).Max, ink(color), radius);
    }
}

void cairn_gui_draw_circle(cairn_gui* gui, cairn_vec2 center, float radius, cairn_color color, float width)
{
    if (width > 0) {
        ImGui::GetWindowDrawList()->AddCircle(point(center), radius, ink(color), 0, width);
    } else {
        ImGui::GetWindowDrawList()->AddCircleFilled(point(center), radius, ink(color));
    }
}

void cairn_gui_draw_line(cairn_gui* gui, cairn_vec2 from, cairn_vec2 to, cairn_color color, float width)
{
    ImGui::GetWindowDrawList()->AddLine(point(from), point(to), ink(color), width);
}

void cairn_gui_draw_curve(cairn_gui* gui, const cairn_vec2 points[4], cairn_color color, float width)
{
    ImGui::GetWindowDrawList()->AddBezierCubic(point(points[0]), point(points[1]), point(points[2]),
                                               point(points[3]), ink(color), width);
}

void cairn_gui_draw_polygon(cairn_gui* gui, const cairn_vec2* points, uint32_t count, cairn_color color,
                            float width)
{
    ImDrawList* list = ImGui::GetWindowDrawList();
    for (uint32_t i = 0; i < count; i++) {
        list->PathLineTo(point(points[i]));
    }
    if (width > 0) {
        list->PathStroke(ink(color), ImDrawFlags_Closed, width);
    } else {
        list->PathFillConvex(ink(color));
    }
}

void cairn_gui_draw_text(cairn_gui* gui, cairn_vec2 corner, float size, cairn_color color, const char* text)
{
    ImGui::GetWindowDrawList()->AddText(font_for(gui, size), size, point(corner), text_ink(color), text);
}

cairn_vec2 cairn_gui_measure(const cairn_gui* gui, float size, const char* text)
{
    return vec2(font_for(gui, size)->CalcTextSizeA(size > 0 ? size : ImGui::GetFontSize(), FLT_MAX, 0, text));
}

void cairn_gui_draw_texture(cairn_gui* gui, cairn_box box, cairn_texture texture)
{
    if (texture.name != 0) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how ImGui holds a texture's name.
        auto* const id = reinterpret_cast<ImTextureID>(static_cast<uintptr_t>(texture.name));
        ImGui::GetWindowDrawList()->AddImage(id, rect(box).Min, rect(box).Max, {0, 1}, {1, 0});
    }
}

// NOLINTEND(misc-unused-parameters)
