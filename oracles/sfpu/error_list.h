/* error_list.h: the SFPU's page of a chip's must-pass list. For each case of each function it records how far the
 * results were from the right ones, so that a rise is a finding. An exact function has a line only where it departs
 * from a value that is customary and not promised. A list belongs to one host thread at a time; `{0}` is an empty one.
 */
#ifndef LLKFUZZ_ORACLES_SFPU_ERROR_LIST_H
#define LLKFUZZ_ORACLES_SFPU_ERROR_LIST_H

#include "oracles/sfpu/results.h"

#define SFPU_ERROR_LIST_NAME "sfpu-errors.yaml"

struct sfpu_errors {
    uint32_t worst[SFPU_BANDS];
    /* The sums of the errors' lengths, which rise when many results get a little worse. */
    uint32_t wrong_bits[SFPU_RANGE_COUNT];
};

/* `datums` is an stb_ds array. What breaks a promise to be exact is a finding of its own, and is left out. */
struct sfpu_errors sfpu_errors_measure(const struct sfpu_datum *datums);
/* The datum that shows a rise best, or NULL if there is none. */
const struct sfpu_datum *sfpu_errors_find_rise(const struct sfpu_errors *recorded, const struct sfpu_datum *datums);

struct sfpu_error_list {
    struct {
        char *key; /* a case's name */
        struct sfpu_errors value;
    } * cases;
    bool is_of_later_release; /* than the tree, which is then not held to it. It has no cases */
};

bool sfpu_error_list_read(struct sfpu_error_list *list, const char *path, const char *release, struct error *error);
void sfpu_error_list_free(struct sfpu_error_list *list);

/* False if the case approximates, and the list does not say how well. */
bool sfpu_error_list_find(struct sfpu_error_list *list, const struct sfpu_case *sfpu_case, struct sfpu_errors *errors);
void sfpu_error_list_put(struct sfpu_error_list *list, const struct sfpu_case *sfpu_case,
                         const struct sfpu_errors *errors);
/* Cases that the chip no longer has are left out. */
void sfpu_error_list_format(struct sfpu_error_list *list, enum chip chip, const char *release, struct text *text);

#endif
