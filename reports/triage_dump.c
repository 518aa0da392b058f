#include "reports/triage_dump.h"

#include <ctype.h>

static const char *or_unknown(const char *string)
{
    return *string != '\0' ? string : TRIAGE_UNKNOWN;
}

static void add_stack(const struct triage_stack *stack, struct text *text)
{
    for (size_t i = 0; i < stack->depth; i++) {
        const struct place *place = &stack->places[i];
        const struct triage_frame *frame = stack->frames ? &stack->frames[i] : NULL;
        text_add(text, "  #%zu ", i);
        if (frame && (i == 0 || !frame[-1].inlined)) {
            text_add(text, "0x%08X in ", frame->pc);
        }
        text_add(text, "%s () at %s %u", or_unknown(place->function), or_unknown(place->file), place->line);
        if (frame) {
            text_add(text, ":%u", frame->column);
        }
        text_add(text, "%s\n", i == stack->kernel_frame ? "  <-- the calling kernel" : "");
    }
}

static void add_variables(const struct triage_stack *stack, size_t number, struct text *text)
{
    static const char *const headings[VARIABLE_KIND_COUNT] = {
        [VARIABLE_TEMPLATE] = "Template parameters",
        [VARIABLE_ARGUMENT] = "Runtime arguments",
        [VARIABLE_LOCAL] = "Locals",
    };
    const struct triage_frame *frame = &stack->frames[number];
    if (frame->variable_count > 0) {
        text_add(text, "In #%zu, %s:\n", number, or_unknown(stack->places[number].function));
    }
    for (size_t i = 0; i < frame->variable_count; i++) {
        const struct triage_variable *variable = &frame->variables[i];
        if (i == 0 || variable[-1].kind != variable->kind) {
            text_add(text, "  %s:\n", headings[variable->kind]);
        }
        text_add(text, "  - %s %s = %s\n", variable->type, variable->name, variable->value);
    }
}

static void add_mismatch(const struct triage_mismatch *mismatch, struct text *text)
{
    text_add(text, "Mismatch:\n  expected: %s = %s\n  actual:   %s = %s\n", mismatch->expected.expression,
             mismatch->expected.value, mismatch->actual.expression, mismatch->actual.value);
    text_add(text, "  read from config word %u = 0x%08X, ", mismatch->word, mismatch->word_value);
    if (mismatch->written) {
        text_add(text, "last written by trisc%d (%s)%s\n", mismatch->writer, thread_name(mismatch->writer),
                 mismatch->writer_stack.depth > 0 ? ":" : "");
        add_stack(&mismatch->writer_stack, text);
    } else {
        text_add(text, "which nothing has configured\n");
    }
}

void triage_dump_format(const struct triage_dump *triage_dump, struct text *text)
{
    const struct triage_stack *stack = &triage_dump->stack;
    const size_t start = text->size;
    text_add(text, "Assert on a %s Tensix core, ", chip_name(triage_dump->chip));
    if (triage_dump->core != NULL) {
        text_add(text, "%s", triage_dump->core);
    } else {
        text_add(text, "trisc%d (%s)", triage_dump->thread, thread_name(triage_dump->thread));
    }
    text_add(text, ":\n  %s\n", or_unknown(triage_dump->assert_text));
    add_stack(stack, text);
    if (triage_dump->mismatch) {
        add_mismatch(triage_dump->mismatch, text);
    }
    /* Frames beyond the kernel's own would only repeat its values. */
    for (size_t i = triage_dump->assert_frame; stack->frames && i < stack->depth && i <= stack->kernel_frame; i++) {
        add_variables(stack, i, text);
    }
    /* Sources and file names are the user's, and must not drive a terminal. */
    for (char *at = text->bytes + start; *at != '\0'; at++) {
        *at = iscntrl((unsigned char)*at) && *at != '\n' ? '?' : *at;
    }
}
