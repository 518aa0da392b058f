/* field_table.h: the static tables behind fields.h. In each, the first row whose chips and pattern fit decides, and the
 * last row fits everything. */
#ifndef LLKFUZZ_ORACLES_HAZARDS_FIELD_TABLE_H
#define LLKFUZZ_ORACLES_HAZARDS_FIELD_TABLE_H

#include "oracles/hazards/fields.h"

struct field_reader {
    unsigned chips;
    const char *pattern;
    unsigned units;
    int context;
};

extern const struct field_reader field_readers[];
extern const struct field_rule field_rules[];

#endif
