// Linked into programs built with AddressSanitizer. Mesa's driver is unloaded before leaks are looked for,
// and what it held would then show as leaks of an unknown module, which no suppression can name.
#include <dlfcn.h>

int dlclose(void* library)
{
    (void)library;
    return 0;
}
