/* cells.h: the cells of a CSV file, as the device profiler writes them and as spreadsheets save them. It keeps
 * nothing. */
#ifndef LLKFUZZ_REPORTS_PROFILE_CELLS_H
#define LLKFUZZ_REPORTS_PROFILE_CELLS_H

#include <stdint.h>

#include "base/text.h"

enum { CELLS_MAX = 64 };

struct cells {
    const char *items[CELLS_MAX];
    size_t count; /* without the empty ones at the end */
};

/* Splits one line in place, dropping quotes and padding. Cells past CELLS_MAX are dropped too. */
void cells_split(char *line, char separator, struct cells *cells);

enum cell_number { CELL_WHOLE, CELL_ROUNDED, CELL_NOT_A_NUMBER };

/* Takes digits in groups, a fraction of zeros and an exponent too. CELL_ROUNDED is for an exponent that hides digits.
 */
enum cell_number cell_number(const char *cell, char separator, uint64_t *value);

/* Adds text as a cell: quoted if it must be, and after an apostrophe if a spreadsheet would take it for a formula. */
void cell_add_text(struct text *csv, const char *string);
/* Drops such an apostrophe. */
const char *cell_text(const char *cell);

#endif
