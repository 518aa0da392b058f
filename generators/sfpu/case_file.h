/* case_file.h: a case file whose ops are SFPU functions. Each entry picks, of the cases that a sign-off has of its
 * function, those with the values that it gives. */
#ifndef LLKFUZZ_GENERATORS_SFPU_CASE_FILE_H
#define LLKFUZZ_GENERATORS_SFPU_CASE_FILE_H

#include "generators/sfpu/function.h"

struct sfpu_request {
    struct sfpu_case sfpu_case;
    unsigned ranges; /* the set that is asked about */
};

/* Whether any of the document's ops is named as an SFPU function is. */
bool sfpu_case_file_is(const struct node *root);
/* The chips that the file names, or else those that have all its functions. */
bool sfpu_case_file_chips(const struct node *root, unsigned *chips, struct error *error);
/* Appends to the stb_ds array. */
bool sfpu_case_file_read(const struct node *root, enum chip chip, struct sfpu_request **requests, struct error *error);

#endif
