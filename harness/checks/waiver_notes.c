#include "harness/checks/waiver_notes.h"

#include "harness/checks/sequences/check.h"
#include "oracles/results/comparison.h"

static bool was_tested(const struct cover *cover, const struct session_options *options)
{
    for (size_t i = 0; i < node_length(cover->ops); i++) {
        if (!session_selects(options, node_at(cover->ops, i)->scalar)) {
            return false;
        }
    }
    /* Tiles are judged after sequences only while a sequence check runs. */
    if (cover->rule && strcmp(cover->rule, RULE_RESULT_SURVIVES) == 0 && !(session_checks(options) & SEQUENCE_CHECKS)) {
        return false;
    }
    /* A wrong result under one of the NoC's rules is noc-sync's, and no tile's. */
    const bool is_nocs = cover->rule && text_starts_with(cover->rule, "N-");
    const unsigned checks = is_nocs ? 1U << CHECK_NOC_SYNC : verdict_checks(cover->verdict);
    return !cover->kernel && !cover->calls && !cover->having && !cover->fuzz_only && !options->changed &&
           !options->fail_fast && options->shard_count <= 1 && (cover->ops || !options->only) &&
           (checks & ~session_checks(options)) == 0;
}

static void add_note(struct report *report, const struct cover *cover, unsigned chips, const char *note)
{
    struct text text = {0};
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        if (chips >> chip & 1) {
            text_add(&text, "%s%s", text.size ? " and " : "on ", chip_name(chip));
        }
    }
    if (chips) {
        text_add(&text, " %s", note);
        report_add_waiver_note(report, (struct place){cover->node->file, cover->node->line}, text_string(&text));
    }
    text_free(&text);
}

void waiver_notes_add(struct session *session, bool after_conform)
{
    struct report *report = &session->report;
    for (size_t i = 0; i < arrlenu(session->waivers.covers); i++) {
        const struct cover *cover = session->waivers.covers[i];
        if (!after_conform && i < session->waivers.shipped_count) {
            continue;
        }
        /* A cover that names no chip is content with a match on any. */
        unsigned chips = report_chips(report) & (cover->chips ? cover->chips : cover->matched ? 0 : ON_ALL);
        if (!after_conform || was_tested(cover, &session->options)) {
            add_note(report, cover, chips & ~cover->matched,
                     "this waiver matches nothing; if the fault is fixed, delete it");
        }
        add_note(report, cover, cover->too_wide,
                 "this waiver also holds configurations that pass, and would hide a new fault there; narrow it");
    }
}
