#include "harness/capture/selection.h"

#include <string.h>

static bool read_range(const struct node *item, struct launch_range *range)
{
    struct arena arena = {0};
    char *first = arena_string(&arena, item->scalar ? item->scalar : ""), *dots = strstr(first, "..");
    if (dots) {
        *dots = '\0';
    }
    const bool ok = yaml_parse_number(first, &range->first) && yaml_parse_number(dots ? dots + 2 : first, &range->last);
    arena_free(&arena);
    return ok && range->first <= range->last;
}

bool selection_read(struct selection *selection, const struct node *root, struct error *error)
{
    const struct node *list = node_get(root, "launches");
    *selection = (struct selection){.schedule = node_get(root, "schedule")};
    for (size_t i = 0; i < node_length(list); i++) {
        struct launch_range range = {0};
        if (!read_range(node_at(list, i), &range) || range.first <= (i > 0 ? selection_last(selection) : 0)) {
            return node_fail(node_at(list, i), error, "write rising numbers and ranges, from 1: [2, 5..9]",
                             "this is not the next launch to run");
        }
        arrput(selection->ranges, range);
    }
    return !list || selection->ranges || node_fail(list, error, "leave it out to run them all", "no launch is named");
}

bool selection_has(const struct selection *selection, uint32_t number)
{
    for (size_t i = 0; i < arrlenu(selection->ranges); i++) {
        if (number >= selection->ranges[i].first && number <= selection->ranges[i].last) {
            return true;
        }
    }
    return !selection->ranges;
}

uint32_t selection_last(const struct selection *selection)
{
    return selection->ranges ? arrlast(selection->ranges).last : UINT32_MAX;
}
