#include "generators/region.h"

static bool parse_box(const struct space *space, const struct node *map, struct arena *arena, struct box *box,
                      struct error *error)
{
    if (!space_check_keys(space, map, NULL, error)) {
        return false;
    }
    struct term *terms = arena_new(arena, map->count, sizeof *terms);
    *box = (struct box){terms, map->count};
    for (size_t i = 0; i < map->count; i++) {
        const struct node *list = &map->items[i];
        unsigned axis = (unsigned)space_find_axis(space, list->key);
        uint32_t *values = arena_new(arena, node_length(list), sizeof *values);
        terms[i] = (struct term){axis, values, node_length(list), &space->axes[axis]};
        for (size_t j = 0; j < terms[i].count; j++) {
            if (!value_parse(space->axes[axis].axis, node_at(list, j), &values[j], error)) {
                return false;
            }
        }
    }
    return true;
}

bool region_parse(const struct space *space, const struct node *node, struct arena *arena, struct region *region,
                  struct error *error)
{
    struct box *boxes = arena_new(arena, node_length(node), sizeof *boxes);
    *region = (struct region){boxes, node_length(node)};
    for (size_t i = 0; i < region->count; i++) {
        if (!parse_box(space, node_at(node, i), arena, &boxes[i], error)) {
            return false;
        }
    }
    return true;
}

static bool term_lists(const struct term *term, uint32_t value)
{
    for (size_t i = 0; i < term->count; i++) {
        if (term->values[i] == value) {
            return true;
        }
    }
    return false;
}

static bool term_holds(const struct term *term, uint32_t value)
{
    const struct domain *domain = term->domain;
    if (term_lists(term, value) || domain->axis->type != AXIS_NUMBER) {
        return term_lists(term, value);
    }
    uint32_t below = 0, above = UINT32_MAX;
    for (const uint32_t *each = domain->values; each < domain->values + domain->count; each++) {
        below = *each <= value && *each > below ? *each : below;
        above = *each >= value && *each < above ? *each : above;
    }
    return term_lists(term, below) || term_lists(term, above);
}

static bool box_contains(const struct box *box, const struct config *config)
{
    for (const struct term *term = box->terms; term < box->terms + box->count; term++) {
        if (!term_holds(term, config->values[term->axis])) {
            return false;
        }
    }
    return true;
}

bool region_contains(const struct region *region, const struct config *config)
{
    for (size_t i = 0; i < region->count; i++) {
        if (box_contains(&region->boxes[i], config)) {
            return true;
        }
    }
    return false;
}

struct region region_of_samples(const struct space *space, const struct sample *samples, size_t count,
                                struct arena *arena)
{
    struct box *boxes = arena_new(arena, count, sizeof *boxes);
    size_t box_count = 0;
    for (const struct sample *sample = samples; sample < samples + count; sample++) {
        if (!sample->inside) {
            continue;
        }
        struct term *terms = arena_new(arena, space->axis_count, sizeof *terms);
        for (unsigned axis = 0; axis < space->axis_count; axis++) {
            terms[axis] = (struct term){axis, &sample->config->values[axis], 1, &space->axes[axis]};
        }
        boxes[box_count++] = (struct box){terms, space->axis_count};
    }
    return (struct region){boxes, box_count};
}

void region_format(const struct space *space, const struct region *region, const char *indent, struct text *text)
{
    for (const struct box *box = region->boxes; box < region->boxes + region->count; box++) {
        text_add(text, "%s- {", indent);
        for (const struct term *term = box->terms; term < box->terms + box->count; term++) {
            const struct axis *axis = space->axes[term->axis].axis;
            text_add(text, "%s%s: %s", term == box->terms ? "" : ", ", axis->name, term->count == 1 ? "" : "[");
            for (size_t i = 0; i < term->count; i++) {
                text_add(text, "%s", i ? ", " : "");
                value_format(axis, term->values[i], text);
            }
            text_add(text, "%s", term->count == 1 ? "" : "]");
        }
        text_add(text, "}\n");
    }
}
