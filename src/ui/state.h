// The inside of the ui, for the files that give it its public face.
#ifndef CAIRN_SRC_UI_STATE_H
#define CAIRN_SRC_UI_STATE_H

#include "ui/screens/screens.h"

struct cairn_ui {
    cairn_page page;
    cairn_belongings belongings;
    cairn_screens screens;
};

#endif
