#include "base/data.h"

#include <libgen.h>
#include <limits.h>
#include <stdlib.h>

const char *data_folder(void)
{
    const char *chosen = getenv("LLKFUZZ_DATA");
    return chosen && *chosen ? chosen : LLKFUZZ_DATA_DIR;
}

const char *data_program(const char *name, struct arena *arena)
{
    char self[PATH_MAX] = "";
    return arena_format(arena, "%s/%s", realpath("/proc/self/exe", self) ? dirname(self) : ".", name);
}
