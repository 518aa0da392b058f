/* What the Tensix model does with sound programs, and how it tells of those that stop. Expected values are worked out
 * from the ISA documentation. */
#include <string.h>

#include "arch/tensix/trace.h"
#include "base/memory.h"
#include "tests/support/riscv.h"
#include "tests/support/script.h"
#include "tests/support/suite.h"

static struct script_run run;

#define RUN(chip, ...) script_run(CHIP_##chip, STEPS(__VA_ARGS__), BOTH_TWINS, &run)

/* An instruction that does nothing but carry a letter, so that an expansion reads as a word. */
#define MARK(letter) (SETDMAREG << 24 | (letter) << 8)
#define PUSH_MARK(letter) DO(SETDMAREG, (letter) << 8)
#define MOP_SET(index, word) STEP(PUT(MOP_WORD(index), word))
#define NO_OP (NOP << 24)

static const char *letters_passed(void)
{
    static char letters[SCRIPT_EVENTS_MAX + 1];
    size_t count = 0;
    for (uint32_t i = 0; i < run.event_count; i++) {
        if (run.events[i].kind == EVENT_INSTRUCTION && run.events[i].word >> 24 == SETDMAREG) {
            letters[count++] = (char)(run.events[i].word >> 8);
        }
    }
    letters[count] = '\0';
    return letters;
}

static const struct work *work(uint32_t index)
{
    const struct event *event = script_event(&run, EVENT_WORK, index);
    ck_assert_ptr_nonnull(event);
    return &event->work;
}

#define LOOP_MARKS(outer, inner)                                                                                       \
    MOP_SET(0, outer), MOP_SET(1, inner), MOP_SET(2, MARK('(')), MOP_SET(3, MARK(')')), MOP_SET(4, MARK(';')),         \
        MOP_SET(5, MARK('a')), MOP_SET(6, MARK('b')), MOP_SET(7, MARK('Z')), MOP_SET(8, MARK('z'))

START_TEST(a_double_loop_alternates_and_replaces_each_last_instruction)
{
    RUN(WORMHOLE, LOOP_MARKS(2, 2), DO(MOP, 1 << 23));
    ck_assert_str_eq(letters_passed(), "(abaz);(abaZ);");
    RUN(WORMHOLE, LOOP_MARKS(2, 3), MOP_SET(2, NO_OP), MOP_SET(3, NO_OP), MOP_SET(6, NO_OP), DO(MOP, 1 << 23));
    ck_assert_str_eq(letters_passed(), "aazaaZ");
}
END_TEST

START_TEST(only_blackhole_takes_loop_counts_from_the_instruction)
{
    RUN(BLACKHOLE, LOOP_MARKS(1, 2), DO(MOP, 1 << 23 | 2 << 10 | 1));
    ck_assert_str_eq(letters_passed(), "(az);(aZ);");
    RUN(WORMHOLE, LOOP_MARKS(1, 2), DO(MOP, 1 << 23 | 2 << 10 | 1));
    ck_assert_str_eq(letters_passed(), "(abaZ);");
}
END_TEST

START_TEST(one_empty_pass_with_only_an_end_runs_129_times)
{
    RUN(WORMHOLE, LOOP_MARKS(1, 0), MOP_SET(2, NO_OP), MOP_SET(4, NO_OP), DO(MOP, 1 << 23));
    ck_assert_uint_eq(strlen(letters_passed()), 129);
}
END_TEST

START_TEST(a_mask_chooses_between_the_two_sequences)
{
    RUN(WORMHOLE, MOP_SET(1, 3), MOP_SET(2, MARK('B')), MOP_SET(3, MARK('0')), MOP_SET(4, MARK('1')),
        MOP_SET(5, MARK('2')), MOP_SET(6, MARK('3')), MOP_SET(7, MARK('a')), MOP_SET(8, MARK('b')),
        DO(MOP, 2 << 16 | 2), STEP(GET(MOP_SYNC)), MOP_SET(1, 0), DO(MOP_CFG, 2), DO(MOP, 17 << 16 | 0xFFFE));
    ck_assert_str_eq(letters_passed(), "0123Bab0123B"
                                       "0aaaaaaaaaaaaaaa0a");
}
END_TEST

START_TEST(a_recording_wraps_round_and_a_mop_can_play_it)
{
    RUN(WORMHOLE, DO(REPLAY, 31 << 14 | 2 << 4 | 1), PUSH_MARK('x'), PUSH_MARK('y'), DO(REPLAY, 1 << 14 | 1 << 4 | 3),
        PUSH_MARK('z'), LOOP_MARKS(1, 1), MOP_SET(5, REPLAY << 24 | 31 << 14 | 3 << 4), DO(MOP, 1 << 23));
    ck_assert_str_eq(letters_passed(), "z(xyzZ);");
    const struct event *played = script_event(&run, EVENT_INSTRUCTION, 2);
    ck_assert_uint_eq(played->origin_pc, GUEST_CODE_BASE + 4);
    ck_assert_uint_eq(played->pc, script_event(&run, EVENT_PUSH, played->push - 1)->pc);
    ck_assert_uint_eq(played->push, 6);
}
END_TEST

#define UNTIL_POSTED(blocks) DO(SEMWAIT, (blocks) << 15 | 4 | 1)

START_TEST(a_wait_lets_other_classes_by_until_a_blocked_one_comes)
{
    RUN(BLACKHOLE, UNTIL_POSTED(BLOCK_CONFIG), PUSH_MARK('a'), DO(NOP, 0), DO(WRCFG, 0), PUSH_MARK('b'));
    ck_assert_str_eq(letters_passed(), "a");
    ck_assert_int_eq(run.outcome.threads[THREAD_UNPACK].end, THREAD_STUCK);
    ck_assert_uint_eq(run.outcome.threads[THREAD_UNPACK].pc, GUEST_CODE_BASE + 12);
    ck_assert_str_eq(run.outcome.threads[THREAD_UNPACK].waits_for, "semaphore 0 to rise");
}
END_TEST

START_TEST(a_wait_is_over_once_its_condition_has_held_for_a_moment)
{
    RUN(WORMHOLE, UNTIL_POSTED(BLOCK_SCALAR), PUSH_MARK('a'), ON(MATH), DO(SEMPOST, 4), DO(SEMGET, 4));
    script_expect_clean(&run);
}
END_TEST

START_TEST(a_semwait_erases_a_pending_wait_on_wormhole_only)
{
    const struct step *steps =
        STEPS(UNTIL_POSTED(BLOCK_SCALAR), DO(SEMWAIT, BLOCK_SCALAR << 15 | 8 | 2), PUSH_MARK('a'));
    script_run(CHIP_WORMHOLE, steps, BOTH_TWINS, &run);
    script_expect_clean(&run);
    script_run(CHIP_BLACKHOLE, steps, BOTH_TWINS, &run);
    ck_assert_int_eq(run.outcome.threads[THREAD_UNPACK].end, THREAD_STUCK);
}
END_TEST

START_TEST(a_risc_runs_ahead_of_its_queue_to_end_its_own_wait)
{
    RUN(WORMHOLE, UNTIL_POSTED(BLOCK_SYNC), DO(SEMGET, 4), STEP(PUT(SEMAPHORE(0), 0)), STEP(GET(TENSIX_SYNC)));
    script_expect_clean(&run);
    RUN(WORMHOLE, UNTIL_POSTED(BLOCK_SYNC), DO(SEMGET, 4), STEP(GET(TENSIX_SYNC)), STEP(PUT(SEMAPHORE(0), 0)));
    ck_assert_int_eq(run.outcome.threads[THREAD_UNPACK].end, THREAD_STUCK);
}
END_TEST

START_TEST(a_mutex_keeps_another_thread_at_its_gate)
{
    RUN(WORMHOLE, DO(ATGETM, 0), UNTIL_POSTED(BLOCK_SYNC | BLOCK_SCALAR), PUSH_MARK('a'), DO(ATRELM, 0), DO(SEMGET, 4),
        ON(MATH), DO(ATGETM, 0), PUSH_MARK('b'), DO(ATRELM, 0), ON(PACK), DO(SEMPOST, 4));
    script_expect_clean(&run);
    ck_assert_str_eq(letters_passed(), "ab");
}
END_TEST

START_TEST(a_polling_loop_blocks_until_its_word_changes)
{
    const struct step *steps = STEPS(STEP(POLL(0x100)), ON(PACK), FAULTY(PUT(0x104, 1)), SOUND(PUT(0x100, 1)));
    script_run(CHIP_WORMHOLE, steps, SOUND_TWIN, &run);
    script_expect_clean(&run);
    script_run(CHIP_WORMHOLE, steps, FAULTY_TWIN, &run);
    ck_assert_int_eq(run.outcome.threads[THREAD_UNPACK].end, THREAD_STUCK);
}
END_TEST

START_TEST(a_loop_that_counts_is_cut_and_lets_the_others_finish)
{
    RUN(WORMHOLE, STEP(RAW(rv_addi(7, 7, 1))), STEP(RAW(rv_jal(0, -4))), ON(MATH), DO(NOP, 0));
    ck_assert_int_eq(run.outcome.threads[THREAD_UNPACK].end, THREAD_CUT);
    ck_assert_int_eq(run.outcome.threads[THREAD_MATH].end, THREAD_FINISHED);
    RUN(BLACKHOLE, LOOP_MARKS(1000, 1000), DO(MOP, 1 << 23));
    ck_assert_int_eq(run.outcome.threads[THREAD_UNPACK].end, THREAD_CUT);
}
END_TEST

START_TEST(a_mailbox_keeps_order_and_holds_four_words)
{
    RUN(WORMHOLE, STEP(PUT(MAILBOX(PACK), 1)), STEP(PUT(MAILBOX(MATH), 2)), STEP(PUT(MAILBOX(MATH), 3)), ON(MATH),
        STEP(GET(MAILBOX(UNPACK) + 4)), STEP(GET(MAILBOX(UNPACK))), STEP(GET(MAILBOX(UNPACK))),
        STEP(GET(MAILBOX(UNPACK) + 4)));
    ck_assert_mem_eq(run.loaded[THREAD_MATH], ((uint32_t[]){1, 2, 3, 0}), 16);
#define SEND STEP(PUT(MAILBOX(MATH), 1))
    RUN(WORMHOLE, SEND, SEND, SEND, SEND, PUSH_MARK('a'), SEND);
    ck_assert_str_eq(letters_passed(), "a");
    ck_assert_str_eq(run.outcome.threads[THREAD_UNPACK].waits_for, "room in a mailbox");
}
END_TEST

START_TEST(every_way_of_writing_config_reaches_the_one_file)
{
    RUN(WORMHOLE, DO(SETDMAREG, 0x1234 << 8 | 9), DO(SETDMAREG, 0x5678 << 8 | 8), STEP(PUT(GPR(5), 55)),
        DO(WRCFG, 4 << 16 | 1 << 15 | 8), DO(RMWCIB1, 0xF0 << 16 | 0xAB << 8 | 8), DO(REG2FLOP, 2 << 22 | 3 << 6 | 4),
        DO(RDCFG, 6 << 16 | 9), STEP(GET(TENSIX_SYNC)), STEP(GET(CONFIG(8))), STEP(GET(CONFIG(52 + 3))),
        STEP(GET(GPR(6))));
    script_expect_clean(&run);
    ck_assert_mem_eq(&run.loaded[THREAD_UNPACK][1], ((uint32_t[]){0x1234A678, 0x12345678, 55}), 12);
    const struct config_load *load = &run.cores[THREAD_UNPACK].config_loads[0];
    ck_assert(load->word == 8 && load->written && load->writer_pc == script_event(&run, EVENT_PUSH, 3)->pc);
}
END_TEST

START_TEST(a_thread_chooses_its_bank_and_global_words_have_one_copy)
{
    RUN(WORMHOLE, DO(SETC16, 1), DO(RMWCIB0, 0xFF0708), DO(RMWCIB0, 0xFF0900 | 152), STEP(GET(TENSIX_SYNC)),
        STEP(GET(CONFIG(8))), STEP(GET(CONFIG(188 + 8))), STEP(GET(CONFIG(152))), STEP(GET(0xFFEF05E0)),
        STEP(PUT(CONFIG(188 + 4), 1)), STEP(GET(CONFIG(188 + 8))), STEP(GET(CONFIG(188 + 152))));
    ck_assert_mem_eq(&run.loaded[THREAD_UNPACK][1], ((uint32_t[]){0, 7, 9, 1, 0, 9}), 24);
    ck_assert_uint_eq(script_event(&run, EVENT_CONFIG_WRITE, 1)->config.bank, 1);
    ck_assert_uint_eq(script_event(&run, EVENT_CONFIG_WRITE, 2)->config.bank, CONFIG_BANK_SHARED);
}
END_TEST

START_TEST(cfgshiftmask_combines_a_scratch_word_with_a_config_word)
{
    RUN(BLACKHOLE, STEP(PUT(CONFIG(209), 0x1F3)), STEP(PUT(CONFIG(8), 0x100)), STEP(PUT(CONFIG(9), 0xFFFFFFFF)),
        DO(CFGSHIFTMASK, 1 << 23 | 3 << 20 | 31 << 15 | 3 << 8 | 8), DO(CFGSHIFTMASK, 3 << 15 | 28 << 10 | 9),
        STEP(GET(TENSIX_SYNC)), STEP(GET(CONFIG(8))), STEP(GET(CONFIG(9))));
    ck_assert_mem_eq(&run.loaded[THREAD_UNPACK][1], ((uint32_t[]){0x2F3, 0xFFFFFF3F}), 8);
}
END_TEST

START_TEST(gpr_arithmetic_follows_its_pages)
{
#define OF(result) ((result) << 12 | 2 << 6 | 1)
    RUN(WORMHOLE, STEP(PUT(GPR(1), 0x10006)), STEP(PUT(GPR(2), 3)), DO(ADDDMAREG, 1 << 23 | OF(3)),
        DO(SUBDMAREG, OF(4)), DO(MULDMAREG, OF(5)), DO(BITWOPDMAREG, 2 << 18 | OF(6)), DO(SHIFTDMAREG, 1 << 18 | OF(7)),
        DO(CMPDMAREG, OF(8)), STEP(GET(GPR(3))), STEP(GET(GPR(4))), STEP(GET(GPR(5))), STEP(GET(GPR(6))),
        STEP(GET(GPR(7))), STEP(GET(GPR(8))));
    ck_assert_mem_eq(run.loaded[THREAD_UNPACK], ((uint32_t[]){0x10008, 0x10003, 18, 0x10005, 0x2000, 1}), 24);
}
END_TEST

START_TEST(an_unpack_skips_the_exponents_and_steps_from_face_to_face)
{
    enum { BFP8_B = 6, STEP_Z = 1 << 19 | 1 << 15, SECOND_CONTEXT = 1 << 10 | 0x80 };
    RUN(WORMHOLE, STEP(PUT(CONFIG(52), BFP8_B)), STEP(PUT(CONFIG(53), 4 << 16 | 1)), STEP(PUT(CONFIG(60), BFP8_B)),
        STEP(PUT(CONFIG(61), 3)), STEP(PUT(CONFIG(65), 0x1FF)), STEP(PUT(CONFIG(72), 64 << 16)),
        STEP(PUT(CONFIG(74), 256 << 16)), STEP(PUT(CONFIG(41), 1 << 8)), STEP(PUT(CONFIG(45), 256)),
        DO(SETC16, 3 << 16 | 4), DO(SETADCXX, 1 << 21 | 255 << 10), DO(UNPACR, STEP_Z | SECOND_CONTEXT),
        DO(UNPACR, SECOND_CONTEXT));
    script_expect_clean(&run);
    ck_assert_uint_eq(work(0)->l1_address, 0x2000 + 64);
    ck_assert_uint_eq(work(1)->l1_address, 0x2000 + 64 + 256);
    ck_assert(work(1)->file == FILE_SRCA && work(1)->row == 16 && work(1)->rows == 16 && work(1)->context == 1);
}
END_TEST

START_TEST(packs_append_until_the_last_and_step_through_dest)
{
    RUN(BLACKHOLE, STEP(PUT(CONFIG(69), 0xFF)), STEP(PUT(CONFIG(70), 0x551)), STEP(PUT(CONFIG(12), 32 << 16)),
        STEP(PUT(CONFIG(180), 512)), DO(SETC16, 37 << 16 | 4), DO(SETADCXX, 4 << 21 | 15 << 10), DO(PACR, 0),
        DO(PACR, 1), DO(PACR, 1));
    script_expect_clean(&run);
    ck_assert(work(1)->l1_address == 0x1000 + 128 && work(1)->l1_bytes == 128 && work(1)->row == 516);
    ck_assert(work(2)->l1_address == 0x1000 && work(2)->row == 520 && work(2)->rows == 4);
}
END_TEST

START_TEST(address_modifiers_step_return_and_clear_the_dest_counter)
{
    enum { RETURNS = 1 << 10, CLEARS = 1 << 11 };
#define MOVE(mod) DO(MOVD2A, (mod) << 15)
    RUN(WORMHOLE, DO(SETC16, 1 << 16 | 64), DO(SETC16, 23 << 16 | 8), DO(SETC16, 24 << 16 | RETURNS | 3),
        DO(SETC16, 25 << 16 | CLEARS), DO(SETC16, 51 << 16 | 1), DO(SETC16, 27 << 16 | 100), MOVE(0), MOVE(1), MOVE(2),
        DO(INCRWC, 5 << 14), MOVE(3), MOVE(0), MOVE(0));
    static const uint32_t rows[] = {64, 72, 67, 69, 69, 169};
    for (uint32_t i = 0; i < COUNT_OF(rows); i++) {
        ck_assert_uint_eq(work(i)->row, rows[i]);
    }
}
END_TEST

START_TEST(the_matrix_unit_waits_for_both_sources)
{
    RUN(WORMHOLE, DO(SETDVALID, 1), ON(MATH), DO(MOVA2D, 0), DO(MVMUL, 0));
    ck_assert_str_eq(run.outcome.threads[THREAD_MATH].waits_for, "SrcB to be filled");
    ck_assert_uint_eq(run.outcome.threads[THREAD_MATH].pc, GUEST_CODE_BASE + 4);
}
END_TEST

/* The units in flight at the last of `steps`, which writes config. */
static uint32_t in_flight_after(const struct step *steps)
{
    script_run(CHIP_WORMHOLE, steps, BOTH_TWINS, &run);
    return script_event(&run, EVENT_CONFIG_WRITE, 0)->config.in_flight[THREAD_UNPACK];
}

START_TEST(work_stays_in_flight_until_something_orders_it)
{
#define WORK DO(MOVD2A, 0)
#define DRAIN(blocks, conditions) DO(STALLWAIT, (blocks) << 15 | (conditions))
#define WRITE DO(WRCFG, 8)
    enum { FPU_EMPTY = 0x80, SFPU_EMPTY = 0x4000, BUSY = 1 << UNIT_FPU };
    ck_assert_uint_eq(in_flight_after(STEPS(WORK, WRITE)), BUSY);
    ck_assert_uint_eq(in_flight_after(STEPS(WORK, DRAIN(BLOCK_CONFIG, FPU_EMPTY), WRITE)), 0);
    ck_assert_uint_eq(in_flight_after(STEPS(WORK, DRAIN(BLOCK_CONFIG, SFPU_EMPTY), WRITE)), BUSY);
    ck_assert_uint_eq(in_flight_after(STEPS(WORK, DRAIN(BLOCK_SCALAR, FPU_EMPTY), WRITE)), BUSY);
    ck_assert_uint_eq(in_flight_after(STEPS(WORK, DRAIN(BLOCK_SCALAR, FPU_EMPTY), PUSH_MARK('a'), WRITE)), 0);
    ck_assert_uint_eq(in_flight_after(STEPS(DRAIN(BLOCK_CONFIG, FPU_EMPTY), WORK, WRITE)), BUSY);
    ck_assert_uint_eq(in_flight_after(STEPS(WORK, STEP(GET(MOP_SYNC)), WRITE)), BUSY);
    ck_assert_uint_eq(in_flight_after(STEPS(WORK, STEP(GET(TENSIX_SYNC)), WRITE)), 0);
}
END_TEST

static bool sync_by_stallwait(void *context, enum thread thread, uint32_t pc, uint32_t *word)
{
    (void)context;
    (void)pc;
    *word = thread == THREAD_UNPACK ? (uint32_t)STALLWAIT << 24 | BLOCK_CONFIG << 15 | 0x80 : 0;
    return true;
}

START_TEST(an_observer_can_replace_or_remove_a_sync)
{
    run.replaces_sync = sync_by_stallwait;
    RUN(WORMHOLE, WORK, STEP(GET(TENSIX_SYNC)), WRITE, ON(MATH), WORK, STEP(GET(TENSIX_SYNC)), WRITE);
    run.replaces_sync = NULL;
    const uint32_t *in_flight = script_event(&run, EVENT_CONFIG_WRITE, 1)->config.in_flight;
    ck_assert_ptr_null(script_event(&run, EVENT_SYNC, 0));
    ck_assert(in_flight[THREAD_UNPACK] == 0 && in_flight[THREAD_MATH] == 1 << UNIT_FPU);
}
END_TEST

START_TEST(the_source_counters_and_the_fidelity_phase_step_with_the_modifier)
{
    RUN(BLACKHOLE, DO(SETC16, 12 << 16 | 16 << 8 | 8), DO(SETC16, 28 << 16 | 1 << 13), DO(SETC16, 11 << 16 | 2),
        DO(SETDVALID, 3), DO(MVMUL, 0), DO(MVMUL, 3 << 22));
    ck_assert(work(0)->source_rows[0] == 0 && work(0)->phase == 2);
    ck_assert(work(1)->source_rows[0] == 8 && work(1)->source_rows[1] == 16 && work(1)->phase == 3);
}
END_TEST

START_TEST(work_counts_as_before_or_after_a_trap_by_its_push)
{
    run.step_over_traps = true;
    RUN(WORMHOLE, DO(MOVA2D, 0), STEP(RAW(RV_EBREAK)), STEP(RAW(RV_EBREAK)), DO(ZEROACC, 0), ON(MATH), DO(SETDVALID, 1),
        STEP(RAW(RV_EBREAK)), DO(MOVD2A, 0));
    const struct thread_outcome *threads = run.outcome.threads;
    ck_assert(threads[THREAD_UNPACK].worked_before_trap && !threads[THREAD_UNPACK].worked_after_trap);
    ck_assert(!threads[THREAD_MATH].worked_before_trap && threads[THREAD_MATH].worked_after_trap);
    ck_assert_uint_eq(threads[THREAD_UNPACK].trap_count, 2);
    run.step_over_traps = false;
    RUN(WORMHOLE, DO(NOP, 0), STEP(RAW(RV_EBREAK)), PUSH_MARK('a'));
    ck_assert(threads[THREAD_UNPACK].end == THREAD_TRAPPED && run.cores[THREAD_UNPACK].pc == GUEST_CODE_BASE + 4);
    ck_assert_str_eq(letters_passed(), "");
}
END_TEST

START_TEST(a_thread_hears_others_only_through_what_they_wrote)
{
    RUN(WORMHOLE, STEP(PUT(CONFIG(8), 1)), STEP(GET(CONFIG(8))), STEP(GET(TENSIX_SYNC)), DO(SEMINIT, 4),
        STEP(GET(SEMAPHORE(0))), ON(MATH), STEP(GET(CONFIG(8))), ON(PACK), STEP(GET(SEMAPHORE(0))));
    const struct thread_outcome *threads = run.outcome.threads;
    ck_assert(!threads[THREAD_UNPACK].heard_others && threads[THREAD_MATH].heard_others &&
              threads[THREAD_PACK].heard_others);
}
END_TEST

static unsigned choose_lowest(void *context, unsigned actors)
{
    (void)context;
    return (unsigned)__builtin_ctz(actors);
}

static unsigned choose_highest(void *context, unsigned actors)
{
    (void)context;
    return 31 - (unsigned)__builtin_clz(actors);
}

START_TEST(a_schedule_decides_whether_a_store_overtakes_an_instruction)
{
    const struct step *steps = STEPS(DO(RMWCIB0, 0xFF0108), STEP(PUT(CONFIG(8), 2)), STEP(GET(TENSIX_SYNC)),
                                     STEP(GET(CONFIG(8))), PUSH_MARK('u'), ON(PACK), PUSH_MARK('p'));
    run.schedule = &(struct system_policy){.choose = choose_lowest};
    script_run(CHIP_WORMHOLE, steps, BOTH_TWINS, &run);
    script_expect_clean(&run);
    ck_assert_uint_eq(run.loaded[THREAD_UNPACK][1], 1);
    ck_assert_str_eq(letters_passed(), "up");
    run.schedule = &(struct system_policy){.choose = choose_highest};
    script_run(CHIP_WORMHOLE, steps, BOTH_TWINS, &run);
    run.schedule = NULL;
    ck_assert_uint_eq(run.loaded[THREAD_UNPACK][1], 2);
    ck_assert_str_eq(letters_passed(), "pu");
}
END_TEST

START_TEST(a_second_kernel_finds_what_the_first_left)
{
    const struct step *steps =
        STEPS(STEP(GET(CONFIG(8))), STEP(GET(0x100)), STEP(PUT(CONFIG(8), 9)), STEP(PUT(0x100, 9)));
    script_run(CHIP_WORMHOLE, steps, BOTH_TWINS, &run);
    ck_assert_mem_eq(run.loaded[THREAD_UNPACK], ((uint32_t[]){0, 0}), 8);
    run.earlier_kernel = STEPS(ON(PACK), STEP(PUT(CONFIG(8), 5)), STEP(PUT(0x100, 6)));
    script_run(CHIP_WORMHOLE, steps, BOTH_TWINS, &run);
    run.earlier_kernel = NULL;
    ck_assert_mem_eq(run.loaded[THREAD_UNPACK], ((uint32_t[]){5, 6}), 8);
}
END_TEST

START_TEST(a_trace_names_each_instruction_and_its_operands)
{
    RUN(WORMHOLE, ON(MATH), DO(RMWCIB1, 0xF0A008));
    struct text lines = {0};
    for (uint32_t i = 0; i < run.event_count; i++) {
        trace_add_event(&lines, CHIP_WORMHOLE, &run.events[i]);
        text_add(&lines, "\n");
    }
    ck_assert_str_eq(text_string(&lines),
                     "math   40000000 risc   push RMWCIB1 mask=240 data=160 word=8\n"
                     "math   40000000 tensix RMWCIB1 mask=240 data=160 word=8\n"
                     "math   40000000 tensix   config0[8] 0x00000000 -> 0x0000a000 mask 0xf000 by RMWCIB\n");
    text_free(&lines);
}
END_TEST

static void format_event(void *context, const struct event *event)
{
    struct text line = {0};
    trace_add_event(&line, *(const enum chip *)context, event);
    ck_assert_uint_gt(line.size, 0);
    text_free(&line);
}

/* Chiefly for the sanitizers: no instruction word may lead the model or the trace outside its state. */
START_TEST(random_instructions_always_end_in_an_outcome)
{
    enum { RUNS = 1500, WORDS = 24 };
    enum chip chip = (enum chip)_i;
    struct compute_job *machine = compute_job_new(chip);
    uint64_t seed = 1;
    for (uint32_t turn = 0; turn < RUNS; turn++) {
        uint32_t words[WORDS];
        for (uint32_t i = 0; i < WORDS - 1; i++) {
            seed = seed * 6364136223846793005U + 1442695040888963407U;
            const uint32_t word =
                (uint32_t)(seed >> 32) % 0xC0000000U & (seed >> 20 & 1 ? ~0U : ~(uint32_t)(seed >> 8) | 0xFF000000U);
            words[i] = word << 2 | word >> 30;
        }
        words[WORDS - 1] = RV_ECALL;
        const struct image image = rv_image(words, WORDS);
        struct hart_code *program = hart_code_new(&image);
        const struct compute_launch launch = {.threads = {{program}, {program}, {program}},
                                              .steps_max = 200,
                                              .observer = &(struct observer){&chip, format_event}};
        compute_run(machine, &launch, &run.outcome);
        const struct thread_outcome *outcome = &run.outcome.threads[THREAD_UNPACK];
        ck_assert(outcome->end != THREAD_ABSENT && (outcome->end == THREAD_STUCK) == (outcome->waits_for != NULL));
        hart_code_free(program);
    }
    compute_job_free(machine);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, a_double_loop_alternates_and_replaces_each_last_instruction);
    tcase_add_test(tests, only_blackhole_takes_loop_counts_from_the_instruction);
    tcase_add_test(tests, one_empty_pass_with_only_an_end_runs_129_times);
    tcase_add_test(tests, a_mask_chooses_between_the_two_sequences);
    tcase_add_test(tests, a_recording_wraps_round_and_a_mop_can_play_it);
    tcase_add_test(tests, a_wait_lets_other_classes_by_until_a_blocked_one_comes);
    tcase_add_test(tests, a_wait_is_over_once_its_condition_has_held_for_a_moment);
    tcase_add_test(tests, a_semwait_erases_a_pending_wait_on_wormhole_only);
    tcase_add_test(tests, a_risc_runs_ahead_of_its_queue_to_end_its_own_wait);
    tcase_add_test(tests, a_mutex_keeps_another_thread_at_its_gate);
    tcase_add_test(tests, a_polling_loop_blocks_until_its_word_changes);
    tcase_add_test(tests, a_loop_that_counts_is_cut_and_lets_the_others_finish);
    tcase_add_test(tests, a_mailbox_keeps_order_and_holds_four_words);
    tcase_add_test(tests, every_way_of_writing_config_reaches_the_one_file);
    tcase_add_test(tests, a_thread_chooses_its_bank_and_global_words_have_one_copy);
    tcase_add_test(tests, cfgshiftmask_combines_a_scratch_word_with_a_config_word);
    tcase_add_test(tests, gpr_arithmetic_follows_its_pages);
    tcase_add_test(tests, an_unpack_skips_the_exponents_and_steps_from_face_to_face);
    tcase_add_test(tests, packs_append_until_the_last_and_step_through_dest);
    tcase_add_test(tests, address_modifiers_step_return_and_clear_the_dest_counter);
    tcase_add_test(tests, the_matrix_unit_waits_for_both_sources);
    tcase_add_test(tests, work_stays_in_flight_until_something_orders_it);
    tcase_add_test(tests, an_observer_can_replace_or_remove_a_sync);
    tcase_add_test(tests, the_source_counters_and_the_fidelity_phase_step_with_the_modifier);
    tcase_add_test(tests, work_counts_as_before_or_after_a_trap_by_its_push);
    tcase_add_test(tests, a_thread_hears_others_only_through_what_they_wrote);
    tcase_add_test(tests, a_schedule_decides_whether_a_store_overtakes_an_instruction);
    tcase_add_test(tests, a_second_kernel_finds_what_the_first_left);
    tcase_add_test(tests, a_trace_names_each_instruction_and_its_operands);
    tcase_add_loop_test(tests, random_instructions_always_end_in_an_outcome, 0, CHIP_COUNT);
}
