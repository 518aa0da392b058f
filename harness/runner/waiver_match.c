#include "harness/runner/waiver_match.h"

bool waiver_matches_find(const struct waivers *waivers, struct waiver_question question, struct arena *arena,
                         struct waiver_match **matches, struct error *error)
{
    const size_t count = arrlenu(waivers->covers);
    for (size_t i = 0; i < count; i++) {
        struct waiver_match match = {waivers->covers[(waivers->shipped_count + i) % count]};
        if (!cover_names(match.cover, question.cause, question.id, question.finding)) {
            continue;
        }
        match.in_op = question.space ? cover_has_op(match.cover, question.space->op->name) : !match.cover->ops;
        /* Another op's wrong tile is another fault. */
        if (!match.in_op && (!question.space || question.cause->verdict == VERDICT_WRONG_RESULT)) {
            continue;
        }
        if (match.in_op && question.space &&
            !region_parse(question.space, match.cover->where, arena, &match.region, error)) {
            return false;
        }
        arrput(*matches, match);
    }
    return true;
}

bool waiver_match_holds(const struct waiver_match *match, const struct config *config)
{
    return match->in_op && (!match->cover->where || !config || region_contains(&match->region, config));
}

struct cover *waiver_matches_cover(const struct waiver_match *matches, const struct config *config, bool with_pinned)
{
    for (size_t i = 0; i < arrlenu(matches); i++) {
        if ((with_pinned || !matches[i].cover->is_pinned) && waiver_match_holds(&matches[i], config)) {
            return matches[i].cover;
        }
    }
    return NULL;
}
