/* The cache's oracle beside a cache that holds values, on seeded programs of one core and one line of two words. */
#include "base/memory.h"
#include "generators/choice.h"
#include "oracles/noc/cache.h"
#include "tests/support/suite.h"

enum { LINE = 0x1000, DRAWN = 7, STEPS = DRAWN + 3, PROGRAMS = 100000 };

struct step {
    enum noc_event_kind kind;
    bool cached;
    uint32_t word;
};

struct machine {
    uint32_t meant[2], memory[2], line[2];
    bool present, dirty;
};

static void write_back(struct machine *machine)
{
    for (uint32_t word = 0; machine->dirty && word < 2; word++) {
        machine->memory[word] = machine->line[word];
    }
    machine->dirty = false;
}

/* Whether some load can miss the latest store, if the line may be evicted before any step. */
static bool can_go_wrong(struct machine machine, const struct step *steps, uint32_t at)
{
    if (at == STEPS) {
        return false;
    }
    if (machine.present) {
        struct machine evicted = machine;
        write_back(&evicted);
        evicted.present = false;
        if (can_go_wrong(evicted, steps, at)) {
            return true;
        }
    }
    const struct step step = steps[at];
    if (step.kind == NOC_FLUSH || step.kind == NOC_DISCARD) {
        machine.dirty &= step.kind == NOC_FLUSH;
        write_back(&machine);
        machine.present = false;
        return can_go_wrong(machine, steps, at + 1);
    }
    for (uint32_t word = 0; step.cached && !machine.present && word < 2; word++) {
        machine.line[word] = machine.memory[word];
    }
    machine.present |= step.cached;
    uint32_t *place = &(step.cached ? machine.line : machine.memory)[step.word];
    if (step.kind == NOC_STORE) {
        machine.meant[step.word] = *place = at + 1;
        machine.dirty |= step.cached;
    }
    return *place != machine.meant[step.word] || can_go_wrong(machine, steps, at + 1);
}

static void count_error(void *context, struct noc_violation violation)
{
    *(uint32_t *)context += violation.verdict != VERDICT_LATENT;
}

static bool is_reported(const struct step *steps)
{
    struct noc_trace trace = {0};
    struct noc_order order = {0};
    struct noc_races races = {0};
    struct noc_cache cache = {0};
    uint32_t errors = 0;
    noc_order_start(&order, &trace, 1, false);
    noc_races_start(&races, &order);
    noc_cache_start(&cache, &races, count_error, &errors);
    for (uint32_t at = 0; at < STEPS; at++) {
        const struct noc_span span = {0, LINE + 4 * steps[at].word, 4};
        arrput(trace.events,
               ((struct noc_event){(uint8_t)steps[at].kind, .site = at, .span = span, .cached = steps[at].cached}));
        noc_order_add(&order, at);
        noc_cache_access(&cache, at, span, steps[at].kind == NOC_STORE);
        if (steps[at].kind <= NOC_STORE) {
            noc_races_access(&races, at, span, steps[at].kind == NOC_STORE ? NOC_WRITES : NOC_READS);
        }
    }
    noc_cache_end(&cache);
    noc_cache_free(&cache);
    noc_races_free(&races);
    noc_order_free(&order);
    arrfree(trace.events);
    return errors > 0;
}

/* It ends by flushing the line and reading it back, so that all harm shows. */
static void draw_program(struct choices *from, struct step *steps)
{
    static const enum noc_event_kind kinds[] = {NOC_LOAD, NOC_STORE, NOC_LOAD, NOC_STORE, NOC_FLUSH, NOC_DISCARD};
    for (uint32_t at = 0; at < DRAWN; at++) {
        steps[at].kind = kinds[choice_draw(from, COUNT_OF(kinds))];
        steps[at].cached = steps[at].kind <= NOC_STORE && choice_draw(from, 2);
        steps[at].word = choice_draw(from, 2);
    }
    steps[DRAWN] = (struct step){NOC_FLUSH};
    steps[DRAWN + 1] = (struct step){NOC_LOAD, false, 0};
    steps[DRAWN + 2] = (struct step){NOC_LOAD, false, 1};
}

START_TEST(every_program_that_can_go_wrong_is_reported_and_few_others)
{
    struct choices from = choices_from_seed(1);
    uint32_t wrong = 0, missed = 0, alarms = 0;
    for (uint32_t program = 0; program < PROGRAMS; program++) {
        struct step steps[STEPS];
        draw_program(&from, steps);
        const bool goes_wrong = can_go_wrong((struct machine){0}, steps, 0), reported = is_reported(steps);
        wrong += goes_wrong;
        missed += goes_wrong && !reported;
        alarms += reported && !goes_wrong;
    }
    ck_assert_uint_eq(missed, 0);
    ck_assert_uint_gt(wrong, PROGRAMS / 4);
    /* The oracle also reports a clobbered word that the program happens to overwrite before reading. */
    ck_assert_uint_lt(alarms, (PROGRAMS - wrong) / 20);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, every_program_that_can_go_wrong_is_reported_and_few_others);
}
