#include "harness/sequences/field_map.h"

#include <stdio.h>
#include <string.h>

#include "base/files.h"

#define SECTION "// Registers for "

enum { HEADER_BYTES_MAX = 16 << 20 };

/* Each field is a run of definitions that starts with NAME_ADDR32 and has a NAME_MASK. */
struct field_map field_map_parse(const char *text, struct arena *arena)
{
    struct field_name *names = NULL, field = {""};
    char *rest = arena_string(arena, text), name[160], value[80];
    for (char *line; (line = strsep(&rest, "\n")) != NULL;) {
        if (text_starts_with(line, SECTION)) {
            field.per_thread = text_starts_with(line + strlen(SECTION), "THREAD");
        } else if (sscanf(line, " #define %159s %79s", name, value) != 2) {
            continue;
        } else if (text_ends_with(name, "_ADDR32")) {
            field.name = arena_format(arena, "%.*s", (int)(strlen(name) - strlen("_ADDR32")), name);
            field.word = (uint32_t)strtoul(value, NULL, 0);
        } else if (text_starts_with(name, field.name) && strcmp(name + strlen(field.name), "_MASK") == 0) {
            field.mask = (uint32_t)strtoull(value, NULL, 0);
            arrput(names, field);
        }
    }
    const struct field_map map = {arena_copy(arena, names, arrlenu(names), sizeof *names), arrlenu(names)};
    arrfree(names);
    return map;
}

static const char *header_in(const struct driver_build *build)
{
    for (size_t i = 0; i < build->tree_file_count; i++) {
        if (text_ends_with(build->tree_files[i], "/cfg_defines.h")) {
            return build->tree_files[i];
        }
    }
    return NULL;
}

bool field_map_read(const struct stage *stage, struct arena *arena, struct field_map *map, struct error *error)
{
    const char *header = NULL;
    for (size_t i = 0; !header && i < WOVEN_THREADS; i++) {
        header = header_in(&stage->images[i].build);
    }
    for (size_t i = 0; !header && i < arrlenu(stage->rigs); i++) {
        header = stage->rigs[i]->images ? header_in(&stage->rigs[i]->images[0]->build) : NULL;
    }
    struct text text = {0};
    const bool ok = !header || file_read(arena_format(arena, "%s/%s", tree_root(stage->session->tree), header),
                                         HEADER_BYTES_MAX, &text, error);
    *map = field_map_parse(text_string(&text), arena);
    text_free(&text);
    return ok;
}
