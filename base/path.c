#include "base/path.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/files.h"
#include "base/text.h"

char *path_tidy(struct arena *arena, const char *path)
{
    char *tidy = arena_new(arena, strlen(path) + 2, 1);
    size_t size = 0, fixed = 0;
    if (*path == '/') {
        tidy[size++] = '/';
        fixed = size;
    }
    for (size_t length; *path != '\0'; path += length + (path[length] == '/')) {
        length = strcspn(path, "/");
        const bool up = length == 2 && text_starts_with(path, "..");
        if (up && size > fixed) {
            const char *slash = memrchr(tidy, '/', size - 1);
            size = slash ? (size_t)(slash + 1 - tidy) : 0;
        } else if (length > 1 || (length == 1 && *path != '.')) {
            memcpy(tidy + size, path, length);
            size += length;
            tidy[size++] = '/';
            fixed = up ? size : fixed;
        }
    }
    tidy[size > 0 ? size - 1 : 0] = '\0';
    return tidy;
}

char *path_real(struct arena *arena, const char *path)
{
    char *real = realpath(path, NULL), *copy = arena_string(arena, real);
    free(real);
    return copy;
}

const char *path_below(const char *path, const char *folder)
{
    const size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    return strncmp(path, folder, length) == 0 && (!path[length] || path[length] == '/') ? path + length : NULL;
}

const char *path_of_program(struct arena *arena, const char *name, const char *first)
{
    char *here = getcwd(NULL, 0), *state = NULL;
    const char *search = getenv("PATH"), *found = NULL;
    char *folders = strchr(name, '/') ? arena_string(arena, *name == '/' ? "/" : ".")
                                      : arena_format(arena, "%s:%s", first ? first : "", search ? search : "");
    for (char *folder = strtok_r(folders, ":", &state); folder && !found; folder = strtok_r(NULL, ":", &state)) {
        const char *path = arena_format(arena, "%s/%s/%s", *folder == '/' || !here ? "" : here, folder, name);
        found = access(path, X_OK) == 0 && !folder_exists(path) ? path_tidy(arena, path) : NULL;
    }
    free(here);
    return found;
}
