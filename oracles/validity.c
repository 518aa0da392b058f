#include "oracles/validity.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>

#include "oracles/rule_index.h"

bool release_is_before(const char *release, const char *other)
{
    return isdigit((unsigned char)*release) && strverscmp(release, other) < 0;
}

static bool applies(const struct rule_use *use, enum chip chip, const char *release)
{
    return chip_in(chip, use->chips) && !(use->since && release_is_before(release, use->since)) &&
           (!use->until || release_is_before(release, use->until));
}

static bool parse_constant(const char *word, uint32_t *value)
{
    for (*value = 0; *value < FORMAT_COUNT; ++*value) {
        if (strcmp(word, formats[*value].name) == 0) {
            return true;
        }
    }
    return yaml_parse_number(word, value);
}

static struct constraint bind(const struct rule_use *use, const struct space *space)
{
    struct constraint bound = {use->rule->check, .swept = !use->swept_by && !use->unseen,
                               .unseeded = use->rule->unspecified};
    for (; bound.input_count < RULE_INPUTS_MAX && use->inputs[bound.input_count]; bound.input_count++) {
        const char *name = use->inputs[bound.input_count];
        struct constraint_input *input = &bound.inputs[bound.input_count];
        input->axis = space_find_axis(space, name);
        if (input->axis != CONSTANT_INPUT) {
            input->is_address = space->axes[input->axis].axis->type == AXIS_ADDRESS;
            bound.axes |= axis_bit((unsigned)input->axis);
        } else {
            bool is_constant = name[0] == '=' && parse_constant(name + 1, &input->constant);
            assert(is_constant && "each input of a rule is an axis of the op, or a constant");
        }
    }
    return bound;
}

void validity_init(struct validity *validity, const struct space *space, const char *release)
{
    const struct rule_set *set = rule_set_find(space->op->name, space->chip.chip);
    assert(set && "every op has a rule set on each of its chips");
    struct constraints *all = &validity->constraints;
    all->space = space;
    all->count = 0;
    for (const struct rule_use *use = set->uses; use->rule; use++) {
        if (applies(use, space->chip.chip, release)) {
            assert(all->count < CONSTRAINTS_MAX);
            validity->uses[all->count] = use;
            all->items[all->count++] = bind(use, space);
        }
    }
}

struct ruling validity_judge(const struct validity *validity, const struct config *config)
{
    struct ruling ruling = {STANDING_VALID, 0, NO_CONSTRAINT};
    for (unsigned i = 0; i < validity->constraints.count; i++) {
        const char *class = constraint_check(&validity->constraints, i, config);
        if (class) {
            enum standing standing = validity->uses[i]->rule->unspecified ? STANDING_UNSPECIFIED : STANDING_INVALID;
            if (standing > ruling.standing) {
                ruling = (struct ruling){standing, ruling.broken_count, (int)i, class};
            }
            ruling.broken_count++;
        }
    }
    return ruling;
}

bool validity_twin(const struct validity *validity, const struct config *config, struct ruling ruling,
                   struct config *twin)
{
    const struct constraints *all = &validity->constraints;
    *twin = *config;
    const axis_set others = ~all->items[ruling.use].axes;
    return (ruling.broken_count == 1 ? solver_mend(all, others, twin)
                                     : solver_repair(all, others, NO_CONSTRAINT, twin)) ||
           solver_repair(all, 0, NO_CONSTRAINT, twin);
}

const char *standing_name(enum standing standing)
{
    static const char *const names[] = {"valid", "unspecified", "invalid"};
    return names[standing];
}
