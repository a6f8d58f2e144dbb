// The list of this folder's systems and leaves.
#define CAIRN_AI_TABLES 1
#define CAIRN_TREE_TABLES 1
#include "systems/ai/trees.h"
#include "systems/standard.h"

const cairn_topic cairn_ai_topic = {
    .systems = CAIRN_SYSTEMS(&cairn_ai_system),
    .resources = CAIRN_RESOURCES(&cairn_minds_resource),
    .leaves = CAIRN_LEAVES(&cairn_go_to_leaf, &cairn_pause_leaf),
    .add_content = cairn_trees_add_content,
};
