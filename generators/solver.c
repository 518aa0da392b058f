#include "generators/solver.h"

#include <string.h>

struct search {
    const struct constraints *all;
    struct config config;
    const struct config *preferred;
    /* Where in each domain to go on when the preferred value fails, or every repair would end on the same values. */
    uint8_t resume[AXES_MAX];
    /* A constraint is checked when the last of its free axes gets a value. These are lists of them, by axis. */
    int16_t first_due[AXES_MAX], next_due[CONSTRAINTS_MAX];
    size_t found, limit;
    bool (*visit)(void *context, const struct config *config);
    void *context;
};

const char *constraint_check(const struct constraints *all, unsigned index, const struct config *config)
{
    const struct constraint *constraint = &all->items[index];
    uint32_t inputs[CONSTRAINT_INPUTS_MAX] = {0};
    for (unsigned i = 0; i < constraint->input_count; i++) {
        const struct constraint_input *input = &constraint->inputs[i];
        inputs[i] = input->axis == CONSTANT_INPUT ? input->constant : config->values[input->axis];
        if (input->is_address) {
            inputs[i] = address_bytes(&all->space->chip, inputs[i]);
        }
    }
    return constraint->check(&all->space->chip, inputs);
}

/* The axes of a constraint that is due at `axis` and is broken; 0 if all hold. */
static axis_set broken_at(const struct search *search, unsigned axis)
{
    for (int due = search->first_due[axis]; due >= 0; due = search->next_due[due]) {
        if (constraint_check(search->all, (unsigned)due, &search->config)) {
            return search->all->items[due].axes;
        }
    }
    return 0;
}

/* The positions in the domain of `axis` at which a constraint holds. Spoils the value of that axis. */
static uint64_t allowed_by(struct search *search, unsigned index, unsigned axis)
{
    const struct constraints *all = search->all;
    const struct domain *domain = &all->space->axes[axis];
    uint64_t key = index * AXES_MAX + axis + 1;
    for (axis_set others = all->items[index].axes & ~axis_bit(axis); others;) {
        key = (key << 32 | key >> 32) * 0x9E3779B97F4A7C15U + search->config.values[axis_take(&others)];
    }
    key = choice_mix(key) | 1;
    struct memo_slot unkept = {0}, *slot = all->memo ? &all->memo->slots[key / 2 % SOLVER_MEMO_SLOTS] : &unkept;
    if (slot->key != key) {
        *slot = (struct memo_slot){key};
        for (uint32_t at = 0; at < domain->count; at++) {
            search->config.values[axis] = domain->values[at];
            slot->allowed |= (uint64_t)!constraint_check(all, index, &search->config) << at;
        }
    }
    return slot->allowed;
}

/* Likewise for all that are due at `axis`. Adds the axes of those that rule something out to `*conflicts`. */
static uint64_t allowed_at(struct search *search, unsigned axis, axis_set *conflicts)
{
    uint64_t allowed = UINT64_MAX >> (64 - search->all->space->axes[axis].count);
    for (int due = search->first_due[axis]; due >= 0 && allowed; due = search->next_due[due]) {
        uint64_t narrower = allowed & allowed_by(search, (unsigned)due, axis);
        *conflicts |= narrower != allowed ? search->all->items[due].axes : 0;
        allowed = narrower;
    }
    return allowed;
}

/* Gives values to `free`, lowest first. Returns true to end the search. Otherwise `*blame` holds the axes that
 * explain the failure: changing any other earlier axis would not help. */
static bool assign(struct search *search, axis_set free, axis_set *blame)
{
    if (!free) {
        *blame = ~(axis_set)0;
        if (search->visit && !search->visit(search->context, &search->config)) {
            search->found = search->limit;
        }
        return ++search->found > search->limit;
    }
    unsigned axis = axis_take(&free);
    const struct domain *domain = &search->all->space->axes[axis];
    uint32_t preferred = search->preferred->values[axis];
    search->config.values[axis] = preferred;
    axis_set conflicts = broken_at(search, axis);
    if (!conflicts && assign(search, free, &conflicts)) {
        return true;
    }
    *blame = conflicts;
    if (!(conflicts & axis_bit(axis))) {
        return false;
    }
    uint64_t onwards = search->resume[axis] < domain->count ? UINT64_MAX << search->resume[axis] : 0;
    for (uint64_t left = allowed_at(search, axis, &conflicts); left;) {
        int at = __builtin_ctzll(left & onwards ? left & onwards : left);
        left &= ~(UINT64_C(1) << at);
        search->config.values[axis] = domain->values[at];
        if (domain->values[at] == preferred) {
            continue;
        }
        if (assign(search, free, blame)) {
            return true;
        }
        if (!(*blame & axis_bit(axis))) {
            return false;
        }
        conflicts |= *blame;
    }
    *blame = conflicts & ~axis_bit(axis);
    return false;
}

static bool search_run(struct search *search, axis_set fixed, int excused)
{
    const struct constraints *all = search->all;
    axis_set free = space_axes(all->space) & ~fixed, blame;
    search->config = *search->preferred;
    memset(search->first_due, -1, sizeof search->first_due);
    for (int i = (int)all->count - 1; i >= 0; i--) {
        axis_set open = all->items[i].axes & free;
        if (i == excused) {
            continue;
        }
        if (open) {
            int last = 63 - __builtin_clzll(open);
            search->next_due[i] = search->first_due[last];
            search->first_due[last] = (int16_t)i;
        } else if (constraint_check(all, (unsigned)i, &search->config)) {
            return false;
        }
    }
    return assign(search, free, &blame);
}

static bool find_first(struct search *search, axis_set fixed, int excused, struct config *config)
{
    bool found = search_run(search, fixed, excused);
    if (found) {
        *config = search->config;
    }
    return found;
}

bool solver_repair(const struct constraints *all, axis_set fixed, int excused, struct config *config)
{
    struct search search = {.all = all, .preferred = config};
    return find_first(&search, fixed, excused, config);
}

bool solver_nudge(const struct constraints *all, axis_set fixed, int excused, struct config *config)
{
    struct search search = {.all = all, .preferred = config};
    for (unsigned axis = 0; axis < all->space->axis_count; axis++) {
        search.resume[axis] = (uint8_t)(space_position(all->space, axis, config->values[axis]) + 1);
    }
    return find_first(&search, fixed, excused, config);
}

bool solver_draw(const struct constraints *all, axis_set fixed, int excused, struct choices *from,
                 struct config *config)
{
    struct config drawn = *config;
    struct search search = {.all = all, .preferred = &drawn};
    for (unsigned axis = 0; axis < all->space->axis_count; axis++) {
        const struct domain *domain = &all->space->axes[axis];
        if (!(fixed & axis_bit(axis))) {
            search.resume[axis] = (uint8_t)choice_draw(from, domain->count);
            drawn.values[axis] = domain->values[search.resume[axis]];
        }
    }
    return find_first(&search, fixed, excused, config);
}

size_t solver_enumerate(const struct constraints *all, size_t limit,
                        bool (*visit)(void *context, const struct config *config), void *context)
{
    struct config plainest;
    config_plainest(all->space, &plainest);
    struct search search = {.all = all, .preferred = &plainest, .limit = limit, .visit = visit, .context = context};
    search_run(&search, 0, NO_CONSTRAINT);
    return search.found;
}
