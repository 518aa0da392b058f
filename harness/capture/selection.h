/* selection.h: which of a capture's launches a case asks about. It owns its list, and borrows the nodes. */
#ifndef LLKFUZZ_HARNESS_CAPTURE_SELECTION_H
#define LLKFUZZ_HARNESS_CAPTURE_SELECTION_H

#include "base/yaml.h"

struct selection {
    struct launch_range {
        uint32_t first, last;
    } * ranges;                  /* stb_ds array, and NULL for all */
    const struct node *schedule; /* of the last one; may be NULL */
};

/* From a case's `launches` and `schedule`. Free the list even if this fails. */
bool selection_read(struct selection *selection, const struct node *root, struct error *error);
bool selection_has(const struct selection *selection, uint32_t number);
/* UINT32_MAX for all. */
uint32_t selection_last(const struct selection *selection);

#endif
