// Where the system keeps DejaVu.
#ifndef CAIRN_SRC_FONT_SYSTEM_FONT_H
#define CAIRN_SRC_FONT_SYSTEM_FONT_H

#include <cairn/base/config.h>

#define CAIRN_FONT_PATH_SIZE 96

/// `style` is as in the file's name: "Sans", "SansMono", "Serif-Bold". False if there is none to be read.
bool cairn_find_system_font(const char* style, char path[CAIRN_FONT_PATH_SIZE]);

#endif
