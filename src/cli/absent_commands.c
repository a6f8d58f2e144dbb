// Stand-ins, until these commands are written.
#include "cli/cli.h"

__attribute__((weak)) const cli_command cli_why_command = {.name = "why", .summary = ""};
__attribute__((weak)) const cli_command cli_test_command = {.name = "test", .summary = ""};
__attribute__((weak)) const cli_command cli_schema_command = {.name = "schema", .summary = ""};
