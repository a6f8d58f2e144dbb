// The engine's own words. Each is a text that a game replaces by defining its id, and a mod translates.
#ifndef CAIRN_SRC_SYSTEMS_WORDS_STANDARD_H
#define CAIRN_SRC_SYSTEMS_WORDS_STANDARD_H

typedef struct cairn_standard_text {
    const char* id;
    const char* words; ///< Its placeholders are all that a replacement may use.
} cairn_standard_text;

// Each is ended by a null id.
extern const cairn_standard_text cairn_menu_texts[];
extern const cairn_standard_text cairn_pack_texts[];
extern const cairn_standard_text cairn_screen_texts[];
extern const cairn_standard_text cairn_hud_texts[];

#endif
