#include "harness/claims.h"

bool claims_find(const struct rig *rig, const struct cause *cause, const char *id, struct arena *arena,
                 struct claim **claims, struct error *error)
{
    struct cover **covers = rig->session->waivers.covers;
    for (size_t i = 0; i < arrlenu(covers); i++) {
        struct claim claim = {covers[i]};
        if (!cover_names(covers[i], cause, id)) {
            continue;
        }
        claim.in_op = cover_has_op(covers[i], rig->space.op->name);
        if (!claim.in_op && cause->verdict == VERDICT_WRONG_RESULT) {
            continue; /* another op's wrong tile is another fault */
        }
        if (claim.in_op && !region_parse(&rig->space, covers[i]->where, arena, &claim.region, error)) {
            return false;
        }
        arrput(*claims, claim);
    }
    return true;
}

bool claim_holds(const struct claim *claim, const struct config *config)
{
    return claim->in_op && (!claim->cover->where || region_contains(&claim->region, config));
}

struct cover *claims_cover(const struct claim *claims, const struct config *config, bool with_pinned)
{
    for (size_t i = 0; i < arrlenu(claims); i++) {
        if ((with_pinned || !claims[i].cover->is_pinned) && claim_holds(&claims[i], config)) {
            return claims[i].cover;
        }
    }
    return NULL;
}
