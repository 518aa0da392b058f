#include "generators/solver.h"

#include <string.h>

#include "base/hints.h"

struct search {
    const struct constraints *all;
    struct config config;
    const struct config *preferred;
    /* Of the values in `config` and in `preferred`; anything for those that lie outside their domains. */
    uint8_t positions[AXES_MAX], preferred_positions[AXES_MAX];
    axis_set outside, preferred_outside;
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

static void make_table(const struct constraints *all, unsigned index, unsigned axis, struct memo_table *table)
{
    axis_set others = all->items[index].axes & ~axis_bit(axis);
    table->tried = true;
    table->made = space_combinations(all->space, others) <= SOLVER_MEMO_ROWS - all->memo->row_count;
    if (!table->made) {
        return;
    }
    uint32_t rows = 1;
    for (; others; table->other_count++) {
        const unsigned other = axis_take(&others);
        table->others[table->other_count] = (uint8_t)other;
        table->strides[table->other_count] = rows;
        rows *= all->space->axes[other].count;
    }
    table->first_row = all->memo->row_count;
    all->memo->row_count += rows;
}

NEVER_INLINE uint64_t try_each_value(const struct search *search, unsigned index, unsigned axis)
{
    const struct domain *domain = &search->all->space->axes[axis];
    struct config config = search->config;
    uint64_t allowed = 0;
    for (uint32_t at = 0; at < domain->count; at++) {
        config.values[axis] = domain->values[at];
        allowed |= (uint64_t)!constraint_check(search->all, index, &config) << at;
    }
    return allowed;
}

/* The positions in the domain of `axis` at which a constraint holds. */
ALWAYS_INLINE uint64_t allowed_by(const struct search *search, unsigned index, unsigned axis)
{
    const struct constraints *all = search->all;
    if (RARELY(!all->memo || (all->items[index].axes & search->outside))) {
        return try_each_value(search, index, axis);
    }
    struct memo_table *table = &all->memo->tables[index][axis];
    if (RARELY(!table->tried)) {
        make_table(all, index, axis, table);
    }
    if (RARELY(!table->made)) {
        return try_each_value(search, index, axis);
    }
    uint32_t row = table->first_row;
    for (unsigned i = 0; i < table->other_count; i++) {
        row += search->positions[table->others[i]] * table->strides[i];
    }
    if (RARELY(!all->memo->forbidden[row])) {
        all->memo->forbidden[row] = ~try_each_value(search, index, axis);
    }
    return ~all->memo->forbidden[row];
}

/* Likewise for all that are due at `axis`. Adds the axes of those that rule something out to `*conflicts`. */
static uint64_t allowed_at(const struct search *search, unsigned axis, axis_set *conflicts)
{
    uint64_t allowed = UINT64_MAX >> (64 - search->all->space->axes[axis].count);
    for (int due = search->first_due[axis]; due >= 0 && allowed; due = search->next_due[due]) {
        uint64_t narrower = allowed & allowed_by(search, (unsigned)due, axis);
        *conflicts |= narrower != allowed ? search->all->items[due].axes : 0;
        allowed = narrower;
    }
    return allowed;
}

/* Whether those that are due at `axis` hold as things stand. If not, adds the axes of one to `*conflicts`. */
static bool holds_at(const struct search *search, unsigned axis, axis_set *conflicts)
{
    for (int due = search->first_due[axis]; due >= 0; due = search->next_due[due]) {
        if (constraint_check(search->all, (unsigned)due, &search->config)) {
            *conflicts |= search->all->items[due].axes;
            return false;
        }
    }
    return true;
}

static bool assign(struct search *search, axis_set free, axis_set *blame);

/* Tries the value that the axis came with, if that lies outside its domain. As assign. */
static bool assign_outside(struct search *search, unsigned axis, axis_set free, axis_set *blame)
{
    search->config.values[axis] = search->preferred->values[axis];
    search->outside |= axis_bit(axis);
    *blame = 0;
    const bool ends = holds_at(search, axis, blame) && assign(search, free, blame);
    search->outside &= ~axis_bit(axis);
    return ends;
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
    const unsigned axis = axis_take(&free);
    const struct domain *domain = &search->all->space->axes[axis];
    uint64_t preferred = UINT64_C(1) << search->preferred_positions[axis];
    axis_set conflicts = 0;
    if (RARELY(search->preferred_outside & axis_bit(axis))) {
        if (assign_outside(search, axis, free, blame)) {
            return true;
        }
        if (!(*blame & axis_bit(axis))) {
            return false;
        }
        conflicts = *blame;
        preferred = 0;
    }
    const uint64_t onwards = search->resume[axis] < domain->count ? UINT64_MAX << search->resume[axis] : 0;
    for (uint64_t left = allowed_at(search, axis, &conflicts); left;) {
        const int at = __builtin_ctzll(left & preferred ? preferred : left & onwards ? left & onwards : left);
        left &= ~(UINT64_C(1) << at);
        search->config.values[axis] = domain->values[at];
        search->positions[axis] = (uint8_t)at;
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

static void find_positions(struct search *search, axis_set axes)
{
    while (axes) {
        const unsigned axis = axis_take(&axes);
        const int position = space_position(search->all->space, axis, search->preferred->values[axis]);
        search->preferred_positions[axis] = (uint8_t)(position < 0 ? 0 : position);
        search->preferred_outside |= position < 0 ? axis_bit(axis) : 0;
    }
}

/* Whether the constraints hold that no free axis can affect. */
static bool fixed_hold(const struct constraints *all, axis_set fixed, int excused, const struct config *config)
{
    for (unsigned i = 0; i < all->count; i++) {
        if (!(all->items[i].axes & ~fixed) && (int)i != excused && constraint_check(all, i, config)) {
            return false;
        }
    }
    return true;
}

/* After fixed_hold. `placed` are the axes whose preferred positions are already filled in. */
static bool search_run(struct search *search, axis_set fixed, axis_set placed, int excused)
{
    const struct constraints *all = search->all;
    axis_set free = space_axes(all->space) & ~fixed, constrained = 0, blame;
    search->config = *search->preferred;
    memset(search->first_due, -1, sizeof search->first_due);
    for (int i = (int)all->count - 1; i >= 0; i--) {
        axis_set open = all->items[i].axes & free;
        if (open && i != excused) {
            int last = 63 - __builtin_clzll(open);
            search->next_due[i] = search->first_due[last];
            search->first_due[last] = (int16_t)i;
            constrained |= all->items[i].axes;
        }
    }
    /* The first configuration leaves the other axes as they came. */
    free &= search->visit || search->limit ? free : constrained;
    find_positions(search, (constrained | free) & ~placed);
    memcpy(search->positions, search->preferred_positions, sizeof search->positions);
    search->outside = search->preferred_outside & fixed;
    return assign(search, free, &blame);
}

static bool find_first(struct search *search, axis_set fixed, axis_set placed, int excused, struct config *config)
{
    bool found = search_run(search, fixed, placed, excused);
    if (found) {
        *config = search->config;
    }
    return found;
}

bool solver_repair(const struct constraints *all, axis_set fixed, int excused, struct config *config)
{
    struct search search = {.all = all, .preferred = config};
    return fixed_hold(all, fixed, excused, config) && find_first(&search, fixed, 0, excused, config);
}

bool solver_nudge(const struct constraints *all, axis_set fixed, int excused, struct config *config)
{
    struct search search = {.all = all, .preferred = config};
    for (unsigned axis = 0; axis < all->space->axis_count; axis++) {
        search.resume[axis] = (uint8_t)(space_position(all->space, axis, config->values[axis]) + 1);
    }
    return fixed_hold(all, fixed, excused, config) && find_first(&search, fixed, 0, excused, config);
}

bool solver_draw(const struct constraints *all, axis_set fixed, int excused, struct choices *from,
                 struct config *config)
{
    /* The same choices are spent either way. */
    if (!fixed_hold(all, fixed, excused, config)) {
        for (axis_set free = space_axes(all->space) & ~fixed; free;) {
            choice_draw(from, all->space->axes[axis_take(&free)].count);
        }
        return false;
    }
    struct config drawn = *config;
    struct search search = {.all = all, .preferred = &drawn};
    for (unsigned axis = 0; axis < all->space->axis_count; axis++) {
        const struct domain *domain = &all->space->axes[axis];
        if (!(fixed & axis_bit(axis))) {
            search.resume[axis] = (uint8_t)choice_draw(from, domain->count);
            search.preferred_positions[axis] = search.resume[axis];
            drawn.values[axis] = domain->values[search.resume[axis]];
        }
    }
    return find_first(&search, fixed, ~fixed, excused, config);
}

size_t solver_enumerate(const struct constraints *all, size_t limit,
                        bool (*visit)(void *context, const struct config *config), void *context)
{
    struct config plainest;
    config_plainest(all->space, &plainest);
    struct search search = {.all = all, .preferred = &plainest, .limit = limit, .visit = visit, .context = context};
    if (fixed_hold(all, 0, NO_CONSTRAINT, &plainest)) {
        search_run(&search, 0, 0, NO_CONSTRAINT);
    }
    return search.found;
}
