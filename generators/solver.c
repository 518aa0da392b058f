#include "generators/solver.h"

#include <string.h>

#include "base/hints.h"
#include "base/memory.h"

enum { USUAL_OTHERS = 4 };

/* A set of an axis's candidates has a bit for each position in its domain. The position after the last stands for a
 * preferred value that lies outside. */
struct candidates {
    uint64_t left;
    axis_set narrowed_by; /* the axes of the constraints that took the others away */
};

struct search {
    const struct constraints *all;
    struct config config;
    const struct config *preferred;
    uint8_t positions[AXES_MAX], preferred_positions[AXES_MAX];
    axis_set outside, preferred_outside;
    /* Where in each domain to go on when the preferred value fails, or every repair would end on the same values. */
    uint8_t resume[AXES_MAX];
    const struct agenda *agenda;
    struct candidates *candidates; /* AXES_MAX of them */
    struct undo {
        unsigned axis;
        uint64_t left; /* as they were */
        axis_set narrowed_by;
    } * trail; /* CONSTRAINTS_MAX of them */
    unsigned trail_size;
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
    /* Most have few others, and a stride of zero for the rest is cheaper than a loop's end. */
    uint32_t row = table->first_row;
#pragma GCC unroll 4
    for (unsigned i = 0; i < USUAL_OTHERS; i++) {
        row += search->positions[table->others[i]] * table->strides[i];
    }
    for (unsigned i = USUAL_OTHERS; RARELY(i < table->other_count); i++) {
        row += search->positions[table->others[i]] * table->strides[i];
    }
    if (RARELY(!all->memo->forbidden[row])) {
        all->memo->forbidden[row] = ~try_each_value(search, index, axis);
    }
    return ~all->memo->forbidden[row];
}

NEVER_INLINE bool allows_preferred(const struct search *search, unsigned index, unsigned axis)
{
    struct config config = search->config;
    config.values[axis] = search->preferred->values[axis];
    return !constraint_check(search->all, index, &config);
}

/* Takes from the constraint's last axis the candidates that would break it. False if none is left. */
ALWAYS_INLINE bool narrow(struct search *search, unsigned index)
{
    const unsigned axis = search->agenda->last_axis[index];
    struct candidates *candidates = &search->candidates[axis];
    uint64_t allowed = allowed_by(search, index, axis);
    if (RARELY(search->preferred_outside & axis_bit(axis))) {
        allowed |= (uint64_t)allows_preferred(search, index, axis) << search->preferred_positions[axis];
    }
    /* With no branch, since whether it takes any is hard to predict. */
    search->trail[search->trail_size++] = (struct undo){axis, candidates->left, candidates->narrowed_by};
    candidates->narrowed_by |= candidates->left & ~allowed ? search->all->items[index].axes : 0;
    candidates->left &= allowed;
    return candidates->left != 0;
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
    const unsigned axis = axis_take(&free), trail_size = search->trail_size;
    const struct domain *domain = &search->all->space->axes[axis];
    const uint64_t preferred = UINT64_C(1) << search->preferred_positions[axis];
    const uint64_t onwards = UINT64_MAX << search->resume[axis];
    axis_set conflicts = search->candidates[axis].narrowed_by;
    *blame = axis_bit(axis);
    for (uint64_t left = search->candidates[axis].left; left && (*blame & axis_bit(axis)); conflicts |= *blame) {
        const unsigned at = (unsigned)__builtin_ctzll(left & preferred ? preferred
                                                      : left & onwards ? left & onwards
                                                                       : left);
        left &= ~(UINT64_C(1) << at);
        search->positions[axis] = (uint8_t)at;
        search->config.values[axis] = at < domain->count ? domain->values[at] : search->preferred->values[axis];
        search->outside |= at < domain->count ? 0 : axis_bit(axis);
        int due = search->agenda->first_due[axis];
        while (due >= 0 && narrow(search, (unsigned)due)) {
            due = search->agenda->next[due];
        }
        if (due >= 0) {
            *blame = search->candidates[search->agenda->last_axis[due]].narrowed_by & ~free;
        } else if (assign(search, free, blame)) {
            return true;
        }
        while (search->trail_size > trail_size) {
            const struct undo *undo = &search->trail[--search->trail_size];
            search->candidates[undo->axis].left = undo->left;
            search->candidates[undo->axis].narrowed_by = undo->narrowed_by;
        }
        search->outside &= ~axis_bit(axis);
    }
    if (*blame & axis_bit(axis)) {
        *blame = conflicts & ~axis_bit(axis);
    }
    return false;
}

static void find_positions(struct search *search, axis_set axes)
{
    while (axes) {
        const unsigned axis = axis_take(&axes);
        const int position = space_position(search->all->space, axis, search->preferred->values[axis]);
        search->preferred_positions[axis] =
            (uint8_t)(position < 0 ? search->all->space->axes[axis].count : (unsigned)position);
        search->preferred_outside |= position < 0 ? axis_bit(axis) : 0;
    }
}

static unsigned highest(axis_set axes)
{
    return 63 - (unsigned)__builtin_clzll(axes);
}

static void make_agenda(const struct constraints *all, axis_set free, int excused, struct agenda *agenda)
{
    *agenda = (struct agenda){true, free, excused, .first_at_once = -1, .first_settled = -1};
    memset(agenda->first_due, -1, sizeof agenda->first_due);
    for (unsigned i = 0; i < all->count; i++) {
        const axis_set open = all->items[i].axes & free, earlier = open ? open & ~axis_bit(highest(open)) : 0;
        int16_t *first = !open      ? &agenda->first_settled
                         : !earlier ? &agenda->first_at_once
                                    : &agenda->first_due[highest(earlier)];
        if ((int)i == excused) {
            continue;
        }
        agenda->constrained |= open;
        agenda->involved |= open ? all->items[i].axes : 0;
        agenda->last_axis[i] = (uint8_t)(open ? highest(open) : 0);
        agenda->next[i] = *first;
        *first = (int16_t)i;
    }
}

/* It lasts until the next call. `spare` is used if there is no memo. */
static const struct agenda *agenda_for(const struct constraints *all, axis_set fixed, int excused, struct agenda *spare)
{
    const axis_set free = space_axes(all->space) & ~fixed;
    struct agenda *agenda =
        all->memo ? &all->memo->agendas[choice_mix(free + (uint64_t)excused) % SOLVER_MEMO_AGENDAS] : spare;
    if (agenda == spare || !agenda->made || agenda->free != free || agenda->excused != excused) {
        make_agenda(all, free, excused, agenda);
    }
    return agenda;
}

static void search_begin(struct search *search, const struct constraints *all, const struct config *preferred,
                         const struct agenda *agenda)
{
    memory_zero(search, sizeof *search);
    search->all = all;
    search->preferred = preferred;
    search->agenda = agenda;
}

/* Whether the constraints hold that no free axis can affect. */
static bool settled_hold(const struct search *search, const struct config *config)
{
    int index = search->agenda->first_settled;
    while (index >= 0 && !constraint_check(search->all, (unsigned)index, config)) {
        index = search->agenda->next[index];
    }
    return index < 0;
}

/* After settled_hold. `placed` are the axes whose preferred positions are already filled in. */
static bool search_run(struct search *search, axis_set placed)
{
    const struct agenda *agenda = search->agenda;
    /* A search for one configuration leaves the other axes as they came. */
    const axis_set searched = search->limit || search->visit ? agenda->free : agenda->constrained;
    struct undo trail[CONSTRAINTS_MAX];
    struct candidates candidates[AXES_MAX];
    axis_set blame;
    search->trail = trail;
    search->candidates = candidates;
    search->config = *search->preferred;
    find_positions(search, (agenda->involved | searched) & ~placed);
    memcpy(search->positions, search->preferred_positions, sizeof search->positions);
    search->outside = search->preferred_outside & ~agenda->free;
    for (axis_set rest = searched; rest;) {
        const unsigned axis = axis_take(&rest);
        const uint64_t domain = (UINT64_C(1) << search->all->space->axes[axis].count) - 1;
        candidates[axis] = (struct candidates){domain | UINT64_C(1) << search->preferred_positions[axis]};
    }
    int due = agenda->first_at_once;
    while (due >= 0 && narrow(search, (unsigned)due)) {
        due = agenda->next[due];
    }
    const bool ended = due < 0 && assign(search, searched, &blame);
    search->trail = NULL;
    search->candidates = NULL;
    return ended;
}

static bool find_first(struct search *search, axis_set placed, struct config *config)
{
    bool found = search_run(search, placed);
    if (found) {
        *config = search->config;
    }
    return found;
}

bool solver_repair(const struct constraints *all, axis_set fixed, int excused, struct config *config)
{
    struct agenda spare;
    struct search search;
    search_begin(&search, all, config, agenda_for(all, fixed, excused, &spare));
    return settled_hold(&search, config) && find_first(&search, 0, config);
}

bool solver_mend(const struct constraints *all, axis_set fixed, struct config *config)
{
    struct agenda spare;
    struct search search;
    search_begin(&search, all, config, agenda_for(all, fixed, NO_CONSTRAINT, &spare));
    return find_first(&search, 0, config);
}

bool solver_nudge(const struct constraints *all, axis_set fixed, int excused, struct config *config)
{
    struct agenda spare;
    struct search search;
    search_begin(&search, all, config, agenda_for(all, fixed, excused, &spare));
    for (unsigned axis = 0; axis < all->space->axis_count; axis++) {
        search.resume[axis] = (uint8_t)(space_position(all->space, axis, config->values[axis]) + 1);
    }
    return settled_hold(&search, config) && find_first(&search, 0, config);
}

bool solver_draw(const struct constraints *all, axis_set fixed, int excused, struct choices *from,
                 struct config *config)
{
    struct agenda spare;
    struct config drawn = *config;
    struct search search;
    search_begin(&search, all, &drawn, agenda_for(all, fixed, excused, &spare));
    /* The same choices are spent whether or not there is a result. */
    for (axis_set free = search.agenda->free; free;) {
        const unsigned axis = axis_take(&free);
        const struct domain *domain = &all->space->axes[axis];
        search.resume[axis] = (uint8_t)choice_draw(from, domain->count);
        search.preferred_positions[axis] = search.resume[axis];
        drawn.values[axis] = domain->values[search.resume[axis]];
    }
    return settled_hold(&search, config) && find_first(&search, ~fixed, config);
}

size_t solver_enumerate(const struct constraints *all, size_t limit,
                        bool (*visit)(void *context, const struct config *config), void *context)
{
    struct config plainest;
    struct agenda own; /* since `visit` may search too */
    config_plainest(all->space, &plainest);
    make_agenda(all, space_axes(all->space), NO_CONSTRAINT, &own);
    struct search search = {
        .all = all, .preferred = &plainest, .agenda = &own, .limit = limit, .visit = visit, .context = context};
    if (settled_hold(&search, &plainest)) {
        search_run(&search, 0);
    }
    return search.found;
}
