/* The system as a host sees it, with machine code in L1. This suite is linked with arch/ and base/ alone. */
#include "arch/system.h"
#include "base/memory.h"
#include "tests/support/riscv.h"
#include "tests/support/suite.h"

#define SOFT_RESET 0xFFB121B0U

enum { ALL_HELD = 0x47800, BRISC = 1 << 11, TRISC0 = 1 << 12, TRISC1 = 1 << 13, NCRISC = 1 << 18 };
enum { T0 = 5, T1 = 6, T2 = 7, CODE_MAX = 64, INPUT = 0x20000, RESULT = 0x20010, FLAG = 0x20020 };

struct code {
    uint32_t words[CODE_MAX], count;
};

static struct system *simulated;

static void emit(struct code *code, uint32_t word)
{
    ck_assert_uint_lt(code->count, CODE_MAX);
    code->words[code->count++] = word;
}

static void constant(struct code *code, uint32_t reg, uint32_t value)
{
    emit(code, rv_u(RV_LUI, reg, value + 0x800));
    emit(code, rv_addi(reg, reg, (int32_t)(value << 20) >> 20));
}

static void set(struct code *code, uint32_t address, uint32_t value)
{
    constant(code, T0, address);
    constant(code, T1, value);
    emit(code, rv_sw(T1, T0, 0));
}

/* Stores the word at `from`, plus `addend`, to RESULT. */
static void copy_to_result(struct code *code, uint32_t from, int32_t addend)
{
    constant(code, T0, from);
    emit(code, rv_lw(T1, T0, 0));
    emit(code, rv_addi(T1, T1, addend));
    constant(code, T0, RESULT);
    emit(code, rv_sw(T1, T0, 0));
}

static void await_flag(struct code *code)
{
    constant(code, T0, FLAG);
    emit(code, rv_lw(T1, T0, 0));
    emit(code, rv_beq(T1, 0, -4));
}

/* Each worker has all of its cores. */
static void power_on(enum chip chip, const uint32_t *workers, size_t count)
{
    struct core_place *places = NULL;
    for (size_t i = 0; i < count; i++) {
        system_add_worker(&places, chip, workers[i]);
    }
    const struct chip_facts facts = {chip, .l1_end = tensix_chip(chip)->l1_bytes};
    system_free(simulated);
    simulated = system_new(&(struct system_topology){facts, places, (uint32_t)arrlenu(places)});
    arrfree(places);
}

static void power_on_one(int chip)
{
    power_on((enum chip)chip, (const uint32_t[]){0}, 1);
}

static void power_off(void)
{
    system_free(simulated);
    simulated = NULL;
}

static void poke(uint32_t worker, uint32_t address, uint32_t value)
{
    ck_assert(system_write(simulated, (struct noc_span){worker, address, 4}, &value));
}

static uint32_t peek(uint32_t worker, uint32_t address)
{
    uint32_t value = 0;
    ck_assert(system_read(simulated, (struct noc_span){worker, address, 4}, &value));
    return value;
}

/* Ends the code with an `ecall`. */
static void load(uint32_t worker, uint32_t address, struct code code)
{
    emit(&code, RV_ECALL);
    ck_assert(system_write(simulated, (struct noc_span){worker, address, 4 * code.count}, code.words));
}

static void release(uint32_t worker, uint32_t cores)
{
    poke(worker, SOFT_RESET, ALL_HELD);
    poke(worker, SOFT_RESET, ALL_HELD & ~cores);
}

static void run_until_idle(void)
{
    ck_assert_int_eq(system_run(simulated, 100000), SYSTEM_IDLE);
}

static const struct core *core_of(uint32_t worker, enum core_kind kind)
{
    return system_tile(simulated, worker)->by_kind[kind];
}

START_TEST(a_program_in_l1_runs_once_its_core_leaves_reset)
{
    struct code code = {0};
    copy_to_result(&code, INPUT, 2);
    power_on_one(_i);
    load(0, 0, code);
    poke(0, INPUT, 40);
    run_until_idle();
    ck_assert_uint_eq(peek(0, SOFT_RESET), ALL_HELD);
    ck_assert_uint_eq(peek(0, RESULT), 0);

    release(0, BRISC);
    run_until_idle();
    ck_assert_uint_eq(peek(0, SOFT_RESET), ALL_HELD & ~BRISC);
    ck_assert_uint_eq(peek(0, RESULT), 42);
    ck_assert_int_eq(core_of(0, CORE_BRISC)->stop, CORE_AT_END);
    ck_assert_uint_eq(arrlenu(simulated->network.trace.events), 0);

    system_reset(simulated);
    ck_assert_uint_eq(peek(0, SOFT_RESET), ALL_HELD);
    ck_assert_uint_eq(peek(0, RESULT), 0);
}
END_TEST

START_TEST(each_core_has_its_own_first_address)
{
    static const uint32_t starts[][2] = {{TRISC0, 0x6000}, {TRISC1, 0xA000}, {TRISC1 << 1, 0xE000}, {NCRISC, 0x12000}};
    power_on_one(_i);
    for (uint32_t i = 0; i < COUNT_OF(starts); i++) {
        struct code code = {0};
        set(&code, RESULT, i + 1);
        load(0, starts[i][1], code);
    }
    for (uint32_t i = 0; i < COUNT_OF(starts); i++) {
        release(0, starts[i][0]);
        run_until_idle();
        ck_assert_uint_eq(peek(0, RESULT), i + 1);
    }
}
END_TEST

START_TEST(code_that_is_written_over_is_fetched_again)
{
    power_on_one(CHIP_WORMHOLE);
    for (int32_t addend = 1; addend <= 2; addend++) {
        struct code code = {0};
        copy_to_result(&code, INPUT, addend);
        load(0, 0, code);
        release(0, BRISC);
        run_until_idle();
        ck_assert_int_eq(peek(0, RESULT), addend);
    }
}
END_TEST

START_TEST(the_brisc_sets_the_coprocessor_up_and_starts_a_trisc)
{
    enum { ENTRY = 0x30000 };
    const uint32_t reset_pcs = _i == CHIP_WORMHOLE ? 0xFFEF0000 + 4 * 158 : 0xFFB12228;
    const uint32_t seminit = 0xA3330004; /* semaphore 0, to 3 of 3 */
    struct code brisc = {0}, trisc = {0};
    set(&brisc, reset_pcs + 4, ENTRY);
    set(&brisc, reset_pcs + 12, 2);
    emit(&brisc, seminit << 2 | seminit >> 30);
    set(&brisc, SOFT_RESET, ALL_HELD & ~(uint32_t)(BRISC | TRISC1));
    copy_to_result(&trisc, 0xFFE80020, 0);
    power_on_one(_i);
    load(0, 0, brisc);
    load(0, ENTRY, trisc);
    release(0, BRISC);
    run_until_idle();
    ck_assert_uint_eq(peek(0, RESULT), 3);
    struct outcome outcome;
    tile_outcome(system_tile(simulated, 0), &outcome);
    ck_assert(outcome.threads[THREAD_MATH].end == THREAD_FINISHED && outcome.threads[THREAD_PACK].end == THREAD_ABSENT);
}
END_TEST

START_TEST(a_core_that_polls_leaves_the_system_idle_until_the_host_writes)
{
    struct code code = {0};
    await_flag(&code);
    copy_to_result(&code, FLAG, 0);
    power_on_one(_i);
    load(0, 0, code);
    release(0, BRISC);
    run_until_idle();
    ck_assert_int_eq(core_of(0, CORE_BRISC)->stop, CORE_BLOCKED);
    poke(0, FLAG, 7);
    run_until_idle();
    ck_assert_uint_eq(peek(0, RESULT), 7);
}
END_TEST

START_TEST(a_run_that_is_resumed_ends_as_one_that_is_not)
{
    enum { TURNS = 20000 };
    struct code code = {0};
    constant(&code, T0, RESULT);
    constant(&code, T2, TURNS);
    emit(&code, rv_lw(T1, T0, 0));
    emit(&code, rv_addi(T1, T1, 1));
    emit(&code, rv_sw(T1, T0, 0));
    emit(&code, rv_addi(T2, T2, -1));
    emit(&code, rv_bne(T2, 0, -16));
    uint32_t results[2], stops[2] = {0};
    for (uint32_t resumes = 0; resumes < 2; resumes++) {
        power_on_one(CHIP_WORMHOLE);
        load(0, 0, code);
        load(0, 0x12000, code);
        release(0, BRISC | NCRISC);
        while (system_run(simulated, resumes ? 1 : SYSTEM_NO_BUDGET) == SYSTEM_BUDGET) {
            stops[resumes]++;
        }
        results[resumes] = peek(0, RESULT);
        ck_assert_uint_eq(simulated->steps, 2 * (4 + 5 * (uint64_t)TURNS));
    }
    ck_assert(stops[0] == 0 && stops[1] > 10);
    ck_assert_uint_eq(results[0], results[1]);
}
END_TEST

static void count_event(void *count, uint32_t event)
{
    (void)event;
    ++*(uint32_t *)count;
}

static void ignore_access(void *context, uint32_t event, struct noc_span span, bool writes)
{
    (void)context, (void)event, (void)span, (void)writes;
}

/* The second time, an observer wants the trace. */
START_TEST(a_transfer_wakes_a_core_of_another_tile_on_the_same_chip)
{
    enum { POSTED_WRITE = 0x2082, WORKER_1 = 18 << 6 | 19 };
    const uint32_t workers[] = {noc_memory(0, 1), noc_memory(1, 1), noc_memory(1, 0)}, base = NOC_INTERFACE(0);
    struct code sender = {0}, receiver = {0};
    uint32_t events = 0;
    set(&sender, base, INPUT);
    set(&sender, base + 0xC, FLAG);
    set(&sender, base + 0x10, WORKER_1 << 4);
    set(&sender, base + 0x1C, POSTED_WRITE);
    set(&sender, base + 0x20, 4);
    set(&sender, base + 0x28, 1);
    await_flag(&receiver);
    copy_to_result(&receiver, FLAG, 0);
    power_on(CHIP_WORMHOLE, workers, COUNT_OF(workers));
    if (_i) {
        system_attach(simulated, NULL, &(struct system_observer){&events, .event = count_event, ignore_access});
    }
    for (size_t i = 0; i < COUNT_OF(workers); i++) {
        load(workers[i], 0, i == 2 ? sender : receiver);
        release(workers[i], BRISC);
    }
    poke(workers[2], INPUT, 9);
    run_until_idle();
    ck_assert_uint_eq(peek(workers[1], RESULT), 9);
    ck_assert_uint_eq(peek(workers[0], RESULT), 0);
    ck_assert_int_eq(core_of(workers[0], CORE_BRISC)->stop, CORE_BLOCKED);
    ck_assert_int_eq(arrlen(simulated->network.trace.transfers), _i);
    ck_assert_int_eq(events > 0, _i);
}
END_TEST

static void keep_fault(void *kept, uint32_t core, const struct fault *fault)
{
    (void)core;
    *(struct fault *)kept = *fault;
}

static const struct {
    uint32_t address, value;
    const char *rule; /* NULL for none */
} stores[] = {
    {WORMHOLE_L1_BYTES - 4, 0},
    {WORMHOLE_L1_BYTES, 0, "T-MAP-6"},
    {SOFT_RESET, ALL_HELD},
    {SOFT_RESET, ALL_HELD | 1 << 10, RULE_GAP},
};

START_TEST(a_fault_stops_its_core_and_has_a_rule_and_a_place)
{
    struct code code = {0};
    struct fault fault = {0};
    set(&code, stores[_i].address, stores[_i].value);
    power_on_one(CHIP_WORMHOLE);
    system_attach(simulated, NULL, &(struct system_observer){&fault, keep_fault});
    load(0, 0, code);
    release(0, BRISC);
    run_until_idle();
    ck_assert_pstr_eq(fault.rule, stores[_i].rule);
    ck_assert_int_eq(core_of(0, CORE_BRISC)->stop == CORE_AT_FAULT, fault.rule != NULL);
    ck_assert(fault.rule == NULL || (fault.pc == 16 && fault.span.address == stores[_i].address));
}
END_TEST

START_TEST(the_host_is_refused_where_the_model_has_nothing)
{
    static const struct noc_span refused[] = {
        {0, WORMHOLE_L1_BYTES - 2, 4}, {0, SOFT_RESET, 2},         {1, SOFT_RESET, 4}, {0, 0xFFB12070, 4},
        {NOC_FIRST_DRAM + 6, 0, 4},    {NOC_FIRST_DRAM - 1, 0, 4},
    };
    uint32_t word = 0;
    power_on_one(CHIP_WORMHOLE);
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        ck_assert(!system_read(simulated, refused[i], &word) && !system_write(simulated, refused[i], &word));
    }
    poke(NOC_FIRST_DRAM + 5, 64, 5);
    ck_assert_uint_eq(peek(NOC_FIRST_DRAM + 5, 64), 5);
}
END_TEST

#define DEBUG_REGISTER(offset) (0xFFB12000U + (offset))

enum { DR_STATUS, DR_COMMAND, DR_ADDRESS, DR_DATA, DR_RESULT };

/* As DebugInterface.md has it. The BRISC is core 0. */
static uint32_t debug_access(uint32_t core, uint32_t index, bool writes, uint32_t value)
{
    poke(0, DEBUG_REGISTER(0x84), value);
    poke(0, DEBUG_REGISTER(0x80), 0);
    poke(0, DEBUG_REGISTER(0x80), 1U << 31 | core << 17 | (uint32_t)writes << 16 | index);
    ck_assert_uint_eq(peek(0, DEBUG_REGISTER(0x88)) >> 30, writes ? 2 : 3);
    return peek(0, DEBUG_REGISTER(0x8C));
}

static uint32_t debug_command(uint32_t core, uint32_t command, uint32_t address)
{
    debug_access(core, DR_ADDRESS, true, address);
    debug_access(core, DR_COMMAND, true, command);
    return debug_access(core, DR_RESULT, false, 0);
}

static uint32_t daisychain(uint32_t daisy, uint32_t signal, uint32_t word)
{
    poke(0, DEBUG_REGISTER(0x54), 1U << 29 | word << 25 | daisy << 16 | signal);
    return peek(0, DEBUG_REGISTER(0x5C));
}

START_TEST(a_debugger_finds_an_ebreak_and_reads_the_core)
{
    enum { EBREAK = 0x00100073, START = 0x6000, READ_REGISTER = 8, READ_MEMORY = 0x20, RESUME = 4 };
    struct code code = {0};
    power_on_one(_i);
    set(&code, GUEST_RAM_BASE + 8, 77);
    emit(&code, EBREAK);
    const uint32_t next = START + 4 * code.count;
    set(&code, RESULT, 5);
    load(0, START, code);
    release(0, TRISC0);
    ck_assert_uint_eq(debug_access(1, DR_STATUS, false, 0), 0);
    system_run(simulated, SYSTEM_NO_BUDGET);
    ck_assert_uint_eq(debug_access(1, DR_STATUS, false, 0), 9);
    ck_assert_uint_eq(debug_access(2, DR_STATUS, false, 0), 0);
    ck_assert_uint_eq(daisychain(7, 12, 0), next);
    ck_assert_uint_eq(debug_command(1, READ_REGISTER, T1), 77);
    ck_assert_uint_eq(debug_command(1, READ_MEMORY, GUEST_RAM_BASE + 8), 77);
    ck_assert_uint_eq(peek(0, RESULT), 0);
    debug_command(1, RESUME, 0);
    system_run(simulated, SYSTEM_NO_BUDGET);
    ck_assert_uint_eq(peek(0, RESULT), 5);
}
END_TEST

START_TEST(a_paused_core_stands_still_until_it_is_resumed)
{
    struct code code = {0};
    power_on_one(_i);
    set(&code, RESULT, 5);
    load(0, 0, code);
    release(0, BRISC);
    debug_command(0, 1, 0);
    system_run(simulated, SYSTEM_NO_BUDGET);
    ck_assert_uint_eq(debug_access(0, DR_STATUS, false, 0), 1);
    ck_assert_uint_eq(peek(0, RESULT), 0);
    debug_command(0, 4, 0);
    system_run(simulated, SYSTEM_NO_BUDGET);
    ck_assert_uint_eq(peek(0, RESULT), 5);
}
END_TEST

START_TEST(a_debugger_reads_config_and_counters)
{
    enum { SETADC_UNPACKER1_Y = 0x50440000, SETRWC_SRCB_3 = 0x37000C02 };
    struct code code = {0};
    uint32_t word;
    power_on_one(_i);
    set(&code, 0xFFEF0000 + 4 * 20, 0x1234);
    set(&code, 0xFFE40000, SETADC_UNPACKER1_Y + 9);
    set(&code, 0xFFE40000, SETRWC_SRCB_3);
    load(0, 0x6000, code);
    release(0, TRISC0);
    system_run(simulated, SYSTEM_NO_BUDGET);
    poke(0, DEBUG_REGISTER(0x58), 20);
    ck_assert_uint_eq(peek(0, DEBUG_REGISTER(0x78)), 0x1234);
    ck_assert_uint_eq(daisychain(6, 2, 2), 9 << 16 | 9);
    ck_assert_uint_eq(daisychain(6, 0, 2), 0);
    ck_assert_uint_eq(daisychain(3, 2, 1), _i == CHIP_WORMHOLE ? 3 << 24 | 3 << 16 : 3U << 28);
    poke(0, DEBUG_REGISTER(0x54), 1U << 29 | 8 << 16 | 2);
    ck_assert(!system_read(simulated, (struct noc_span){0, DEBUG_REGISTER(0x5C), 4}, &word));
}
END_TEST

/* Dst.md. A datum is stored in one view, and loaded in another: the raw ones show Dest's own layout. */
static const struct {
    uint32_t bytes, stored_view, stored, loaded_view, loaded;
} windows[] = {
    {4, 0 << 2, 0xBFC12345, 0 << 2 | 1, 0xC17F2345},
    {4, 0 << 2 | 1, 0xC17F2345, 0 << 2, 0xBFC12345},
    {4, 1 << 2, -5U, 0 << 2, 0x80000005},
    {4, 1 << 2, 0x80000000, 1 << 2, 0x80000001},
    {2, 2 << 2, 0xBC01, 2 << 2 | 1, 0x802F},
    {2, 2 << 2 | 1, 0x802F, 2 << 2, 0xBC01},
    {2, 3 << 2, 0x3F81, 3 << 2 | 1, 0x017F},
    {2, 3 << 2 | 1, 0x017F, 3 << 2, 0x3F81},
    {2, 4 << 2, 0xFFFE, 4 << 2 | 2, 0x8002},
    {2, 4 << 2 | 2, 0x8002, 4 << 2, 0xFFFE},
    {1, 5 << 2, 0xFE, 5 << 2 | 2, 0x82},
    {1, 5 << 2, 0xFE, 5 << 2, 0xFE},
};

START_TEST(blackholes_triscs_load_and_store_dest)
{
    enum { STORE = 0x23, LOAD = 0x03, UNSIGNED_LOAD = 4 };
    const uint32_t bytes = windows[_i].bytes, width = bytes / 2;
    struct code code = {0};
    power_on_one(CHIP_BLACKHOLE);
    set(&code, 0xFFEF000C, windows[_i].stored_view << 14);
    constant(&code, T2, 0xFFBD8000 + 35 * bytes);
    constant(&code, T1, windows[_i].stored);
    emit(&code, T1 << 20 | T2 << 15 | width << 12 | STORE);
    set(&code, 0xFFEF000C, windows[_i].loaded_view << 14);
    emit(&code, T2 << 15 | (bytes < 4 ? width | UNSIGNED_LOAD : width) << 12 | T1 << 7 | LOAD);
    constant(&code, T0, RESULT);
    emit(&code, rv_sw(T1, T0, 0));
    /* Nothing has written its neighbour. */
    emit(&code, bytes << 20 | T2 << 15 | width << 12 | T1 << 7 | LOAD);
    load(0, 0x6000, code);
    release(0, TRISC0);
    system_run(simulated, SYSTEM_NO_BUDGET);
    ck_assert_uint_eq(peek(0, RESULT), windows[_i].loaded);
    ck_assert_int_eq(simulated->tiles->by_kind[CORE_TRISC0]->stop, CORE_AT_FAULT);
}
END_TEST

/* The last twin asks for SrcB. */
START_TEST(the_debug_array_shows_dest_as_it_lies)
{
    enum { SFPLOADI_ONE = 0x71003F80, SFPSTORE_BF16_ROW_4 = 0x72020004, ROW = 5, PAIR = 3 };
    const uint32_t array = _i == CHIP_QUASAR ? 1 : 2;
    struct code code = {0};
    power_on_one(_i % CHIP_QUASAR);
    set(&code, 0xFFE40000, SFPLOADI_ONE);
    set(&code, 0xFFE40000, SFPSTORE_BF16_ROW_4);
    set(&code, DEBUG_REGISTER(0x60), 1);
    set(&code, DEBUG_REGISTER(0x64), array << 16 | PAIR << 12 | ROW);
    constant(&code, T2, DEBUG_REGISTER(0x6C));
    emit(&code, rv_lw(T1, T2, 0));
    constant(&code, T0, RESULT);
    emit(&code, rv_sw(T1, T0, 0));
    load(0, 0x6000, code);
    release(0, TRISC0);
    system_run(simulated, SYSTEM_NO_BUDGET);
    ck_assert_uint_eq(peek(0, RESULT) & 0xFFFF, _i == CHIP_QUASAR ? 0 : 0x007F);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, power_off);
    tcase_add_loop_test(tests, a_program_in_l1_runs_once_its_core_leaves_reset, CHIP_WORMHOLE, CHIP_QUASAR);
    tcase_add_loop_test(tests, each_core_has_its_own_first_address, CHIP_WORMHOLE, CHIP_QUASAR);
    tcase_add_loop_test(tests, the_debug_array_shows_dest_as_it_lies, CHIP_WORMHOLE, CHIP_COUNT);
    tcase_add_test(tests, code_that_is_written_over_is_fetched_again);
    tcase_add_loop_test(tests, the_brisc_sets_the_coprocessor_up_and_starts_a_trisc, CHIP_WORMHOLE, CHIP_QUASAR);
    tcase_add_loop_test(tests, a_core_that_polls_leaves_the_system_idle_until_the_host_writes, CHIP_WORMHOLE,
                        CHIP_QUASAR);
    tcase_add_test(tests, a_run_that_is_resumed_ends_as_one_that_is_not);
    tcase_add_loop_test(tests, a_transfer_wakes_a_core_of_another_tile_on_the_same_chip, 0, 2);
    tcase_add_loop_test(tests, a_fault_stops_its_core_and_has_a_rule_and_a_place, 0, COUNT_OF(stores));
    tcase_add_test(tests, the_host_is_refused_where_the_model_has_nothing);
    tcase_add_loop_test(tests, blackholes_triscs_load_and_store_dest, 0, COUNT_OF(windows));
    tcase_add_loop_test(tests, a_debugger_finds_an_ebreak_and_reads_the_core, CHIP_WORMHOLE, CHIP_QUASAR);
    tcase_add_loop_test(tests, a_paused_core_stands_still_until_it_is_resumed, CHIP_WORMHOLE, CHIP_QUASAR);
    tcase_add_loop_test(tests, a_debugger_reads_config_and_counters, CHIP_WORMHOLE, CHIP_QUASAR);
}
