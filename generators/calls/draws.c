#include "generators/calls/draws.h"

uint32_t draws_take(struct draws *draws, uint64_t key, uint32_t count)
{
    /* Several choices may share a byte. Each makes something else of it, but for 0. */
    const uint8_t byte = draws->size > 0 ? draws->bytes[choice_mix(key) % draws->size] : 0;
    uint32_t value = byte != 0 ? (uint32_t)(choice_mix(key + byte) % count) : 0;
    for (size_t i = 0; i < arrlenu(draws->given); i++) {
        value = draws->given[i].key == key && draws->given[i].value < count ? draws->given[i].value : value;
    }
    if (value != 0) {
        arrput(draws->made, ((struct draw){key, value}));
    }
    return value;
}

struct shrinking {
    struct draw *draws;
    draws_test *test;
    void *context;
};

/* Tries `count` of the choices at `value`. */
static bool try_value(struct shrinking *shrinking, size_t first, size_t count, uint32_t value)
{
    struct draw *given = NULL, *made = NULL;
    for (size_t i = 0; i < arrlenu(shrinking->draws); i++) {
        const struct draw draw = shrinking->draws[i];
        arrput(given, ((struct draw){draw.key, i - first < count ? value : draw.value}));
    }
    const bool fails = shrinking->test(shrinking->context, given, &made);
    if (fails) {
        arrfree(shrinking->draws);
        shrinking->draws = made;
    }
    arrfree(given);
    return fails;
}

void draws_shrink(struct draw **draws, draws_test *test, void *context, const bool *is_spent)
{
    struct shrinking shrinking = {*draws, test, context};
    for (size_t run = arrlenu(shrinking.draws); run > 0; run = run > 2 ? run / 3 : run - 1) {
        for (size_t first = 0; first < arrlenu(shrinking.draws) && !*is_spent;) {
            first += try_value(&shrinking, first, run, 0) ? 0 : run;
        }
    }
    for (size_t i = 0; i < arrlenu(shrinking.draws); i++) {
        for (uint32_t value = 1; i < arrlenu(shrinking.draws) && value < shrinking.draws[i].value && !*is_spent;
             value *= 2) {
            try_value(&shrinking, i, 1, value);
        }
    }
    *draws = shrinking.draws;
}
