#include "tests/support/script.h"

#include <check.h>
#include <string.h>

#include "arch/tables/hardware_rules.h"
#include "tests/support/riscv.h"

enum { WORDS_MAX = 512, ADDRESS = 5, VALUE = 6, FIRST_LOADED = 16, STEPS_MAX = 20000 };

struct assembly {
    uint32_t count, loads;
    uint32_t words[WORDS_MAX];
};

static void emit(struct assembly *code, uint32_t word)
{
    ck_assert(code->count < WORDS_MAX);
    code->words[code->count++] = word;
}

static void emit_constant(struct assembly *code, uint32_t target, uint32_t value)
{
    const int32_t low = (int32_t)(value & 0x7FF) - (int32_t)(value & 0x800);
    emit(code, (value - (uint32_t)low) | target << 7 | RV_LUI);
    emit(code, rv_addi(target, target, low));
}

static void assemble(struct assembly *code, const struct step *step)
{
    if (step->kind == STEP_RAW || step->kind == STEP_PUSH) {
        emit(code, step->kind == STEP_RAW ? step->word : step->word << 2 | step->word >> 30);
        return;
    }
    emit_constant(code, ADDRESS, step->word);
    if (step->kind == STEP_STORE) {
        emit_constant(code, VALUE, step->value);
        emit(code, rv_sw(VALUE, ADDRESS, 0));
    } else if (step->kind == STEP_LOAD) {
        ck_assert(code->loads < SCRIPT_LOADS_MAX);
        emit(code, rv_lw(FIRST_LOADED + code->loads++, ADDRESS, 0));
    } else {
        emit(code, rv_lw(VALUE, ADDRESS, 0));
        emit(code, rv_beq(VALUE, 0, -4));
    }
}

static void keep_event(void *context, const struct event *event)
{
    struct script_run *run = context;
    if (run->event_count < SCRIPT_EVENTS_MAX) {
        run->events[run->event_count++] = *event;
    }
}

static void run_kernel(struct compute_job *machine, const struct step *steps, enum twin twin, bool follows,
                       bool observed, struct script_run *run)
{
    struct assembly code[THREAD_COUNT] = {0};
    struct image images[THREAD_COUNT];
    const struct observer observer = {run, keep_event, run->replaces_sync};
    struct compute_launch launch = {.step_over_traps = run->step_over_traps,
                                    .steps_max = STEPS_MAX,
                                    .follows_last_run = follows,
                                    .observer = observed ? &observer : NULL,
                                    .schedule = run->schedule,
                                    .data = run->data};
    for (uint32_t thread = THREAD_UNPACK; steps->kind != STEP_END; steps++) {
        if (steps->kind == STEP_THREAD) {
            thread = steps->word;
        } else if (steps->only == BOTH_TWINS || steps->only == twin) {
            assemble(&code[thread], steps);
        }
    }
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        if (code[thread].count > 0) {
            emit(&code[thread], RV_ECALL);
            images[thread] = rv_image(code[thread].words, code[thread].count);
            launch.threads[thread].code = hart_code_new(&images[thread]);
        }
    }
    run->event_count = 0;
    compute_run(machine, &launch, &run->outcome);
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        if (compute_core(machine, thread) != NULL) {
            core_snapshot(compute_core(machine, thread), &run->cores[thread]);
        }
        run->cores[thread].ram = NULL;
        memcpy(run->loaded[thread], &run->cores[thread].x[FIRST_LOADED], sizeof run->loaded[thread]);
        hart_code_free(launch.threads[thread].code);
    }
}

void script_run(enum chip chip, const struct step *steps, enum twin twin, struct script_run *run)
{
    struct compute_job *machine = compute_job_new(chip);
    /* Every script runs twice, to show that a run starts afresh, and ends the same whether or not it is watched. */
    struct outcome unwatched;
    for (int turn = 0; turn < 2; turn++) {
        const bool observed = turn == 1 || run->replaces_sync != NULL;
        unwatched = run->outcome;
        if (run->earlier_kernel != NULL) {
            run_kernel(machine, run->earlier_kernel, twin, false, observed, run);
        }
        run_kernel(machine, steps, twin, run->earlier_kernel != NULL, observed, run);
    }
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        const struct thread_outcome *first = &unwatched.threads[thread], *second = &run->outcome.threads[thread];
        ck_assert(first->end == second->end && first->pc == second->pc &&
                  first->worked_before_trap == second->worked_before_trap &&
                  first->worked_after_trap == second->worked_after_trap);
    }
    for (enum fault_kind kind = 0; kind < FAULT_KIND_COUNT; kind++) {
        const struct fault *first = &unwatched.faults[kind], *second = &run->outcome.faults[kind];
        ck_assert(first->what == second->what && first->pc == second->pc && first->value == second->value);
    }
    if (run->data != NULL) {
        compute_read_l1(machine, SCRIPT_OUTPUT, SCRIPT_OUTPUT_BYTES, run->output, run->unknown_flags);
    }
    compute_job_free(machine);
}

static void expect_clean(const struct script_run *run, const char *name)
{
    for (enum fault_kind kind = 0; kind < FAULT_KIND_COUNT; kind++) {
        ck_assert_msg(run->outcome.faults[kind].rule == NULL, "%s: %s", name, run->outcome.faults[kind].what);
    }
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        const struct thread_outcome *outcome = &run->outcome.threads[thread];
        ck_assert_msg(outcome->end <= THREAD_FINISHED, "%s: %s did not finish (%s)", name, thread_name(thread),
                      outcome->waits_for ? outcome->waits_for : "not stuck");
    }
}

void script_expect_clean(const struct script_run *run)
{
    expect_clean(run, "the run");
}

const struct event *script_event(const struct script_run *run, enum event_kind kind, uint32_t index)
{
    for (uint32_t i = 0; i < run->event_count; i++) {
        if (run->events[i].kind == kind && index-- == 0) {
            return &run->events[i];
        }
    }
    return NULL;
}

static bool is_explained(const char *id, enum chip chip)
{
    for (const struct hardware_rule *rule = tensix_rules; rule->id != NULL; rule++) {
        if (strcmp(rule->id, id) == 0 && chip_in(chip, rule->chips)) {
            return true;
        }
    }
    return false;
}

void script_check_rule(const struct script_rule *rule)
{
    static struct script_run run;
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        if (!chip_in(chip, rule->chips)) {
            continue;
        }
        script_run(chip, rule->steps, FAULTY_TWIN, &run);
        const struct fault *fault = &run.outcome.faults[rule->kind];
        ck_assert_msg(fault->rule != NULL && strcmp(fault->rule, rule->rule) == 0 && strstr(fault->what, rule->what),
                      "%s: wanted \"%s\", got \"%s\"", chip_name(chip), rule->what, fault->rule ? fault->what : "");
        ck_assert_msg(is_explained(rule->rule, chip), "%s has no row for %s", rule->rule, chip_name(chip));
        script_run(chip, rule->steps, SOUND_TWIN, &run);
        expect_clean(&run, rule->what);
    }
}
