// Puts a player's preferences into effect, and keeps them.
#include "cli/play/player.h"
#include "cli/play/settings_file.h"

void cli_apply_preferences(cli_player* play)
{
    const cairn_preferences* own = &play->menus.preferences;
    cairn_platform_bind(play->platform, &own->bindings);
    cairn_platform_fill_screen(play->platform, own->full_screen);
    cairn_renderer_set_quality(play->renderer,
                               cli_has(play->session.call, "fast") ? CAIRN_QUALITY_FAST : own->quality);
    cairn_ui_set_text_size(play->ui, cairn_share_of(own->text_size));
}

static void read_file(cli_player* play, cairn_preferences* preferences)
{
    cli_session* session = &play->session;
    cli_user_file* file = &play->settings_file;
    if (cli_user_file_exists(file) &&
        cli_read_settings(file->path, preferences, &session->report) != CAIRN_OK) {
        cli_set_aside(file, session->content.library.registry, &session->report);
    }
}

void cli_load_preferences(cli_player* play)
{
    read_file(play, &play->menus.preferences);
    play->filed_preferences = play->menus.preferences;
}

void cli_change_preferences(cli_player* play)
{
    cli_apply_preferences(play);
    play->has_new_preferences = true;
}

// Since it was read, the file may have been edited, or spoilt, by hand or by another copy of the game.
void cli_keep_preferences(cli_player* play)
{
    cli_session* session = &play->session;
    cli_user_file* file = &play->settings_file;
    const bool is_due = play->has_new_preferences && file->is_writable;
    play->has_new_preferences = false;
    if (!is_due) {
        return;
    }
    cairn_preferences edited = play->filed_preferences;
    read_file(play, &edited);
    cli_merge_preferences(&play->menus.preferences, &play->filed_preferences, &edited);
    cli_apply_preferences(play);
    play->filed_preferences = edited;
    if (!file->is_writable) {
        return;
    }
    if (cli_write_settings(file->path, &play->menus.preferences, &session->report) == CAIRN_OK) {
        play->filed_preferences = play->menus.preferences;
    } else {
        cli_warn_of_file(session->content.library.registry, "file.not_saved", "", &session->report);
    }
}

void cli_rebind(cli_player* play, cairn_control control)
{
    cairn_rebinding* rebinding = &play->menus.rebinding;
    if (rebinding->is_waiting && cairn_control_fits(control, rebinding->slot)) {
        rebinding->displaced = cairn_bindings_assign(&play->menus.preferences.bindings, rebinding->command,
                                                     rebinding->slot, control);
        rebinding->has_displaced = rebinding->displaced != CAIRN_COMMAND_COUNT;
        rebinding->is_waiting = false;
        cli_change_preferences(play);
    }
}
