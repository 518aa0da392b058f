#include "harness/explore/search.h"

#include "base/interrupt.h"
#include "generators/choice.h"

enum { FIRST_SAMPLES = 12, RETRIES_ONE_BY_ONE = 4, MOVES_MAX = 200000 };
/* What an event, a look ahead, a move for each core, and a byte of a tile, cost beside an instruction. */
enum { EVENT_COST = 60, LOOK_COST = 300, MOVE_COST = 4, BYTE_COST = 6, TRIAL_COST = 2000 };

enum policy {
    LAND_EARLIEST,
    LAND_LATEST,
    STORE_LATEST, /* everything lands, and then the last core goes first */
    BY_PRIORITY,
    AT_RANDOM,
    AS_GIVEN,
    DEPTH_FIRST,
};

struct branch {
    uint32_t pick, count;
};

struct search {
    const struct search_options *options;
    struct noc_roles roles;
    struct noc_trial *trial;
    struct noc_schedule schedule;
    struct branch *path;
    struct index_map visited;
    struct search_result result;
    uint64_t spent;
    bool stopped; /* by something that no other schedule can make good */
};

static uint32_t pick_by_policy(const struct search *search, enum policy policy, struct choices *random,
                               uint64_t ranking)
{
    const struct noc_move *moves = search->trial->moves;
    if (policy == AT_RANDOM) {
        return choice_draw(random, (uint32_t)arrlenu(moves));
    }
    uint32_t best = 0;
    uint64_t best_rank = 0;
    for (uint32_t i = 0; policy != LAND_EARLIEST && i < arrlenu(moves) && moves[i].kind != MOVE_POLL; i++) {
        const bool lands = moves[i].kind == MOVE_STAGE;
        const uint64_t rank = policy == BY_PRIORITY ? choice_mix(ranking + 2 * (uint64_t)moves[i].core + lands)
                                                    : (uint64_t)(lands == (policy == STORE_LATEST)) << 32 | (i + 1);
        if (rank > best_rank) {
            best = i;
            best_rank = rank;
        }
    }
    return best;
}

/* Follows the path, and extends it with first picks. INDEX_NONE at a state that has been seen. */
static uint32_t pick_depth_first(struct search *search, size_t depth, size_t count)
{
    if (depth == arrlenu(search->path)) {
        const uint64_t state = noc_trial_fingerprint(search->trial);
        if (index_map_get(&search->visited, state) != INDEX_NONE) {
            return INDEX_NONE;
        }
        index_map_put(&search->visited, state, 0);
        arrput(search->path, ((struct branch){0, (uint32_t)count}));
    }
    return search->path[depth].pick;
}

static void account(struct search *search)
{
    const struct noc_trial *trial = search->trial;
    struct search_result *result = &search->result;
    search->schedule.roles = search->roles.learnt;
    while (arrlenu(search->schedule.picks) > 0 && arrlast(search->schedule.picks) == 0) {
        (void)arrpop(search->schedule.picks);
    }
    result->trials++;
    result->cut = trial->cut != NULL ? trial->cut : result->cut;
    result->sampled = trial->inexact != NULL ? trial->inexact : result->sampled;
    for (size_t i = 0; i < arrlenu(trial->violations); i++) {
        search->stopped |= trial->violations[i].rule == NULL;
        result->failed |=
            trial->violations[i].rule != NULL && verdict_severity(trial->violations[i].verdict) == SEVERITY_ERROR;
    }
    search->stopped |= trial->cut != NULL;
    search->options->visit(search->options->context, trial, &search->schedule);
    result->failed = search->options->fails != NULL ? *search->options->fails : result->failed;
}

/* False if a role rose, so that the trial counts for nothing. `*branched` says whether it had a choice of moves. */
static bool run_trial(struct search *search, enum policy policy, bool *branched)
{
    struct noc_trial *trial = search->trial;
    const uint32_t *given = policy == AS_GIVEN ? search->options->first->picks : NULL;
    struct choices random = choices_from_seed(search->options->seed + search->result.trials);
    const uint64_t ranking = random.stream;
    size_t made = 0;
    ARRAY_CLEAR(search->schedule.picks);
    for (size_t count = noc_trial_begin(trial); count > 0; made++) {
        const size_t depth = arrlenu(search->schedule.picks);
        uint32_t pick = 0;
        if (made == MOVES_MAX) {
            search->result.sampled = "a schedule has more than 200,000 moves";
            break;
        }
        if (count > 1 && noc_trial_is_sound(trial)) {
            pick = policy == DEPTH_FIRST    ? pick_depth_first(search, depth, count)
                   : policy != AS_GIVEN     ? pick_by_policy(search, policy, &random, ranking)
                   : depth < arrlenu(given) ? given[depth] % (uint32_t)count
                                            : 0;
            if (pick == INDEX_NONE) {
                break;
            }
            arrput(search->schedule.picks, pick);
        }
        count = noc_trial_move(trial, pick);
    }
    *branched = arrlenu(search->schedule.picks) > 0;
    search->spent += TRIAL_COST + trial->system->steps + LOOK_COST * trial->looks +
                     BYTE_COST * trial->system->shared.computed_bytes +
                     EVENT_COST * arrlenu(trial->system->network.trace.events) +
                     MOVE_COST * made * (EVENT_COST + trial->system->core_count);
    if (interrupt_signal() != 0) {
        search->result.cut = "the search was interrupted";
        search->stopped = true;
    }
    if (!noc_trial_end(trial)) {
        return false;
    }
    account(search);
    return true;
}

static bool goes_on(const struct search *search)
{
    return !search->stopped && (search->options->keep_going || !search->result.failed);
}

/* On a large grid one mistake can show on one more worker with each trial. Contesting a word is always sound, so the
 * latest that proved so is then contested on all of them. */
static void contest_everywhere(struct search *search)
{
    const struct noc_setup *setup = search->roles.setup;
    const struct noc_word_role latest = arrlast(search->roles.learnt);
    for (size_t core = 0; latest.role == ROLE_CONTESTED && core < arrlenu(setup->cores); core++) {
        const noc_word word = noc_word_at(setup->cores[core].worker, (uint32_t)latest.word);
        if (noc_role_of(&search->roles, word) == ROLE_SIGNAL) {
            noc_roles_raise(&search->roles, word, ROLE_CONTESTED);
        }
    }
}

/* True if the trial had a choice of moves. */
static bool sample(struct search *search, enum policy policy)
{
    bool branched = false;
    for (uint32_t retries = 0; !search->stopped && !run_trial(search, policy, &branched); retries++) {
        if (retries >= RETRIES_ONE_BY_ONE) {
            contest_everywhere(search);
        }
        if (search->spent > 4 * search->options->budget) {
            search->result.cut = "the budget ended before all of the signals were found";
            search->stopped = true;
        }
    }
    return branched;
}

/* True if it came to an end within `budget`. */
static bool search_depth_first(struct search *search, uint64_t budget)
{
    while (goes_on(search) && search->spent < budget) {
        bool branched;
        if (!run_trial(search, DEPTH_FIRST, &branched)) {
            ARRAY_CLEAR(search->path);
            index_map_clear(&search->visited);
            continue;
        }
        while (arrlenu(search->path) > 0 && ++arrlast(search->path).pick == arrlast(search->path).count) {
            (void)arrpop(search->path);
        }
        if (arrlenu(search->path) == 0) {
            return true;
        }
    }
    return false;
}

/* True if every schedule was covered. */
static bool explore(struct search *search)
{
    const uint64_t budget = search->options->budget;
    if (!sample(search, LAND_EARLIEST)) {
        return true;
    }
    if (search->options->once) {
        search->result.sampled = "only one schedule was run";
        return false;
    }
    /* These run even after an error: one mistake often has several faces, and a hang is the one to know of. */
    for (uint32_t i = LAND_LATEST; i < FIRST_SAMPLES && (i < BY_PRIORITY || search->spent < budget / 4); i++) {
        sample(search, i < BY_PRIORITY ? (enum policy)i : i % 3 ? BY_PRIORITY : AT_RANDOM);
    }
    if (search_depth_first(search, budget - budget / 4)) {
        return true;
    }
    while (goes_on(search) && search->spent < budget) {
        sample(search, search->result.trials % 3 ? BY_PRIORITY : AT_RANDOM);
    }
    search->result.sampled = "the contested signals have more schedules than the budget covers";
    return false;
}

struct search_result noc_search(const struct noc_setup *setup, const struct search_options *options)
{
    struct search *search = memory_new(1, sizeof *search);
    search->options = options;
    noc_roles_init(&search->roles, setup, options->naive);
    search->trial = noc_trial_new(setup, &search->roles);
    if (options->first != NULL) {
        for (size_t i = 0; i < arrlenu(options->first->roles); i++) {
            noc_roles_raise(&search->roles, options->first->roles[i].word, options->first->roles[i].role);
        }
        sample(search, AS_GIVEN);
        search->result.replayed = search->result.failed;
        /* If the fault has gone, the words that it contested may be settled now. */
        noc_roles_free(&search->roles);
        noc_roles_init(&search->roles, setup, options->naive);
    }
    const bool covered = !search->result.replayed && !options->only_first && explore(search);
    struct search_result result = search->result;
    result.exhaustive = covered && !search->stopped && result.sampled == NULL;
    result.sampled = result.failed ? NULL : result.sampled;
    result.spent = search->spent;
    for (size_t i = 0; i < arrlenu(search->roles.learnt); i++) {
        result.contested += search->roles.learnt[i].role == ROLE_CONTESTED;
    }
    noc_trial_free(search->trial);
    noc_roles_free(&search->roles);
    arrfree(search->schedule.picks);
    arrfree(search->path);
    index_map_free(&search->visited);
    free(search);
    return result;
}
