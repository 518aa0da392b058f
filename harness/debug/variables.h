/* variables.h: a frame's template parameters, arguments and locals, with their C++ types. What cannot be recovered is
 * TRIAGE_UNKNOWN. Strings lie in the caller's arena; the rest borrows the binary. Private to harness/debug/. */
#ifndef LLKFUZZ_HARNESS_DEBUG_VARIABLES_H
#define LLKFUZZ_HARNESS_DEBUG_VARIABLES_H

#include "base/triage_dump.h"
#include "harness/debug/location.h"

struct variable {
    enum variable_kind kind;
    const char *name;
    Dwarf_Die die;
};

/* Those in scope, in the order declared, as an stb_ds array. Locals whose declaration is still to run are left out. */
struct variable *variables_in_scope(const struct activation *activation, const struct frame *frame);
/* A constant outside any function. False if there is none of that name, or if several disagree. */
bool variables_find_constant(struct binary *binary, const char *name, uint32_t *value);

struct triage_variable variable_describe(const struct activation *activation, struct variable variable,
                                         struct arena *arena);

/* Where a value, or a member of one, lies in an object. */
struct part {
    Dwarf_Die type;
    size_t offset_bits, size_bits;
};

bool part_of_variable(struct variable variable, struct part *part);
/* Narrows `part` to its member `name`. */
bool part_select(struct part *part, const char *name);
/* False unless the part is a number, an enumerator or a truth value, and is known. */
bool part_number(struct part part, const struct object *object, uint64_t *value);

/* In decimal, with hexadecimal beside it for what is large enough to be an address or a set of fields. */
const char *variables_show_number(uint64_t value, struct arena *arena);

#endif
