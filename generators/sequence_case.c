#include "generators/sequence_case.h"

#include <strings.h>

#include "generators/llk_case.h"

bool sequence_case_read_boundary(const struct node *entry, struct op_step *step, struct error *error)
{
    const struct node *follows = node_get(entry, LLK_CASE_FOLLOWS), *uninit = node_get(entry, LLK_CASE_UNINIT);
    const char *name = NULL;
    bool has_uninit = true;
    if ((uninit && !node_flag(uninit, &has_uninit, error)) || (follows && !node_string(follows, &name, error))) {
        return false;
    }
    step->skips_uninit = !has_uninit;
    for (step->boundary = 0; step->boundary < BOUNDARY_COUNT; step->boundary++) {
        if (name && strcasecmp(name, boundary_name(step->boundary)) == 0) {
            return true;
        }
    }
    return !name || node_fail(follows, error, "write new_kernel, new_section or same_section",
                              "'%s' is not a way to follow an op", name);
}

void sequence_case_format(const struct sequence *sequence, const char *comment, struct text *text)
{
    llk_case_format_head(sequence->steps[0].rules->space->chip.chip, comment, text);
    for (const struct op_step *step = sequence->steps; step < sequence->steps + sequence->count; step++) {
        llk_case_format_entry(step->rules->space, &step->config, text);
        if (step > sequence->steps) {
            text_add(text, "    " LLK_CASE_FOLLOWS ": %s\n", boundary_name(step->boundary));
        }
        if (step->skips_uninit) {
            text_add(text, "    " LLK_CASE_UNINIT ": false\n");
        }
    }
}

void sequence_describe(const struct sequence *sequence, struct text *text)
{
    static const char *const boundaries[BOUNDARY_COUNT] = {" in a new kernel", "", " in the same Dest section"};
    for (unsigned i = 0; i < sequence->count; i++) {
        const struct op_step *step = &sequence->steps[i];
        text_add(text, "%s%s%s%s", i ? ", then " : "", step_op(step)->name, i ? boundaries[step->boundary] : "",
                 step->skips_uninit ? " with no uninit" : "");
    }
}
