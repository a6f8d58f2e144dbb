#include "systems/standard.h"

const cairn_topic cairn_characters_topic = {0};
