#include "harness/checks/sfpu/describe.h"

#include <string.h>

#include "oracles/asserts.h"

static void add_number(enum format format, double number, struct text *text)
{
    text_add(text, formats[format].family == FAMILY_FLOAT ? "%.9g" : "%.0f", number);
}

/* "5 for (2, 3), where 6 is right". */
static void add_datum(const struct sfpu_case *sfpu_case, const struct sfpu_operands *operands,
                      const struct sfpu_datum *datum, struct text *text)
{
    enum { FACE = SFPU_TILE_SIDE / 2 };
    const unsigned count = datum->tile == 0 ? sfpu_case->function->operands : 0;
    const unsigned at = datum->position % SFPU_TILE_DATUMS, face = at / (FACE * FACE);
    const enum format format = sfpu_case_output_format(sfpu_case, datum->tile);
    if (datum->fault >= SFPU_FAULT_UNWRITTEN) {
        text_add(text, "an undefined value");
    } else {
        add_number(format, datum->result, text);
    }
    for (unsigned i = 0; i < count; i++) {
        const enum format given = sfpu_case_input_format(sfpu_case, i);
        text_add(text, "%s", i > 0 ? ", " : count > 1 ? " for (" : " for ");
        add_number(given, sfpu_number(given, operands->bits[i][datum->position]), text);
        text_add(text, "%s", i > 0 && i == count - 1 ? ")" : "");
    }
    if (count == 0) {
        text_add(text, " at row %u, column %u of ", face / 2 * FACE + at / FACE % FACE, face % 2 * FACE + at % FACE);
        if (sfpu_case->function->operands > 0) {
            text_add(text, "a tile that does not take the result");
        } else {
            text_add(text, "tile %u", datum->tile);
        }
    }
    text_add(text, ", where ");
    add_number(format, datum->right, text);
    text_add(text, " is right");
}

/* Moves the text's contents to the arena. */
static const char *keep(struct text *text, struct arena *arena)
{
    const char *kept = arena_string(arena, text_string(text));
    text_free(text);
    return kept;
}

static void add_call(const struct sfpu_case *sfpu_case, struct text *text)
{
    text_add(text, "The kernel calls:\n  %s\n  %s\n", sfpu_case->function->init, sfpu_case->function->op.summary);
    if (sfpu_case->function->parameters) {
        text_add(text, "p and q stand for the bits of the case's parameters as floats, and m and n as integers.\n");
    }
}

void sfpu_describe_faults(struct sfpu_violation *violation, const struct sfpu_operands *operands,
                          const struct sfpu_wrong_datums *wrong, struct arena *arena)
{
    static const char *const fixes[SFPU_FAULT_COUNT] = {
        [SFPU_FAULT_INEXACT] = "give the right value for these operands, or have the compute API rule them out",
        [SFPU_FAULT_FAR] = "mend the approximation for these operands, or have the compute API rule them out",
        [SFPU_FAULT_STRAY] = "store only to the tile that takes the result",
        [SFPU_FAULT_UNWRITTEN] = "write each register and constant, in the function or its init, before it is read",
        [SFPU_FAULT_UNDESCRIBED] = "leave a cycle after a slow instruction, and use only modes that the ISA documents",
    };
    struct text text = {0};
    sfpu_case_format(violation->sfpu_case, &text);
    text_add(&text, " gives ");
    add_datum(violation->sfpu_case, operands, wrong->first[0], &text);
    text_add(&text, ".");
    if (wrong->count > 1) {
        text_add(&text, " %zu results of that range are wrong.", wrong->count);
    }
    violation->message = keep(&text, arena);
    violation->fix = fixes[wrong->first[0]->fault];
    add_call(violation->sfpu_case, &text);
    text_add(&text, "It gives:\n");
    for (size_t i = 0; i < wrong->count && i < COUNT_OF(wrong->first); i++) {
        text_add(&text, "  ");
        add_datum(violation->sfpu_case, operands, wrong->first[i], &text);
        text_add(&text, "\n");
    }
    violation->evidence = keep(&text, arena);
}

void sfpu_describe_rise(struct sfpu_violation *violation, const struct sfpu_operands *operands,
                        const struct sfpu_datum *datum, const struct sfpu_errors *recorded, uint32_t wrong_bits,
                        struct arena *arena)
{
    const uint32_t allowed = recorded->worst[datum->band];
    struct text text = {0};
    sfpu_case_format(violation->sfpu_case, &text);
    text_add(&text, " is less accurate than the must-pass list records. ");
    if (datum->error <= allowed) {
        text_add(&text, "No band's worst error has risen, but in the range `%s` it has %u wrong bits, and had %u.",
                 sfpu_axes[SFPU_AXIS_RANGE].names[datum->range], wrong_bits, recorded->wrong_bits[datum->range]);
    } else {
        text_add(&text, "It gives ");
        add_datum(violation->sfpu_case, operands, datum, &text);
        if (datum->error != SFPU_ANY_ERROR) {
            text_add(&text, ": an error of %u ULP", datum->error);
        }
        text_add(&text, ". The worst in that band was %u ULP.", allowed);
    }
    violation->message = keep(&text, arena);
    violation->fix = "undo the change or, if it is meant, record it with `llkfuzz conform --record-must-pass`";
    add_call(violation->sfpu_case, &text);
    violation->evidence = keep(&text, arena);
}

void sfpu_describe_misdeed(struct sfpu_violation *violation, struct arena *arena)
{
    const struct cause *cause = &violation->cause;
    struct text text = {0};
    text_add(&text, "In ");
    sfpu_case_format(violation->sfpu_case, &text);
    text_add(&text, " the %s thread %s%s.", cause->thread,
             strcmp(cause->rule, RULE_THREADS_FINISH) == 0 ? "waits for ever for " : "breaks a hardware rule: ",
             cause->class);
    violation->message = keep(&text, arena);
    violation->fix = cause->verdict == VERDICT_DEADLOCK
                         ? "make the threads hand over and take back equal numbers of banks and semaphores"
                         : "issue only what the hardware defines";
    add_call(violation->sfpu_case, &text);
    violation->evidence = keep(&text, arena);
}

const char *sfpu_describe_gap(const struct function_runner *runner, size_t index, const struct outcome *outcome,
                              struct arena *arena)
{
    const struct variant_build *unbuilt = function_runner_unbuilt(runner, index);
    const struct attempt attempt = {.outcome = *outcome};
    if (unbuilt) {
        const bool is_in_tree = unbuilt->place.file && text_starts_with(unbuilt->place.file, "tt_metal/");
        return arena_format(arena, "its call does not compile: %s%s",
                            is_in_tree ? arena_format(arena, "%s:%u: ", unbuilt->place.file, unbuilt->place.line) : "",
                            unbuilt->reason);
    }
    if (outcome->faults[FAULT_GAP].rule) {
        return arena_format(arena, "the model does not know what it does: %s", outcome->faults[FAULT_GAP].what);
    }
    return attempt_ended(&attempt, THREAD_CUT) ? "it was still running at the step bound" : "it stopped at a trap";
}
