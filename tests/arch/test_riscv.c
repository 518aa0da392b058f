/* What Unicorn cannot vouch for: the stops, the bus, snapshots, coverage and the polling watch. */
#include "arch/riscv/poll.h"
#include "base/memory.h"
#include "base/text.h"
#include "tests/support/riscv.h"
#include "tests/support/suite.h"

enum { T0 = 5, T1 = 6, T2 = 7, STEPS = 10000 };

static struct op_runner {
    uint32_t words[16];
    struct image image;
    struct hart_code *code;
    struct hart hart;
    uint32_t steps_left;
    enum bus_reply reply;
    uint32_t device[16], calls, last_pc, last_value;
    bool watching;
    struct poll_watch watch;
} op_runner;

static enum bus_reply on_load(void *context, uint32_t pc, uint32_t address, uint32_t size_bytes, uint32_t *value)
{
    (void)context;
    op_runner.calls++;
    *value = op_runner.device[address / 4 % COUNT_OF(op_runner.device)];
    if (op_runner.watching &&
        poll_watch_spins(&op_runner.watch, &op_runner.hart, (struct poll_load){pc, address, size_bytes, *value})) {
        return BUS_BLOCKED;
    }
    return op_runner.reply;
}

static enum bus_reply on_push(void *context, uint32_t pc, uint32_t word)
{
    (void)context;
    op_runner.calls++;
    op_runner.last_pc = pc;
    op_runner.last_value = word;
    poll_watch_reset(&op_runner.watch);
    return op_runner.reply;
}

static enum bus_reply on_store(void *context, uint32_t pc, uint32_t address, uint32_t size_bytes, uint32_t value)
{
    (void)address, (void)size_bytes;
    return on_push(context, pc, value);
}

static enum bus_reply on_atomic(void *context, uint32_t pc, uint32_t address, enum bus_atomic operation,
                                uint32_t operand, uint32_t *result)
{
    (void)address, (void)operation;
    *result = 0;
    return on_push(context, pc, operand);
}

static void load_words(const uint32_t *words, size_t count)
{
    memcpy(op_runner.words, words, count * sizeof *words);
    op_runner.image = rv_image(op_runner.words, count);
    hart_code_free(op_runner.code);
    op_runner.code = hart_code_new(&op_runner.image);
    hart_reset(&op_runner.hart, &op_runner.image, 0, NULL, 0);
    op_runner.steps_left = STEPS;
}

#define LOAD(...) load_words((const uint32_t[]){__VA_ARGS__}, COUNT_OF(((const uint32_t[]){__VA_ARGS__})))

static enum hart_stop run(void)
{
    const struct bus bus = {.load = on_load, .store = on_store, .atomic = on_atomic, .push = on_push};
    return hart_run(&op_runner.hart, op_runner.code, &bus, &op_runner.steps_left);
}

static void clear_op_runner(void)
{
    hart_code_free(op_runner.code);
    memset(&op_runner, 0, sizeof op_runner);
}

START_TEST(each_stop_is_distinct_and_leaves_the_pc_on_its_instruction)
{
    const struct {
        uint32_t word;
        enum hart_stop stop;
        uint32_t fault_address;
    } rows[] = {
        {RV_EBREAK, HART_EBREAK},
        {RV_ECALL, HART_ECALL},
        {rv_jal(0, 0), HART_SELF_JUMP},
        {rv_beq(0, 0, 0), HART_SELF_JUMP},
        {0xFFFFFFFF, HART_ILLEGAL},
        {rv_r(RV_OP_IMM, 1, 1, T0, T0, 0), HART_ILLEGAL}, /* a shift by 32 */
        {rv_i(RV_SYSTEM, 2, T0, 0, 0x340), HART_ILLEGAL}, /* this bus has no CSRs */
        {rv_jal(T0, 8), HART_BAD_FETCH, GUEST_CODE_BASE + 12},
        {rv_jal(T0, -2), HART_BAD_FETCH, GUEST_CODE_BASE + 2},
        {rv_i(RV_JALR, 0, T0, 0, 64), HART_BAD_FETCH, 64},
        {rv_lw(T0, HART_SP, -2), HART_MISALIGNED, GUEST_ARGS_BASE - 2},
        {rv_store(1, T0, 0, 1), HART_MISALIGNED, 1},
        {rv_r(RV_AMO, 2, 0, T0, T0, T0), HART_MISALIGNED, 7},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        LOAD(rv_addi(T0, 0, 7), rows[i].word, RV_ECALL);
        ck_assert_msg(run() == rows[i].stop, "row %zu", i);
        ck_assert_uint_eq(op_runner.hart.pc, GUEST_CODE_BASE + 4);
        ck_assert_uint_eq(op_runner.hart.fault_address, rows[i].fault_address);
        ck_assert(op_runner.hart.x[T0] == 7 && op_runner.steps_left == STEPS - 1 && op_runner.calls == 0);
    }
}
END_TEST

START_TEST(running_off_the_end_is_a_bad_fetch)
{
    LOAD(rv_bne(0, 0, 0));
    ck_assert_int_eq(run(), HART_BAD_FETCH);
    ck_assert_uint_eq(op_runner.hart.fault_address, GUEST_CODE_BASE + 4);
}
END_TEST

START_TEST(a_ttinsn_is_rotated_and_pushed)
{
    LOAD(rv_addi(0, 0, 0), 0x88000006, RV_ECALL);
    ck_assert_int_eq(run(), HART_ECALL);
    ck_assert_uint_eq(op_runner.last_value, 0xA2000001);
    ck_assert_uint_eq(op_runner.last_pc, GUEST_CODE_BASE + 4);
}
END_TEST

START_TEST(the_bus_can_block_fault_and_pause)
{
    op_runner.device[2] = 42;
    LOAD(rv_lw(T0, 0, 8), RV_ECALL);
    op_runner.reply = BUS_BLOCKED;
    ck_assert(run() == HART_BLOCKED && op_runner.hart.pc == GUEST_CODE_BASE && op_runner.hart.x[T0] == 0);
    op_runner.reply = BUS_FAULT;
    ck_assert(run() == HART_FAULT && op_runner.hart.fault_address == 8 && op_runner.steps_left == STEPS);
    op_runner.reply = BUS_DONE_PAUSE;
    ck_assert(run() == HART_PAUSED && op_runner.hart.pc == GUEST_CODE_BASE + 4 && op_runner.hart.x[T0] == 42);
    ck_assert_uint_eq(op_runner.steps_left, STEPS - 1);
}
END_TEST

START_TEST(only_what_is_outside_rom_and_ram_reaches_the_bus)
{
    LOAD(rv_u(RV_LUI, T1, GUEST_CODE_BASE), rv_lw(T0, T1, 20), rv_lw(T2, HART_SP, 252), RV_EBREAK, RV_EBREAK, 0xABCD);
    ck_assert(run() == HART_EBREAK && op_runner.calls == 0 && op_runner.hart.x[T0] == 0xABCD);
    LOAD(rv_u(RV_LUI, T1, GUEST_CODE_BASE), rv_lw(T0, T1, 20), rv_lw(T2, HART_SP, 256), rv_sw(0, T1, 0), RV_EBREAK);
    ck_assert(run() == HART_EBREAK && op_runner.calls == 3);
}
END_TEST

START_TEST(a_conditional_store_needs_its_reservation)
{
    const uint32_t reserve = rv_r(RV_AMO, 2, 2 << 2, T0, HART_SP, 0);
    LOAD(reserve, rv_r(RV_AMO, 2, 3 << 2, T1, HART_SP, HART_SP), rv_r(RV_AMO, 2, 3 << 2, T2, HART_SP, 0),
         rv_lw(T0, HART_SP, 0), RV_ECALL);
    ck_assert_int_eq(run(), HART_ECALL);
    ck_assert(op_runner.hart.x[T1] == 0 && op_runner.hart.x[T2] == 1 && op_runner.hart.x[T0] == GUEST_ARGS_BASE);
}
END_TEST

START_TEST(the_budget_is_exact)
{
    LOAD(rv_addi(T0, T0, 1), rv_jal(0, -4));
    op_runner.steps_left = 7;
    ck_assert(run() == HART_OUT_OF_STEPS && op_runner.hart.x[T0] == 4 && op_runner.hart.pc == GUEST_CODE_BASE + 4);
    ck_assert(run() == HART_OUT_OF_STEPS && op_runner.hart.pc == GUEST_CODE_BASE + 4);
}
END_TEST

START_TEST(a_reset_or_a_copy_leaves_nothing_of_the_last_run)
{
    struct hart *fresh = memory_new(1, sizeof *fresh);
    const uint32_t args[] = {11, 22};
    LOAD(rv_sw(HART_SP, HART_SP, -2048), RV_ECALL);
    op_runner.image.data = (const uint8_t *)"data";
    op_runner.image.data_bytes = 4;
    hart_reset(fresh, &op_runner.image, 3, args, 2);
    ck_assert(fresh->x[HART_A0] == 3 && fresh->ram[GUEST_ARGS_BASE + 4 - GUEST_RAM_BASE] == 22 && fresh->ram[3] == 'a');

    ck_assert_int_eq(run(), HART_ECALL);
    hart_reset(&op_runner.hart, &op_runner.image, 3, args, 2);
    ck_assert_mem_eq(&op_runner.hart, fresh, sizeof *fresh);
    ck_assert_int_eq(run(), HART_ECALL);
    hart_copy(&op_runner.hart, fresh);
    ck_assert_mem_eq(&op_runner.hart, fresh, sizeof *fresh);
    ck_assert(!hart_write_ram(fresh, GUEST_RAM_BASE + GUEST_RAM_BYTES - 4, args, sizeof args));
    free(fresh);
}
END_TEST

START_TEST(coverage_tells_what_ran)
{
    LOAD(rv_beq(HART_A0, 0, 8), rv_addi(0, 0, 0), RV_ECALL);
    run();
    ck_assert(hart_code_executed(op_runner.code, GUEST_CODE_BASE + 8) &&
              !hart_code_executed(op_runner.code, GUEST_CODE_BASE + 4));
    ck_assert(!hart_code_executed(op_runner.code, GUEST_CODE_BASE + 12) && !hart_code_executed(op_runner.code, 0));
    hart_reset(&op_runner.hart, &op_runner.image, 1, NULL, 0);
    run();
    ck_assert(hart_code_executed(op_runner.code, GUEST_CODE_BASE + 4));
}
END_TEST

static void on_comparison(void *context, uint32_t pc, uint32_t a, uint32_t b, bool decides)
{
    text_add(context, "%u:%d%c%d ", (pc - GUEST_CODE_BASE) / 4, (int32_t)a, decides ? '?' : '~', (int32_t)b);
}

START_TEST(a_watcher_sees_each_comparison_and_changes_nothing)
{
    struct text seen = {0};
    const struct hart_watcher watcher = {&seen, on_comparison};
    LOAD(rv_addi(T0, 0, 5), rv_i(RV_OP_IMM, 2, T1, T0, 9), rv_r(RV_OP, 0, 0, T0, T0, T1), rv_r(RV_OP, 4, 0, T1, T0, T1),
         rv_bne(T0, T1, 8), RV_EBREAK, RV_ECALL);
    hart_code_watch(op_runner.code, &watcher);
    ck_assert_int_eq(run(), HART_ECALL);
    ck_assert_str_eq(text_string(&seen), "1:5?9 2:5~-1 3:6~1 4:6?7 ");
    text_free(&seen);
}
END_TEST

START_TEST(a_loop_that_polls_two_words_blocks_on_both_until_one_changes)
{
    op_runner.watching = true;
    LOAD(rv_lw(T0, 0, 4), rv_lw(T1, 0, 8), rv_beq(T0, T1, -8), RV_ECALL);
    ck_assert_int_eq(run(), HART_BLOCKED);
    ck_assert_uint_lt(op_runner.calls, 12);
    ck_assert_uint_eq(op_runner.watch.load_count, 2);
    ck_assert_uint_eq(op_runner.watch.loads[0].address + op_runner.watch.loads[1].address, 4 + 8);
    op_runner.device[2] = 1;
    ck_assert_int_eq(run(), HART_ECALL);
}
END_TEST

START_TEST(a_loop_that_changes_its_stack_and_changes_it_back_still_blocks)
{
    op_runner.watching = true;
    LOAD(rv_sw(HART_SP, HART_SP, -4), rv_sw(0, HART_SP, -4), rv_lw(T0, 0, 4), rv_beq(T0, 0, -12), RV_ECALL);
    ck_assert_int_eq(run(), HART_BLOCKED);
}
END_TEST

START_TEST(a_loop_that_counts_or_has_effects_never_blocks)
{
    op_runner.watching = true;
    LOAD(rv_addi(T1, T1, 1), rv_lw(T0, 0, 4), rv_beq(T0, 0, -8));
    ck_assert_int_eq(run(), HART_OUT_OF_STEPS);
    /* The count is in RAM, and the registers are the same at every poll. */
    LOAD(rv_lw(T0, HART_SP, -4), rv_addi(T0, T0, 1), rv_sw(T0, HART_SP, -4), rv_addi(T0, 0, 0), rv_lw(T0, 0, 4),
         rv_beq(T0, 0, -20));
    ck_assert_int_eq(run(), HART_OUT_OF_STEPS);
    LOAD(rv_sw(0, 0, 8), rv_lw(T0, 0, 4), rv_beq(T0, 0, -8));
    ck_assert_int_eq(run(), HART_OUT_OF_STEPS);
}
END_TEST

static void load_wide(uint32_t word)
{
    LOAD(word, RV_ECALL);
    op_runner.image.wide = true;
    hart_reset(&op_runner.hart, &op_runner.image, 0, NULL, 0);
}

START_TEST(rv32_has_none_of_rv64s_instructions)
{
    const uint32_t words[] = {rv_i(RV_OP_IMM_32, 0, T0, T0, 1), rv_i(RV_OP_IMM, 1, T0, T0, 32),
                              rv_i(RV_LOAD, 3, T0, HART_SP, -8)};
    LOAD(words[_i], RV_ECALL);
    ck_assert_int_eq(run(), HART_ILLEGAL);
    load_wide(words[_i]);
    ck_assert_int_eq(run(), HART_ECALL);
}
END_TEST

START_TEST(rv64_faults_on_an_address_of_more_than_32_bits)
{
    const uint32_t uppers[] = {0, UINT32_MAX, 1};
    load_wide(rv_lw(T0, HART_SP, -4));
    op_runner.hart.high[HART_SP] = uppers[_i];
    ck_assert_int_eq(run(), uppers[_i] == 1 ? HART_FAULT : HART_ECALL);
}
END_TEST

START_TEST(rv64_takes_a_words_minimum_and_maximum_on_32_bits)
{
    /* Signed minimum and maximum, then unsigned, of -2 in memory and 7 in the operand's low half. */
    const uint32_t minus_two = (uint32_t)-2, results[] = {minus_two, 7, 7, minus_two};
    load_wide(rv_r(RV_AMO, 2, (16 + 4 * (uint32_t)_i) << 2, T0, HART_SP, T1));
    hart_write_ram(&op_runner.hart, GUEST_ARGS_BASE, &minus_two, sizeof minus_two);
    op_runner.hart.x[T1] = 7;
    op_runner.hart.high[T1] = 0x80000000;
    ck_assert_int_eq(run(), HART_ECALL);
    ck_assert_mem_eq(op_runner.hart.ram + (GUEST_ARGS_BASE - GUEST_RAM_BASE), &results[_i], sizeof results[_i]);
    ck_assert_uint_eq(hart_register(&op_runner.hart, T0), (uint64_t)-2);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, clear_op_runner);
    tcase_add_test(tests, each_stop_is_distinct_and_leaves_the_pc_on_its_instruction);
    tcase_add_test(tests, running_off_the_end_is_a_bad_fetch);
    tcase_add_test(tests, a_ttinsn_is_rotated_and_pushed);
    tcase_add_test(tests, the_bus_can_block_fault_and_pause);
    tcase_add_test(tests, only_what_is_outside_rom_and_ram_reaches_the_bus);
    tcase_add_test(tests, a_conditional_store_needs_its_reservation);
    tcase_add_test(tests, the_budget_is_exact);
    tcase_add_test(tests, a_reset_or_a_copy_leaves_nothing_of_the_last_run);
    tcase_add_test(tests, coverage_tells_what_ran);
    tcase_add_test(tests, a_watcher_sees_each_comparison_and_changes_nothing);
    tcase_add_test(tests, a_loop_that_polls_two_words_blocks_on_both_until_one_changes);
    tcase_add_test(tests, a_loop_that_changes_its_stack_and_changes_it_back_still_blocks);
    tcase_add_test(tests, a_loop_that_counts_or_has_effects_never_blocks);
    tcase_add_loop_test(tests, rv32_has_none_of_rv64s_instructions, 0, 3);
    tcase_add_loop_test(tests, rv64_faults_on_an_address_of_more_than_32_bits, 0, 3);
    tcase_add_loop_test(tests, rv64_takes_a_words_minimum_and_maximum_on_32_bits, 0, 4);
}
