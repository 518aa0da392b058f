#include "harness/runner/waiver_match.h"

bool waiver_matches_find(const struct op_runner *op_runner, const struct cause *cause, const char *id,
                         struct arena *arena, struct waiver_match **matches, struct error *error)
{
    struct cover **covers = op_runner->session->waivers.covers;
    for (size_t i = 0; i < arrlenu(covers); i++) {
        struct waiver_match match = {covers[i]};
        if (!cover_names(covers[i], cause, id)) {
            continue;
        }
        match.in_op = cover_has_op(covers[i], op_runner->space.op->name);
        if (!match.in_op && cause->verdict == VERDICT_WRONG_RESULT) {
            continue; /* another op's wrong tile is another fault */
        }
        if (match.in_op && !region_parse(&op_runner->space, covers[i]->where, arena, &match.region, error)) {
            return false;
        }
        arrput(*matches, match);
    }
    return true;
}

bool waiver_match_holds(const struct waiver_match *match, const struct config *config)
{
    return match->in_op && (!match->cover->where || region_contains(&match->region, config));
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
