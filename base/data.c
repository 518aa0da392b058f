#include "base/data.h"

#include <dlfcn.h>
#include <limits.h>
#include <link.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

/* Found once, and never changed. */
static struct {
    pthread_once_t once;
    char programs[PATH_MAX], installed[PATH_MAX];
} folders = {PTHREAD_ONCE_INIT};

/* This code may be in a library that another's program has loaded. */
static const char *own_file(void)
{
    Dl_info info;
    struct link_map *map = NULL;
    return dladdr1(&folders, &info, (void **)&map, RTLD_DL_LINKMAP) && *map->l_name ? map->l_name : "/proc/self/exe";
}

static void find_folders(void)
{
    char path[PATH_MAX + sizeof "/../../share/llkfuzz"];
    if (!realpath(own_file(), folders.programs)) {
        snprintf(folders.programs, sizeof folders.programs, ".");
        return;
    }
    *strrchr(folders.programs, '/') = '\0';
    snprintf(path, sizeof path, "%s/../../share/llkfuzz", folders.programs);
    if (!realpath(path, folders.installed)) {
        *folders.installed = '\0';
    }
}

const char *data_folder(void)
{
    const char *chosen = getenv("LLKFUZZ_DATA");
    pthread_once(&folders.once, find_folders);
    return chosen && *chosen ? chosen : *folders.installed ? folders.installed : LLKFUZZ_DATA_DIR;
}

const char *data_program(const char *name, struct arena *arena)
{
    pthread_once(&folders.once, find_folders);
    return arena_format(arena, "%s/%s", folders.programs, name);
}
