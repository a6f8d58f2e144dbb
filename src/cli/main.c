// The `cairn` program, which has only the standard systems.
#include <cairn/program.h>

int main(int count, char** words)
{
    return cairn_program_run(&(cairn_program_def){0}, count, words);
}
