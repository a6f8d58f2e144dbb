// The file of a player's settings.
#include "base/file.h"
#include "cli/play/settings_file.h"
#include "support/scratch_folder.h"
#include "support/test.h"

#include <cairn/platform.h>

#include <string.h>
