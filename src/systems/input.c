#define CAIRN_INPUT_TABLES 1
#include <cairn/systems/input.h>
