#include "harness/fuzz/target.h"

#include <strings.h>

const struct fuzz_target *fuzz_target_at(size_t index)
{
    static const struct fuzz_target *const targets[] = {&fuzz_asserts, &fuzz_sequences, &fuzz_noc, &fuzz_ops};
    return index < COUNT_OF(targets) ? targets[index] : NULL;
}

const struct fuzz_target *fuzz_target_find(const char *name)
{
    const struct fuzz_target *target;
    for (size_t i = 0; (target = fuzz_target_at(i)) && strcasecmp(target->name, name) != 0;) {
        i++;
    }
    return target;
}
