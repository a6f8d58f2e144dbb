// A player's preferences as YAML. docs/playing.md describes the file.
#ifndef CAIRN_SRC_CLI_PLAY_SETTINGS_FILE_H
#define CAIRN_SRC_CLI_PLAY_SETTINGS_FILE_H

#include "ui/menus/preferences.h"

cairn_preferences cli_default_preferences(void);

/// What the file leaves out has its default. After a failure, which is reported, `preferences` is as it was.
CAIRN_MUST_USE cairn_status cli_read_settings(const char* path, cairn_preferences* preferences,
                                              cairn_report* report);

CAIRN_MUST_USE cairn_status cli_write_settings(const char* path, const cairn_preferences* preferences,
                                               cairn_report* report);

/// Gives `ours` each change from `before` to `theirs`, unless it has changed that setting itself. The
/// bindings count as one setting.
void cli_merge_preferences(cairn_preferences* ours, const cairn_preferences* before,
                           const cairn_preferences* theirs);

#endif
