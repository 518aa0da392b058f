#include "oracles/sfpu/mathematics.h"

#include <string.h>

static bool is_named(const struct sfpu_mathematics *row, const char *name, size_t length)
{
    size_t same = 0;
    while (same < length && row->name[same] == (name[same] == '.' ? '_' : name[same])) {
        same++;
    }
    return same == length && row->name[same] == '\0';
}

static const struct sfpu_mathematics *find(const struct sfpu_mathematics *row, const char *name, size_t length)
{
    while (row->name && !is_named(row, name, length)) {
        row++;
    }
    return row->name ? row : NULL;
}

const struct sfpu_mathematics *sfpu_mathematics_of(const struct sfpu_function *function)
{
    const struct sfpu_mathematics *table = function->operands ? sfpu_element_mathematics : sfpu_section_mathematics;
    const char *name = function->op.name + strlen(SFPU_PREFIX);
    const struct sfpu_mathematics *own = find(table, name, strlen(name));
    return own ? own : find(table, name, sfpu_function_stem(function) - strlen(SFPU_PREFIX));
}
