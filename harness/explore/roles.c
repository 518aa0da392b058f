#include "harness/explore/roles.h"

/* Each load instruction is examined the first few times that it runs, again after each time that it proves to poll, and
 * whenever it keeps returning to one word. */
enum { TRIES = 2, INERT = 1 << 8, RECENT_LOADS = 16 };

struct noc_recent_load {
    uint32_t pc, address, repeats;
};

static void remember(struct noc_roles *roles, noc_word word, enum noc_role role)
{
    const struct noc_span span = noc_word_span(word);
    if (span.address < NOC_FIRST_REGISTER && index_map_get(&roles->words, word) == INDEX_NONE) {
        arrput(roles->addresses[span.memory], span.address);
    }
    index_map_put(&roles->words, word, role);
}

void noc_roles_init(struct noc_roles *roles, const struct noc_setup *setup, bool all_contested)
{
    *roles = (struct noc_roles){.setup = setup, .all_contested = all_contested};
    roles->recent = memory_new(arrlenu(setup->cores) * RECENT_LOADS, sizeof *roles->recent);
    for (size_t i = 0; i < arrlenu(setup->signals); i++) {
        remember(roles, setup->signals[i].word, ROLE_SIGNAL);
    }
}

void noc_roles_free(struct noc_roles *roles)
{
    for (size_t worker = 0; worker < NOC_WORKERS_MAX; worker++) {
        arrfree(roles->addresses[worker]);
    }
    arrfree(roles->learnt);
    index_map_free(&roles->words);
    index_map_free(&roles->loads);
    free(roles->recent);
}

/* The firmware's words, and the counters that every kernel's start-up reads. Starting with these saves a run. */
static bool starts_as_signal(const struct noc_roles *roles, uint32_t address)
{
    uint32_t noc, index;
    if (roles->setup->facts.chip == CHIP_QUASAR) {
        return noc_is_dm_core_count(address);
    }
    if (address < NOC_FIRST_REGISTER) {
        return address < roles->setup->facts.l1_start;
    }
    return noc_counter_at(address, &noc, &index) &&
           (index <= COUNTER_READS_LANDED || index == COUNTER_WRITES_SENT || index == COUNTER_POSTED_WRITES_SENT);
}

enum noc_role noc_role_of(const struct noc_roles *roles, noc_word word)
{
    uint32_t role = index_map_get(&roles->words, word);
    if (role == INDEX_NONE) {
        role = word >> 32 < NOC_FIRST_DRAM && starts_as_signal(roles, (uint32_t)word) ? ROLE_SIGNAL : ROLE_DATA;
    }
    return role == ROLE_SIGNAL && roles->all_contested ? ROLE_CONTESTED : (enum noc_role)role;
}

void noc_roles_raise(struct noc_roles *roles, noc_word word, enum noc_role role)
{
    if (noc_role_of(roles, word) < role) {
        remember(roles, word, role);
        arrput(roles->learnt, ((struct noc_word_role){word, role}));
    }
}

bool noc_roles_find_signal(const struct noc_roles *roles, struct noc_span span, uint32_t *address)
{
    const uint32_t *addresses = span.memory < NOC_FIRST_DRAM ? roles->addresses[span.memory] : NULL;
    *address = UINT32_MAX;
    for (size_t i = 0; i < arrlenu(addresses); i++) {
        if (addresses[i] < *address && noc_spans_overlap(span, (struct noc_span){span.memory, addresses[i], 4})) {
            *address = addresses[i];
        }
    }
    return *address != UINT32_MAX;
}

/* Quasar's mailboxes count too. Its cores poll bytes of one word there, but each only a byte that it has set itself. */
static bool is_argument(const struct noc_roles *roles, noc_word word)
{
    const struct noc_grid *grid = noc_grid(roles->setup->facts.chip);
    const struct setup_region *region = noc_setup_region(roles->setup, noc_word_span(word));
    return (region != NULL && region->kind == REGION_ARGUMENTS) ||
           (grid->has_dm_cores && (uint32_t)word < roles->setup->facts.l1_start - grid->lock_bytes);
}

static uint64_t load_key(const struct noc_roles *roles, uint32_t core, uint32_t pc)
{
    return (uint64_t)roles->setup->cores[core].kernel << 32 | pc;
}

/* Returns the instruction's new state: TRIES if some value keeps the core in a loop that tests it, INERT if the core
 * loops without testing it, and else 0. */
static uint32_t examine(struct noc_roles *roles, struct core *core)
{
    const uint32_t value = storage_word(core->shared->storage, core->word);
    struct poll_analysis *analysis = &roles->analysis;
    noc_look_ahead(core, value, analysis);
    if (!analysis->used) {
        return analysis->outcome == NOC_SPINS ? INERT : 0;
    }
    const uint32_t others[] = {value + (uint32_t)analysis->least - 1, value + (uint32_t)analysis->most + 1, 0,
                               UINT32_MAX};
    bool passes = false, counts = false;
    for (size_t i = 0; analysis->outcome != NOC_SPINS && !analysis->leads_to_loop; i++) {
        *(analysis->outcome == NOC_PASSES ? &passes : &counts) = true;
        if (i == COUNT_OF(others)) {
            return passes && counts ? TRIES : 0;
        }
        noc_look_ahead(core, others[i], analysis);
    }
    return TRIES;
}

void noc_roles_examine_load(struct noc_roles *roles, struct core *core)
{
    const noc_word word = core->word;
    if ((uint32_t)word >= NOC_FIRST_REGISTER) {
        noc_roles_raise(roles, word, ROLE_SIGNAL);
        return;
    }
    const uint32_t pc = core->hart->pc;
    struct noc_recent_load *recent = &roles->recent[core->index * RECENT_LOADS + pc / 4 % RECENT_LOADS];
    const uint32_t repeats = recent->pc == pc && recent->address == (uint32_t)word ? recent->repeats + 1 : 0;
    *recent = (struct noc_recent_load){pc, (uint32_t)word, repeats};
    const uint64_t key = load_key(roles, core->index, pc);
    const uint32_t known = index_map_get(&roles->loads, key), state = known == INDEX_NONE ? TRIES : known;
    const bool persists = repeats > 0 && (repeats & (repeats - 1)) == 0;
    if ((state % INERT == 0 && !persists) || is_argument(roles, word)) {
        return;
    }
    const uint32_t found = examine(roles, core);
    index_map_put(&roles->loads, key, found != 0 ? found : state - (state % INERT > 0));
    if (found == TRIES) {
        noc_roles_raise(roles, word, ROLE_SIGNAL);
    }
}

void noc_roles_examine_loop(struct noc_roles *roles, uint32_t core, const struct poll_analysis *analysis)
{
    for (const struct noc_other_load *load = analysis->loads; load < analysis->loads + analysis->load_count; load++) {
        if (index_map_get(&roles->loads, load_key(roles, core, load->pc)) != INERT && !is_argument(roles, load->word)) {
            noc_roles_raise(roles, load->word, ROLE_SIGNAL);
        }
    }
}
