#include "generators/catalog.h"

#include <strings.h>

#include "base/memory.h"
#include "base/text.h"

const struct op *catalog_at(size_t index)
{
    static const struct op *const *const families[] = {ops_movement, ops_math, ops_layout, ops_quasar, ops_sequences};
    for (size_t family = 0; family < COUNT_OF(families); family++) {
        for (const struct op *const *op = families[family]; *op; op++) {
            if (index-- == 0) {
                return *op;
            }
        }
    }
    return NULL;
}

const char *catalog_name_at(size_t index, unsigned *chips)
{
    const struct op *op = catalog_at(index);
    *chips = op ? op->chips : 0;
    return op ? op->name : NULL;
}

const struct op *catalog_find(const char *name, enum chip chip)
{
    const struct op *op;
    for (size_t i = 0; (op = catalog_at(i)); i++) {
        if (chip_in(chip, op->chips) && strcasecmp(op->name, name) == 0) {
            break;
        }
    }
    return op;
}

const char *catalog_nearest(const char *name, enum chip chip)
{
    const char **names = NULL;
    const struct op *op;
    for (size_t i = 0; (op = catalog_at(i)); i++) {
        if (chip_in(chip, op->chips)) {
            arrput(names, op->name);
        }
    }
    const char *nearest = text_nearest(name, names, arrlenu(names));
    arrfree(names);
    return nearest;
}
