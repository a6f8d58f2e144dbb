#include "font/system_font.h"

#include <stdio.h>
#include <unistd.h>

bool cairn_find_system_font(const char* style, char path[CAIRN_FONT_PATH_SIZE])
{
    static const char* const folders[] = {"truetype/dejavu",
                                          "dejavu-sans-fonts",
                                          "dejavu-sans-mono-fonts",
                                          "dejavu-serif-fonts",
                                          "dejavu",
                                          "TTF",
                                          "truetype"};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(folders); i++) {
        snprintf(path, CAIRN_FONT_PATH_SIZE, "/usr/share/fonts/%s/DejaVu%s.ttf", folders[i], style);
        if (access(path, R_OK) == 0) {
            return true;
        }
    }
    return false;
}
