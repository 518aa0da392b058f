#include "reports/grid.h"

#include <ctype.h>
#include <string.h>

#include "reports/json.h"

static struct grid_side copy_side(const struct grid_side *side, struct arena *arena)
{
    struct grid_side copy = {arena_string(arena, side->title), arena_new(arena, side->count, sizeof *copy.labels),
                             side->count};
    for (size_t i = 0; i < side->count; i++) {
        copy.labels[i] = arena_string(arena, side->labels[i]);
    }
    return copy;
}

struct grid grid_copy(const struct grid *grid, struct arena *arena)
{
    if (!grid->cells) {
        return *grid;
    }
    return (struct grid){
        copy_side(&grid->formats, arena), copy_side(&grid->geometries, arena),
        arena_copy(arena, grid->cells, grid->formats.count * grid->geometries.count, sizeof *grid->cells)};
}

static json_t *side_json(const struct grid_side *side)
{
    json_t *labels = json_array();
    for (size_t i = 0; i < side->count; i++) {
        json_array_append_new(labels, json_text(side->labels[i]));
    }
    return json_pack("{so so}", "axes", json_text(side->title), "values", labels);
}

json_t *grid_to_json(const struct grid *grid)
{
    static const struct grid_cell empty;
    struct text row = {0};
    json_t *rows = json_array();
    const struct grid_cell *cell = grid->cells;
    for (size_t format = 0; format < grid->formats.count; format++) {
        text_clear(&row);
        for (size_t geometry = 0; geometry < grid->geometries.count; geometry++, cell++) {
            const uint32_t *counts = cell->counts;
            if (memcmp(cell, &empty, sizeof empty) == 0) {
                text_add_bytes(&row, " -", 2);
            } else {
                text_add(&row, " %u/%u/%u/%u/%u", counts[0], counts[1], counts[2], counts[3], counts[4]);
            }
        }
        json_array_append_new(rows, json_string(text_string(&row) + (row.size > 0)));
    }
    text_free(&row);
    return json_pack("{so so so}", "formats", side_json(&grid->formats), "geometries", side_json(&grid->geometries),
                     "counts", rows);
}

static bool read_side(const json_t *object, struct arena *arena, struct grid_side *side)
{
    const json_t *values = json_object_get(object, "values");
    *side =
        (struct grid_side){arena_string(arena, json_string_value(json_object_get(object, "axes"))),
                           arena_new(arena, json_array_size(values), sizeof *side->labels), json_array_size(values)};
    for (size_t i = 0; i < side->count; i++) {
        if (!(side->labels[i] = arena_string(arena, json_string_value(json_array_get(values, i))))) {
            return false;
        }
    }
    return side->title;
}

static bool read_row(const char *at, struct grid_cell *cells, size_t count)
{
    for (struct grid_cell *cell = cells; cell < cells + count; cell++) {
        at += *at == ' ';
        if (*at == '-') {
            at++;
            continue;
        }
        for (size_t outcome = 0; outcome < GRID_OUTCOME_COUNT; outcome++) {
            char *end;
            if ((outcome && *at++ != '/') || !isdigit((unsigned char)*at)) {
                return false;
            }
            cell->counts[outcome] = (uint32_t)strtoul(at, &end, 10);
            at = end;
        }
    }
    return !*at;
}

bool grid_from_json(const json_t *object, struct arena *arena, struct grid *grid)
{
    enum { CELLS_MAX = 1 << 20 };
    const json_t *rows = json_object_get(object, "counts");
    if (!read_side(json_object_get(object, "formats"), arena, &grid->formats) ||
        !read_side(json_object_get(object, "geometries"), arena, &grid->geometries) ||
        json_array_size(rows) != grid->formats.count || grid->formats.count * grid->geometries.count > CELLS_MAX) {
        return false;
    }
    size_t width = grid->geometries.count;
    grid->cells = arena_new(arena, grid->formats.count * width, sizeof *grid->cells);
    for (size_t i = 0; i < grid->formats.count; i++) {
        const char *row = json_string_value(json_array_get(rows, i));
        if (!row || !read_row(row, grid->cells + i * width, width)) {
            return false;
        }
    }
    return true;
}
