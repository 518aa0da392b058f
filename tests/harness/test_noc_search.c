/* The NoC model and its search, on Wormhole machine code that drives the registers directly. A litmus program stops at
 * an `ebreak` when it sees the outcome in question, so that ASSERT means "some schedule reaches it". */
#include <string.h>

#include "generators/choice.h"
#include "harness/explore/search.h"
#include "tests/support/riscv.h"
#include "tests/support/suite.h"

enum { CORES = 3, CODE_MAX = 1024, A = 0x10000, B = 0x10010, ONE = 0x10020, SPARE = 0x10030, DATA = 0x11000 };
enum { T0 = 5, T1 = 6, BEQ = 0, BNE = 1, BLTU = 6 };
enum {
    READ = 0x2090,
    WRITE = 0x2092,
    POSTED = 0x2082,
    ATOMIC = 0x2091,
    VC2 = 0x6000,
    MULTICAST = 0xA020,
    LINKED = 0x40
};
enum { REACHED = 1 << VERDICT_ASSERT, HANG = 1 << VERDICT_DEADLOCK, LATENT = 1 << VERDICT_LATENT };
enum { RACE = 1 << VERDICT_DATA_RACE | 1 << VERDICT_CORRUPTION };

struct code {
    uint32_t words[CODE_MAX], count;
};

static void emit(struct code *code, uint32_t word)
{
    ck_assert_uint_lt(code->count, CODE_MAX - 2);
    code->words[++code->count] = word;
}

static void constant(struct code *code, uint32_t reg, uint32_t value)
{
    emit(code, RV_LUI | reg << 7 | ((value + 0x800) & ~0xFFFU));
    emit(code, rv_addi(reg, reg, (int32_t)(value << 20) >> 20));
}

static void set(struct code *code, uint32_t address, uint32_t value)
{
    constant(code, T0, address);
    constant(code, T1, value);
    emit(code, rv_sw(T1, T0, 0));
}

/* Loads the word, and branches by `offset` on how it compares with the value. */
static void compare(struct code *code, uint32_t address, uint32_t condition, uint32_t value, int32_t offset)
{
    constant(code, T0, address);
    constant(code, T1, value);
    emit(code, rv_lw(7, T0, 0));
    emit(code, rv_branch(condition, 7, T1, offset));
}

#define await(code, address, value) compare(code, address, BNE, value, -4)
#define peek(code, address) compare(code, address, BEQ, 0, 4)
#define drain(code, counter, count) await(code, NOC_COUNTER(0, counter), count)

static void stop_if(struct code *code, uint32_t address, uint32_t value)
{
    compare(code, address, BNE, value, 8);
    emit(code, RV_EBREAK);
}

static uint32_t tile(uint32_t core)
{
    return 18 << 6 | (18 + core);
}

/* Between core `from` and `to`, which for a multicast has both corners. An atomic adds 1. */
static void send_bytes(struct code *code, uint32_t control, uint32_t from, uint32_t near, uint32_t to, uint32_t far,
                       uint32_t size)
{
    const uint32_t base = NOC_INTERFACE(0), far_at = control & 2 ? 0xC : 0, near_at = 0xC - far_at;
    set(code, base + far_at, far);
    set(code, base + far_at + 4, to << 4);
    set(code, base + near_at, near);
    set(code, base + near_at + 4, tile(from) << 4);
    set(code, base + 0x1C, control);
    set(code, base + 0x20, control & 1 ? 0x107C : size);
    set(code, base + 0x24, 1);
    set(code, base + 0x28, 1);
    await(code, base + 0x28, 0);
}

static void send(struct code *code, uint32_t control, uint32_t from, uint32_t near, uint32_t to, uint32_t far)
{
    send_bytes(code, control, from, near, to, far, 4);
}

static void note(void *context, const struct noc_trial *trial, const struct noc_schedule *schedule)
{
    (void)schedule;
    for (size_t i = 0; i < arrlenu(trial->violations); i++) {
        ck_assert_msg(trial->violations[i].rule != NULL, "gap: %s", trial->violations[i].what);
        *(unsigned *)context |= 1U << trial->violations[i].verdict;
    }
}

/* The verdicts of all schedules, but for what is left in flight at the end. */
static unsigned search_on(enum chip chip, const struct core_place places[CORES], struct code *codes, bool strict,
                          bool naive, struct search_result *result)
{
    struct noc_setup setup = {.facts = {chip, 0x8000, 0x100000}, .strict = strict, .launches = 1};
    struct image images[CORES];
    struct hart_code *loaded[CORES];
    for (uint32_t core = 0; core < CORES; core++) {
        codes[core].words[0] = codes[core].words[codes[core].count + 1] = RV_ECALL;
        images[core] = rv_image(codes[core].words, codes[core].count + 2);
        loaded[core] = hart_code_new(&images[core]);
        arrput(setup.cores, ((struct setup_core){places[core].worker, core, loaded[core], .kind = places[core].kind}));
        for (uint32_t address = A; address <= SPARE && places[core].kind == CORE_BRISC; address += 16) {
            arrput(setup.signals,
                   ((struct noc_update){noc_word_at(places[core].worker, address), false, address == ONE}));
        }
    }
    unsigned verdicts = 0;
    const struct search_options options = {
        .budget = SEARCH_DEFAULT_BUDGET, .naive = naive, .keep_going = true, .visit = note, .context = &verdicts};
    const struct search_result outcome = noc_search(&setup, &options);
    ck_assert(outcome.exhaustive);
    if (result != NULL) {
        *result = outcome;
    }
    for (uint32_t core = 0; core < CORES; core++) {
        hart_code_free(loaded[core]);
    }
    noc_setup_free(&setup);
    return verdicts & ~(unsigned)LATENT;
}

static unsigned search(struct code *codes, bool strict, bool naive, struct search_result *result)
{
    static const struct core_place places[CORES] = {{0, CORE_BRISC}, {1, CORE_BRISC}, {2, CORE_BRISC}};
    return search_on(CHIP_WORMHOLE, places, codes, strict, naive, result);
}

/* A worker's two cores each add 1 to A, with an atomic that does or does not fetch, or with a load and a store. */
START_TEST(blackholes_atomics_lose_no_count)
{
    enum { ADDS, FETCHES, LOADS };
    static const struct core_place places[CORES] = {{0, CORE_BRISC}, {0, CORE_NCRISC}, {1, CORE_BRISC}};
    struct code codes[CORES] = {0};
    for (struct code *code = codes; code < codes + 2; code++) {
        constant(code, T0, A);
        emit(code, _i == LOADS ? rv_lw(T1, T0, 0) : rv_addi(T1, 0, 0));
        emit(code, rv_addi(T1, T1, 1));
        emit(code, _i == LOADS ? rv_sw(T1, T0, 0) : rv_r(RV_AMO, 2, 0, _i == FETCHES ? T1 : 0, T0, T1));
        emit(code, rv_beq(T1, 0, 4));
    }
    await(&codes[0], A, 2);
    ck_assert_uint_eq(search_on(CHIP_BLACKHOLE, places, codes, false, false, NULL), _i == LOADS ? HANG : 0);
}
END_TEST

/* Core 0 changes A on core 1, may wait for a counter, and then changes B there. Can B be seen before A? */
static const struct {
    const char *rule;
    uint32_t first, second;
    int counter;
    bool strict, overtakes;
} pairs[] = {
    {"N-ORD-6", WRITE, WRITE, -1, false, false},
    {"N-ORD-6, strict", WRITE, WRITE, -1, true, true},
    {"N-ORD-6, posted", POSTED, WRITE, -1, false, false},
    {"N-ORD-2", WRITE, WRITE ^ VC2, -1, false, true},
    {"N-ORD-2, multicast", WRITE ^ MULTICAST, WRITE, -1, false, true},
    {"N-ORD-1, multicast", WRITE ^ MULTICAST, WRITE ^ MULTICAST, -1, false, false},
    {"N-ORD-8", WRITE, WRITE ^ VC2, COUNTER_WRITE_ACKS, true, false},
    {"N-ORD-4", WRITE, ATOMIC, -1, false, true},
    {"N-ORD-4, flushed", WRITE, ATOMIC, COUNTER_WRITES_SENT, false, true},
    {"N-ORD-4, acknowledged", WRITE, ATOMIC, COUNTER_WRITE_ACKS, false, false},
    {"N-WR-1", POSTED, ATOMIC, COUNTER_POSTED_WRITES_SENT, false, true},
    {"N-ORD-3, atomics", ATOMIC, ATOMIC, -1, true, false},
    {"N-ORD-3, posted atomic", ATOMIC ^ 0x10, ATOMIC, -1, false, true},
    {"N-ORD-3, atomic then write", ATOMIC, WRITE, -1, false, true},
};

START_TEST(a_second_request_overtakes_only_where_the_rules_allow)
{
    static struct code codes[CORES];
    memset(codes, 0, sizeof codes);
    const uint32_t first = pairs[_i].first, second = pairs[_i].second, both = tile(1) << 12 | tile(2);
    send(codes, first, 0, first & 1 ? 16 : ONE, first & 0x20 ? both : tile(1), A);
    if (pairs[_i].counter >= 0) {
        drain(codes, (uint32_t)pairs[_i].counter, 1);
    }
    send(codes, second, 0, second & 1 ? 16 : ONE, second & 0x20 ? both : tile(1), B);
    await(&codes[1], B, 1);
    stop_if(&codes[1], A, 0);
    ck_assert_msg(search(codes, pairs[_i].strict, false, NULL) == (pairs[_i].overtakes ? REACHED : 0), "%s",
                  pairs[_i].rule);
}
END_TEST

/* Two requests of core 0's for the same bytes of core 1. */
static const struct {
    uint32_t first, second;
    bool races;
} conflicts[] = {
    {WRITE, READ, false},  {WRITE, READ ^ VC2, true},  {READ, WRITE, true},
    {WRITE, WRITE, false}, {WRITE, WRITE ^ VC2, true}, {READ | LINKED, WRITE, false},
};

START_TEST(requests_for_the_same_bytes_race_unless_their_channel_orders_them)
{
    struct code codes[CORES] = {0};
    send(codes, conflicts[_i].first, 0, DATA, tile(1), DATA);
    send(codes, conflicts[_i].second, 0, DATA + 16, tile(1), DATA);
    ck_assert_int_eq((search(codes, true, false, NULL) & RACE) != 0, conflicts[_i].races);
}
END_TEST

/* Core 0 writes to core 1, and then reads from core 2 into that write's source. */
START_TEST(a_write_has_left_before_a_later_request_on_its_channel_wherever_that_goes)
{
    const bool other_channel = _i & 1, strict = _i & 2;
    struct code codes[CORES] = {0};
    send(codes, WRITE, 0, DATA, tile(1), DATA);
    send(codes, other_channel ? READ ^ VC2 : READ, 0, DATA, tile(2), DATA);
    ck_assert_uint_eq(search(codes, strict, false, NULL), other_channel ? 1U << VERDICT_CORRUPTION : 0);
}
END_TEST

/* Core 0 writes to core 1, and signals core 2, which overwrites the write's source or reads its destination. */
START_TEST(a_signal_to_a_third_core_shows_that_a_write_has_left_but_not_that_it_has_landed)
{
    const bool other_channel = _i == 1, reads_destination = _i == 2;
    struct code codes[CORES] = {0};
    send(codes, WRITE, 0, DATA, tile(1), DATA);
    send(codes, other_channel ? ATOMIC ^ VC2 : ATOMIC, 0, 16, tile(2), A);
    await(&codes[2], A, 1);
    send(&codes[2], reads_destination ? READ : WRITE, 2, DATA, tile(reads_destination), DATA);
    ck_assert_int_eq((search(codes, false, false, NULL) & RACE) != 0, other_channel || reads_destination);
}
END_TEST

START_TEST(a_register_write_can_overtake_data_unless_that_was_acknowledged)
{
    struct code codes[CORES] = {0};
    send(codes, WRITE, 0, ONE, tile(1), A);
    drain(codes, COUNTER_WRITE_ACKS + (_i ? 0U : 1U), (uint32_t)_i);
    send(codes, WRITE, 0, ONE, tile(1), NOC_STREAM(0) + 0x10);
    await(&codes[1], NOC_STREAM(0) + 0x10, 1);
    stop_if(&codes[1], A, 0);
    ck_assert_uint_eq(search(codes, false, false, NULL), _i ? 0 : REACHED);
}
END_TEST

START_TEST(a_flush_frees_the_source_only_by_default)
{
    struct code codes[CORES] = {0};
    send(codes, WRITE, 0, DATA, tile(1), DATA);
    drain(codes, COUNTER_WRITES_SENT, 1);
    set(codes, DATA, 7);
    ck_assert_uint_eq(search(codes, _i, false, NULL), _i ? 1U << VERDICT_CORRUPTION : 0);
}
END_TEST

START_TEST(a_strict_send_needs_its_stores_read_back)
{
    struct code codes[CORES] = {0};
    set(codes, DATA, 7);
    peek(codes, _i ? DATA : DATA + 16);
    send(codes, WRITE, 0, DATA, tile(1), DATA);
    ck_assert_uint_eq(search(codes, true, false, NULL), _i ? 0 : 1U << VERDICT_DATA_RACE);
    ck_assert_uint_eq(search(codes, false, false, NULL), 0);
}
END_TEST

START_TEST(a_strict_send_of_several_packets_needs_the_stores_to_each_read_back)
{
    const uint32_t packet = noc_grid(CHIP_WORMHOLE)->packet_bytes;
    struct code codes[CORES] = {0};
    set(codes, DATA + (uint32_t)_i * packet, 7);
    send_bytes(codes, WRITE, 0, DATA, tile(1), DATA, 2 * packet);
    ck_assert_uint_eq(search(codes, true, false, NULL), _i < 2 ? 1U << VERDICT_DATA_RACE : 0);
}
END_TEST

START_TEST(swapped_corners_wrap_around)
{
    uint32_t workers[NOC_WORKERS_MAX];
    const struct noc_grid *grid = noc_grid(CHIP_WORMHOLE);
    ck_assert_uint_eq(noc_rectangle(grid, 0, (struct noc_xy){3, 1}, (struct noc_xy){7, 1}, workers), 4);
    ck_assert_uint_eq(noc_rectangle(grid, 0, (struct noc_xy){7, 1}, (struct noc_xy){3, 1}, workers), 6);
}
END_TEST

static void add_random_step(struct code *codes, struct choices *choices)
{
    const uint32_t from = choice_draw(choices, CORES), to = (from + 1 + choice_draw(choices, 2)) % CORES;
    const uint32_t word = choice_draw(choices, 3) ? A : B, kind = choice_draw(choices, 8);
    if (kind < 4) {
        send(&codes[from], kind < 3 ? ATOMIC : WRITE, from, kind < 3 ? 16 : ONE, tile(to), word);
        if (choice_draw(choices, 4) > 0) {
            compare(&codes[to], word, choice_draw(choices, 2) ? BLTU : BNE, choice_draw(choices, 6) ? 1 : 2, -4);
        }
    } else if (kind == 4) {
        set(&codes[from], word, 0);
    } else if (kind == 5) {
        send(&codes[from], WRITE, from, SPARE, tile(to), DATA);
    } else if (kind == 6) {
        peek(&codes[from], DATA);
    } else {
        stop_if(&codes[from], word, 1);
    }
}

START_TEST(the_reduced_search_agrees_with_the_naive_one)
{
    unsigned seen = 0, clean = 0, settled = 0;
    for (uint64_t seed = 0; seed < 300; seed++) {
        struct choices choices = choices_from_seed(seed);
        struct code codes[CORES] = {0};
        struct search_result reduced;
        for (uint32_t steps = 2 + choice_draw(&choices, 4); steps > 0; steps--) {
            add_random_step(codes, &choices);
        }
        const bool strict = seed % 4 == 0;
        const unsigned ours = search(codes, strict, false, &reduced), naive = search(codes, strict, true, NULL);
        /* A trial ends at its first `ebreak`, and may then miss a race that another order of the cores shows. */
        const unsigned compared = naive & REACHED ? REACHED : HANG;
        ck_assert_msg((ours & compared) == (naive & compared) && (naive & REACHED || !(ours & RACE) == !(naive & RACE)),
                      "seed %u: %x, naive %x", (unsigned)seed, ours, naive);
        ck_assert_int_eq(ours == 0, naive == 0);
        seen |= ours;
        clean += ours == 0;
        settled += reduced.contested == 0;
    }
    ck_assert((seen & HANG) && (seen & RACE) && (seen & REACHED) && clean > 30 && settled > 30 && settled < 270);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, blackholes_atomics_lose_no_count, 0, 3);
    tcase_add_loop_test(tests, a_second_request_overtakes_only_where_the_rules_allow, 0, COUNT_OF(pairs));
    tcase_add_loop_test(tests, requests_for_the_same_bytes_race_unless_their_channel_orders_them, 0,
                        COUNT_OF(conflicts));
    tcase_add_loop_test(tests, a_write_has_left_before_a_later_request_on_its_channel_wherever_that_goes, 0, 4);
    tcase_add_loop_test(tests, a_signal_to_a_third_core_shows_that_a_write_has_left_but_not_that_it_has_landed, 0, 3);
    tcase_add_loop_test(tests, a_register_write_can_overtake_data_unless_that_was_acknowledged, 0, 2);
    tcase_add_loop_test(tests, a_flush_frees_the_source_only_by_default, 0, 2);
    tcase_add_loop_test(tests, a_strict_send_needs_its_stores_read_back, 0, 2);
    tcase_add_loop_test(tests, a_strict_send_of_several_packets_needs_the_stores_to_each_read_back, 0, 3);
    tcase_add_test(tests, swapped_corners_wrap_around);
    tcase_add_test(tests, the_reduced_search_agrees_with_the_naive_one);
}
