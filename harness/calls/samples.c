#include "harness/calls/samples.h"

#include <string.h>

#include "base/interrupt.h"
#include "harness/calls/trial.h"

/* The first words of a refusal say what it is, and the rest are often the call's own numbers. */
enum { CALLS_OF_A_FORM = 40, DRAW_BYTES = 128, OUTCOME_BYTES_COMPARED = 56 };

struct tallied {
    const char *words, *call;
    unsigned count;
};

struct sampling {
    struct caller caller;
    enum chip chip;
    struct choices choices;
    struct tallied *outcomes; /* stb_ds array, of one op */
    unsigned drawn, taken;
    struct arena arena;
};

static void count(struct sampling *sampling, const char *kind, const char *words, const struct value *call)
{
    words = arena_format(&sampling->arena, "%s %s", kind, words);
    for (size_t i = 0; i < arrlenu(sampling->outcomes); i++) {
        if (strncmp(sampling->outcomes[i].words, words, *kind == 'l' ? SIZE_MAX : OUTCOME_BYTES_COMPARED) == 0) {
            sampling->outcomes[i].count++;
            return;
        }
    }
    arrput(sampling->outcomes, ((struct tallied){words, value_text(call, &sampling->arena), 1}));
}

static bool plan(struct sampling *sampling, const struct value *call, struct error *error)
{
    struct call_trial trial = {call, sampling->chip, CALL_PLAN};
    const bool ok = call_trial_run(&trial, &sampling->caller, error);
    if (trial.mistake || trial.refusal) {
        count(sampling, trial.mistake ? "malformed:" : "refused:", trial.mistake ? trial.mistake : trial.refusal, call);
    }
    for (size_t i = 0; i < arrlenu(trial.programs); i++) {
        count(sampling, "launches", trial.programs[i].factory, call);
    }
    sampling->taken += !trial.mistake && !trial.refusal;
    call_trial_free(&trial);
    return ok;
}

static bool sample(struct sampling *sampling, const struct call_form *form, struct error *error)
{
    bool ok = true;
    for (unsigned i = 0; ok && i < CALLS_OF_A_FORM && !interrupt_signal(); i++, sampling->drawn++) {
        uint8_t bytes[DRAW_BYTES];
        for (size_t at = 0; at < sizeof bytes; at++) {
            bytes[at] = choice_draw(&sampling->choices, CALLS_OF_A_FORM) < i
                            ? (uint8_t)choice_draw(&sampling->choices, 256)
                            : 0;
        }
        struct draws draws = {bytes, sizeof bytes};
        struct value call;
        ok = call_form_draw(form, &sampling->caller.catalog->descriptions, sampling->chip, &draws, &sampling->arena,
                            &call, error) &&
             (call.kind != VALUE_CALL || plan(sampling, &call, error));
        arrfree(draws.made);
    }
    return ok;
}

static int by_words(const void *left, const void *right)
{
    return strcmp(((const struct tallied *)left)->words, ((const struct tallied *)right)->words);
}

static void print_op(struct sampling *sampling, const char *op)
{
    const struct session *session = sampling->caller.session;
    struct text text = {0};
    text_add(&text, "%s: ttnn takes %u of %u calls\n", op, sampling->taken, sampling->drawn);
    if (sampling->outcomes) {
        qsort(sampling->outcomes, arrlenu(sampling->outcomes), sizeof *sampling->outcomes, by_words);
    }
    for (size_t i = 0; i < arrlenu(sampling->outcomes); i++) {
        text_add(&text, "%5u %s\n", sampling->outcomes[i].count, sampling->outcomes[i].words);
        if (session->options.verbose) {
            text_add(&text, "        %s\n", sampling->outcomes[i].call);
        }
    }
    session_print(session, text.bytes);
    text_free(&text);
    ARRAY_CLEAR(sampling->outcomes);
    arena_free(&sampling->arena);
    sampling->drawn = sampling->taken = 0;
}

bool call_samples_print(const struct session *session, struct error *error)
{
    struct call_catalog catalog;
    struct sampling sampling = {{session, &catalog, 1},
                                session_chips(&session->options) & ON_WORMHOLE ? CHIP_WORMHOLE : CHIP_BLACKHOLE,
                                choices_from_seed(session->options.seed)};
    bool ok = call_catalog_open(&catalog, session, error) && call_catalog_select(&catalog, session, error) &&
              call_catalog_try(&catalog, error);
    for (size_t i = 0; ok && i < arrlenu(catalog.forms) && !interrupt_signal(); i++) {
        ok = sample(&sampling, &catalog.forms[i], error);
        if (ok && (i + 1 == arrlenu(catalog.forms) || catalog.forms[i + 1].signature != catalog.forms[i].signature)) {
            print_op(&sampling, catalog.forms[i].signature->op);
        }
    }
    caller_free(&sampling.caller);
    arrfree(sampling.outcomes);
    arena_free(&sampling.arena);
    call_catalog_close(&catalog);
    return ok;
}
