#include "harness/checks/sequences/field_map.h"

#include <stdio.h>
#include <string.h>

#include "base/files.h"

#define SECTION "// Registers for "

enum { HEADER_BYTES_MAX = 16 << 20 };

/* Each field is a run of definitions that starts with NAME_ADDR32 and has a NAME_MASK. */
static struct field_map field_map_parse(const char *text, struct arena *arena)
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

bool field_map_find(const struct tree *tree, const char *const *files, size_t count, struct arena *arena,
                    struct field_map *map, struct error *error)
{
    struct text text = {0};
    bool ok = true;
    for (size_t i = 0; ok && text.size == 0 && i < count; i++) {
        ok = !text_ends_with(files[i], "/cfg_defines.h") ||
             file_read(arena_format(arena, "%s/%s", tree_root(tree), files[i]), HEADER_BYTES_MAX, &text, error);
    }
    *map = field_map_parse(text_string(&text), arena);
    text_free(&text);
    return ok;
}

bool field_map_read(const struct sequence_images *image_set, struct arena *arena, struct field_map *map,
                    struct error *error)
{
    bool ok = true;
    *map = (struct field_map){0};
    for (size_t i = 0; ok && map->count == 0 && i < COMBINED_THREADS + arrlenu(image_set->op_runners); i++) {
        const struct op_runner *op_runner = i < COMBINED_THREADS ? NULL : image_set->op_runners[i - COMBINED_THREADS];
        const struct driver_build *build = !op_runner          ? &image_set->images[i].build
                                           : op_runner->images ? &op_runner->images[0]->build
                                                               : NULL;
        ok = !build ||
             field_map_find(image_set->session->tree, build->tree_files, build->tree_file_count, arena, map, error);
    }
    return ok;
}
