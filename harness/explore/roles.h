/* roles.h: what a search has learnt about the words of a program. A word is data until a loop is seen to poll it or an
 * atomic to target it, and a signal is settled until its proof fails (oracles/noc/signals.h). Roles only rise. A run
 * during which one rose was judged on wrong premises, and is done again. The roles own their lists. */
#ifndef LLKFUZZ_HARNESS_EXPLORE_ROLES_H
#define LLKFUZZ_HARNESS_EXPLORE_ROLES_H

#include "arch/tile/lookahead.h"
#include "harness/program/setup.h"

enum noc_role {
    ROLE_DATA,
    ROLE_SIGNAL,
    ROLE_CONTESTED,
    ROLE_FETCHED, /* contested, and what its atomics return is used, so that even additions do not commute */
};

struct noc_word_role {
    noc_word word;
    enum noc_role role;
};

struct noc_roles {
    const struct noc_setup *setup;
    bool all_contested;           /* no signal is taken to be settled: the naive search */
    struct noc_word_role *learnt; /* stb_ds array of each rise, in order */
    /* The rest is private. */
    struct index_map words, loads;
    uint32_t *addresses[NOC_WORKERS_MAX]; /* of each worker's signals in L1 */
    struct noc_recent_load *recent;
    struct poll_analysis analysis;
};

void noc_roles_init(struct noc_roles *roles, const struct noc_setup *setup, bool all_contested);
void noc_roles_free(struct noc_roles *roles);

enum noc_role noc_role_of(const struct noc_roles *roles, noc_word word);
void noc_roles_raise(struct noc_roles *roles, noc_word word, enum noc_role role);
/* The first signal that lies partly or wholly in a span of L1; false if there is none. */
bool noc_roles_find_signal(const struct noc_roles *roles, struct noc_span span, uint32_t *address);

/* A core stands at a load of data. Makes the word a signal if this is a poll. */
void noc_roles_examine_load(struct noc_roles *roles, struct core *core);
/* A core's loop has failed. Makes the other words that it polls signals too. */
void noc_roles_examine_loop(struct noc_roles *roles, uint32_t core, const struct poll_analysis *analysis);

#endif
