/* grid.h: how the configurations of one op came out, by format and geometry. Each that was judged is in one cell. Plain
 * data, whose strings and arrays lie in the arena of whoever holds it. `struct grid grid = {0}` is no grid. */
#ifndef LLKFUZZ_REPORTS_GRID_H
#define LLKFUZZ_REPORTS_GRID_H

#include <jansson.h>
#include <stdint.h>

#include "base/memory.h"

enum grid_outcome {
    GRID_VALID_SILENT,
    GRID_INVALID_FIRED,
    GRID_INVALID_SILENT, /* on some thread that takes the value */
    GRID_VALID_FIRED,
    GRID_UNSPECIFIED,
    GRID_OUTCOME_COUNT,
};

struct grid_side {
    const char *title; /* the axes that it stands for; "" if the op has none, and then there is one label */
    const char **labels;
    size_t count;
};

struct grid_cell {
    uint32_t counts[GRID_OUTCOME_COUNT];
};

struct grid {
    struct grid_side formats, geometries;
    struct grid_cell *cells; /* format by format */
};

struct grid grid_copy(const struct grid *grid, struct arena *arena);
/* A new reference. A row of cells is one string, which keeps report.json small: "12/3/0/0/1 - 4/0/0/0/0". */
json_t *grid_to_json(const struct grid *grid);
/* False if it is not as grid_to_json makes it. */
bool grid_from_json(const json_t *object, struct arena *arena, struct grid *grid);

#endif
