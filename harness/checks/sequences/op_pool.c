#include "harness/checks/sequences/op_pool.h"

#include <string.h>

#include "generators/catalog.h"
#include "harness/checks/sequences/check.h"
#include "harness/checks/sequences/combined_source.h"

/* Other ops have images of their own, and mostly pass their arguments on to the combined ones. These write config that
 * no combined op does. */
static const struct {
    unsigned chips;
    const char *name;
} guests[] = {{ON_BLACKHOLE, "dest_copy"}, {ON_QUASAR, "api.datacopy"}};

static bool is_in_pool(const struct session_options *options, const struct op *op, enum chip chip)
{
    bool is_guest = false;
    for (size_t i = 0; i < COUNT_OF(guests); i++) {
        is_guest |= chip_in(chip, guests[i].chips) && strcmp(op->name, guests[i].name) == 0;
    }
    return chip_in(chip, op->chips) && session_selects(options, op->name) &&
           (op_is_combined(op) || is_guest || options->only);
}

bool op_pool_picks(const struct session *session, enum chip chip, const struct op *op)
{
    return affected_ops_have_driver(session->affected_ops, chip, combined_source_boundaries(chip), VIEW_ASSERTS_OFF) ||
           affected_ops_have_driver(session->affected_ops, chip, op->driver, VIEW_ASSERTS_OFF);
}

bool op_pool_is_picked(const struct session *session, enum chip chip)
{
    const struct op *op;
    for (size_t i = 0; (op = catalog_at(i)); i++) {
        if (is_in_pool(&session->options, op, chip) && op_pool_picks(session, chip, op)) {
            return true;
        }
    }
    return false;
}

bool op_pool_open(struct op_pool *op_pool, struct session *session, enum chip chip, struct error *error)
{
    struct chip_facts facts = {0};
    const struct op *op;
    *op_pool = (struct op_pool){0};
    for (size_t i = 0; (op = catalog_at(i)); i++) {
        if (!is_in_pool(&session->options, op, chip)) {
            continue;
        }
        const bool ok =
            op_pool->image_set ||
            session_facts(session, chip, session_checks(&session->options) & SEQUENCE_CHECKS, &facts, error);
        if (!ok || !facts.l1_end) {
            return ok;
        }
        op_pool->image_set = op_pool->image_set ? op_pool->image_set : sequence_images_new(session, &facts);
        const struct constraints *rules = &sequence_images_op_runner(op_pool->image_set, op)->validity.constraints;
        const struct config_pool config_pool = {rules, sequence_candidates(rules)};
        for (size_t config = 0; config < arrlenu(config_pool.configs); config++) {
            sequence_images_want(op_pool->image_set, &(struct op_step){rules, config_pool.configs[config]});
        }
        if (config_pool.configs) {
            arrput(op_pool->config_pools, config_pool);
        }
    }
    return true;
}

void op_pool_close(struct op_pool *op_pool)
{
    for (size_t i = 0; i < arrlenu(op_pool->config_pools); i++) {
        arrfree(op_pool->config_pools[i].configs);
    }
    arrfree(op_pool->config_pools);
    sequence_images_free(op_pool->image_set);
}
