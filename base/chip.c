#include "base/chip.h"

#include <strings.h>

enum { SPELLINGS_MAX = 3 };

static const char *const chip_names[CHIP_COUNT][SPELLINGS_MAX] = {
    [CHIP_WORMHOLE] = {"wormhole", "wh", "wormhole_b0"},
    [CHIP_BLACKHOLE] = {"blackhole", "bh"},
    [CHIP_QUASAR] = {"quasar", "qsr"},
};

static const char *const thread_names[THREAD_COUNT] = {"unpack", "math", "pack", "sfpu"};

const char *chip_name(enum chip chip)
{
    return chip_names[chip][0];
}

const char *chip_short_name(enum chip chip)
{
    return chip_names[chip][1];
}

bool chip_parse(const char *name, enum chip *chip)
{
    for (enum chip each = 0; each < CHIP_COUNT; each++) {
        for (int i = 0; i < SPELLINGS_MAX && chip_names[each][i]; i++) {
            if (strcasecmp(name, chip_names[each][i]) == 0) {
                *chip = each;
                return true;
            }
        }
    }
    return false;
}

const char *thread_name(enum thread thread)
{
    return thread_names[thread];
}

bool thread_parse(const char *name, enum thread *thread)
{
    for (enum thread each = 0; each < THREAD_COUNT; each++) {
        if (strcasecmp(name, thread_names[each]) == 0) {
            *thread = each;
            return true;
        }
    }
    return false;
}
