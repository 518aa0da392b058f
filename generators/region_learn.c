/* Finds a short region that fits labelled samples: first the axes that the label depends on, then boxes, each grown
 * from one sample as far as it can be without taking in one that is outside. */
#include <assert.h>
#include <string.h>

#include "generators/choice.h"
#include "generators/region.h"

struct point {
    uint8_t positions[AXES_MAX];
    bool inside;
};

/* For each axis, a set of positions in its domain. */
struct shape {
    uint64_t positions[AXES_MAX];
};

static uint64_t projection(const struct point *point, axis_set axes)
{
    uint64_t hash = 1;
    while (axes) {
        hash = choice_mix(hash * AXIS_VALUES_MAX + point->positions[axis_take(&axes)]);
    }
    return hash;
}

/* How far `axes` are from deciding the label; 0 if they do. It is the chance of a wrong guess for a point, from the
 * other points that agree with it there, so an axis gains nothing merely by splitting the points finely. */
static double impurity(const struct point *points, axis_set axes)
{
    struct cell {
        uint64_t key;
        double inside, outside;
    } *cells = NULL;
    for (size_t i = 0; i < arrlenu(points); i++) {
        uint64_t key = projection(&points[i], axes);
        if (hmgeti(cells, key) < 0) {
            hmputs(cells, ((struct cell){key}));
        }
        struct cell *cell = hmgetp(cells, key);
        *(points[i].inside ? &cell->inside : &cell->outside) += 1;
    }
    double sum = 0;
    for (ptrdiff_t i = 0; i < hmlen(cells); i++) {
        double both = cells[i].inside * cells[i].outside;
        sum += both > 0 ? both / (cells[i].inside + cells[i].outside - 1) : 0;
    }
    hmfree(cells);
    return sum;
}

static axis_set deciding_axes(const struct space *space, const struct point *points, axis_set named)
{
    axis_set axes = named, all = space_axes(space);
    for (double least = impurity(points, axes); least > 0 && axes != all;) {
        axis_set best = 0;
        for (axis_set rest = all & ~axes; rest;) {
            axis_set tried = axes | axis_bit(axis_take(&rest));
            double found = impurity(points, tried);
            if (!best || found < least) {
                least = found;
                best = tried;
            }
        }
        axes = best;
    }
    /* An early choice may have been made needless by later ones. */
    for (axis_set added = axes & ~named; added;) {
        axis_set without = axes & ~axis_bit(axis_take(&added));
        axes = impurity(points, without) > 0 ? axes : without;
    }
    return axes;
}

static bool shape_contains(const struct shape *shape, axis_set axes, const struct point *point)
{
    while (axes) {
        unsigned axis = axis_take(&axes);
        if (!(shape->positions[axis] >> point->positions[axis] & 1)) {
            return false;
        }
    }
    return true;
}

/* The positions of `axis` that points with this label have, of those that the shape holds on the other axes. */
static uint64_t positions_met(const struct shape *shape, axis_set axes, unsigned axis, const struct point *points,
                              bool inside)
{
    uint64_t met = 0;
    for (size_t i = 0; i < arrlenu(points); i++) {
        if (points[i].inside == inside && shape_contains(shape, axes & ~axis_bit(axis), &points[i])) {
            met |= (uint64_t)1 << points[i].positions[axis];
        }
    }
    return met;
}

/* Returns the axes that the grown shape still limits. */
static axis_set grow(struct shape *shape, axis_set axes, axis_set named, const struct point *points)
{
    for (axis_set rest = axes & ~named; rest;) {
        unsigned axis = axis_take(&rest);
        if (!positions_met(shape, axes, axis, points, false)) {
            axes &= ~axis_bit(axis);
        }
    }
    for (axis_set rest = axes; rest;) {
        unsigned axis = axis_take(&rest);
        shape->positions[axis] |=
            positions_met(shape, axes, axis, points, true) & ~positions_met(shape, axes, axis, points, false);
    }
    return axes;
}

static struct box box_of(const struct space *space, const struct shape *shape, axis_set axes, struct arena *arena)
{
    struct term *terms = arena_new(arena, space->axis_count, sizeof *terms);
    size_t count = 0;
    while (axes) {
        unsigned axis = axis_take(&axes);
        const struct domain *domain = &space->axes[axis];
        uint32_t *values = arena_new(arena, domain->count, sizeof *values);
        struct term *term = &terms[count++];
        *term = (struct term){axis, values, 0, domain};
        for (uint32_t i = 0; i < domain->count; i++) {
            if (shape->positions[axis] >> i & 1) {
                values[term->count++] = domain->values[i];
            }
        }
    }
    return (struct box){terms, count};
}

static int compare_points(const void *left, const void *right)
{
    return memcmp(left, right, sizeof(struct point));
}

/* Forgets the other axes and drops repeats. Sorting makes the boxes independent of the order of the samples. */
static void project(struct point *points, axis_set axes)
{
    size_t count = arrlenu(points), kept = 0;
    for (size_t i = 0; i < count; i++) {
        for (unsigned axis = 0; axis < AXES_MAX; axis++) {
            points[i].positions[axis] = axes & axis_bit(axis) ? points[i].positions[axis] : 0;
        }
    }
    qsort(points, count, sizeof *points, compare_points);
    for (size_t i = 0; i < count; i++) {
        if (kept == 0 || compare_points(&points[kept - 1], &points[i]) != 0) {
            points[kept++] = points[i];
        }
    }
    stbds_header(points)->length = kept;
}

struct region region_learn(const struct space *space, axis_set named, const struct sample *samples, size_t count,
                           struct arena *arena)
{
    struct point *points = NULL;
    for (size_t i = 0; i < count; i++) {
        struct point point = {.inside = samples[i].inside};
        for (unsigned axis = 0; axis < space->axis_count; axis++) {
            int position = space_position(space, axis, samples[i].config->values[axis]);
            assert(position >= 0);
            point.positions[axis] = (uint8_t)position;
        }
        arrput(points, point);
    }
    if (!points) {
        return (struct region){0};
    }
    axis_set axes = deciding_axes(space, points, named);
    project(points, axes);

    struct box *boxes = NULL;
    bool *covered = memory_new(arrlenu(points), sizeof *covered);
    for (size_t i = 0; i < arrlenu(points); i++) {
        if (!points[i].inside || covered[i]) {
            continue;
        }
        struct shape shape;
        for (unsigned axis = 0; axis < AXES_MAX; axis++) {
            shape.positions[axis] = (uint64_t)1 << points[i].positions[axis];
        }
        axis_set limited = grow(&shape, axes, named, points);
        arrput(boxes, box_of(space, &shape, limited, arena));
        for (size_t j = i; j < arrlenu(points); j++) {
            covered[j] = covered[j] || shape_contains(&shape, limited, &points[j]);
        }
    }
    struct region region = {arena_copy(arena, boxes, arrlenu(boxes), sizeof *boxes), arrlenu(boxes)};
    free(covered);
    arrfree(boxes);
    arrfree(points);
    return region;
}
