#include "oracles/noc/signals.h"

#include "base/memory.h"

/* How many ranges of values are tried before a wait's failures count as unproven. */
enum { RANGES_MAX = 16 };

/* What a wait relies on: that the word stays from `least` to `most` away from `value` until the wait is over. */
struct noc_claim {
    noc_word word;
    uint32_t wait, value;
    int64_t least, most;
    int64_t lowest, highest;                         /* how far the changes that could get in first can take it */
    uint32_t first_prerequisite, prerequisite_count; /* each such change must follow these */
};

struct reader {
    uint32_t core;
    uint32_t known, value; /* the core follows the first `known` changes, which leave this value */
    struct noc_claim *claims;
};

/* Those past the map's count keep their storage for the next run, as do the readers past `reader_count`. */
struct noc_history {
    uint32_t initial, last_set;
    struct noc_change *changes;
    struct reader *readers;
    uint32_t reader_count;
};

void noc_signals_start(struct noc_signals *signals, struct noc_order *order, struct noc_witness witness)
{
    signals->order = order;
    signals->witness = witness;
    index_map_clear(&signals->index);
    ARRAY_CLEAR(signals->prerequisites);
}

void noc_signals_free(struct noc_signals *signals)
{
    for (size_t i = 0; i < arrlenu(signals->histories); i++) {
        for (size_t j = 0; j < arrlenu(signals->histories[i].readers); j++) {
            arrfree(signals->histories[i].readers[j].claims);
        }
        arrfree(signals->histories[i].readers);
        arrfree(signals->histories[i].changes);
    }
    arrfree(signals->histories);
    arrfree(signals->needed);
    arrfree(signals->unknown);
    arrfree(signals->planned);
    arrfree(signals->prerequisites);
    index_map_free(&signals->index);
}

static struct noc_history *history_of(struct noc_signals *signals, noc_word word)
{
    uint32_t index = index_map_get(&signals->index, word);
    if (index == INDEX_NONE) {
        index = (uint32_t)signals->index.count;
        index_map_put(&signals->index, word, index);
        if (index == arrlenu(signals->histories)) {
            arrput(signals->histories, (struct noc_history){0});
        }
        struct noc_history *history = &signals->histories[index];
        history->initial = signals->witness.value(signals->witness.context, word);
        history->last_set = INDEX_NONE;
        history->reader_count = 0;
        ARRAY_CLEAR(history->changes);
    }
    return &signals->histories[index];
}

static struct reader *reader_of(struct noc_history *history, uint32_t core)
{
    for (uint32_t i = 0; i < history->reader_count; i++) {
        if (history->readers[i].core == core) {
            return &history->readers[i];
        }
    }
    if (history->reader_count == arrlenu(history->readers)) {
        arrput(history->readers, (struct reader){0});
    }
    struct reader *reader = &history->readers[history->reader_count++];
    *reader = (struct reader){core, 0, history->initial, reader->claims};
    ARRAY_CLEAR(reader->claims);
    return reader;
}

size_t noc_signals_changes(const struct noc_signals *signals, noc_word word, const struct noc_change **changes)
{
    const uint32_t index = index_map_get(&signals->index, word);
    *changes = index == INDEX_NONE ? NULL : signals->histories[index].changes;
    return arrlenu(*changes);
}

static uint32_t apply(uint32_t value, struct noc_change change)
{
    return change.adds ? value + change.operand : change.operand;
}

/* Whether the claim survives a change that could get in before its wait. */
static bool admits(const struct noc_signals *signals, struct noc_claim *claim, struct noc_change change)
{
    for (uint32_t i = 0; i < claim->prerequisite_count; i++) {
        if (!noc_order_precedes_in_place(signals->order, signals->prerequisites[claim->first_prerequisite + i],
                                         change.event)) {
            return false;
        }
    }
    if (!change.adds) {
        claim->lowest = claim->highest = (int32_t)(change.operand - claim->value);
    } else {
        *((int32_t)change.operand < 0 ? &claim->lowest : &claim->highest) += (int32_t)change.operand;
    }
    return claim->lowest >= claim->least && claim->highest <= claim->most;
}

/* Additions commute with each other, and nothing commutes with a store. */
static bool commutes_or_follows(const struct noc_signals *signals, const struct noc_history *history,
                                struct noc_change change)
{
    if (change.adds) {
        return history->last_set == INDEX_NONE ||
               noc_order_precedes_in_place(signals->order, history->changes[history->last_set].event, change.event);
    }
    for (size_t i = history->last_set == INDEX_NONE ? 0 : history->last_set; i < arrlenu(history->changes); i++) {
        if (!noc_order_precedes_in_place(signals->order, history->changes[i].event, change.event)) {
            return false;
        }
    }
    return true;
}

static bool claims_survive(const struct noc_signals *signals, struct noc_history *history, struct noc_change change)
{
    for (struct reader *reader = history->readers; reader < history->readers + history->reader_count; reader++) {
        for (size_t i = arrlenu(reader->claims);
             i-- > 0 && !noc_order_precedes(signals->order, reader->claims[i].wait, change.event);) {
            if (!admits(signals, &reader->claims[i], change)) {
                return false;
            }
        }
    }
    return true;
}

void noc_signals_change(struct noc_signals *signals, uint32_t event, struct noc_update update)
{
    const struct noc_witness *witness = &signals->witness;
    struct noc_history *history = history_of(signals, update.word);
    const struct noc_change change = {event, update.adds, update.operand};
    if (!witness->is_contested(witness->context, update.word) &&
        !(commutes_or_follows(signals, history, change) && claims_survive(signals, history, change))) {
        witness->contest(witness->context, update.word);
    }
    history->last_set = change.adds ? history->last_set : (uint32_t)arrlenu(history->changes);
    arrput(history->changes, change);
}

/* Moves past the changes that the core follows. True if that is all of them. */
static bool catch_up(const struct noc_signals *signals, const struct noc_history *history, struct reader *reader)
{
    while (reader->known < arrlenu(history->changes) &&
           noc_order_knows(signals->order, reader->core, history->changes[reader->known].event)) {
        reader->value = apply(reader->value, history->changes[reader->known++]);
    }
    return reader->known == arrlenu(history->changes);
}

/* Lists the changes that the core does not follow, and returns the value without them. */
static uint32_t find_unknown(struct noc_signals *signals, uint32_t core, noc_word word, bool contested)
{
    struct noc_history *history = history_of(signals, word);
    struct reader *reader = reader_of(history, core);
    catch_up(signals, history, reader);
    uint32_t value = reader->value;
    ARRAY_CLEAR(signals->unknown);
    for (size_t i = reader->known; i < arrlenu(history->changes); i++) {
        if (!noc_order_knows(signals->order, core, history->changes[i].event)) {
            arrput(signals->unknown, history->changes[i]);
            continue;
        }
        value = apply(value, history->changes[i]);
        if (!history->changes[i].adds && !contested) {
            ARRAY_CLEAR(signals->unknown); /* on a settled word, they came before this store */
            reader->known = (uint32_t)i + 1;
            reader->value = value;
        }
    }
    return value;
}

/* Claims that the other signals in a failing loop keep their values. False if one of them already may not. */
static bool claim_other_words(struct noc_signals *signals, uint32_t core, const struct poll_analysis *analysis)
{
    const struct noc_witness *witness = &signals->witness;
    for (const struct noc_other_load *load = analysis->loads; load < analysis->loads + analysis->load_count; load++) {
        if (!witness->is_signal(witness->context, load->word)) {
            continue;
        }
        struct noc_history *history = history_of(signals, load->word);
        struct reader *reader = reader_of(history, core);
        if (witness->is_contested(witness->context, load->word) || !catch_up(signals, history, reader)) {
            return false;
        }
        arrput(signals->planned, ((struct noc_claim){.word = load->word, .value = reader->value}));
    }
    return true;
}

/* Whether the range of values in a poll analysis holds only for what some other signal is now. */
static bool is_entangled(const struct noc_signals *signals, const struct poll_analysis *analysis)
{
    for (uint32_t i = 0; i < analysis->load_count && analysis->loads[i].entangled; i++) {
        if (signals->witness.is_signal(signals->witness.context, analysis->loads[i].word)) {
            return true;
        }
    }
    return false;
}

/* Values for which a wait is known to fail. */
struct failures {
    bool any, proven, unfenced;
    uint32_t value;
    int64_t least, most;
};

/* NULL if the wait fails with the value. */
static const struct poll_analysis *try_value(struct noc_signals *signals, uint32_t core, uint32_t value,
                                             struct failures *failures)
{
    const int32_t distance = (int32_t)(value - failures->value);
    if (failures->any && distance >= failures->least && distance <= failures->most) {
        return NULL;
    }
    const struct poll_analysis *analysis = signals->witness.look_ahead(signals->witness.context, core, value);
    if (analysis->outcome == NOC_PASSES) {
        return analysis;
    }
    *failures = (struct failures){true,
                                  failures->proven && claim_other_words(signals, core, analysis),
                                  failures->unfenced || !analysis->fenced,
                                  value,
                                  analysis->least,
                                  analysis->most};
    return NULL;
}

static bool is_chain(const struct noc_signals *signals, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        if (!noc_order_precedes_in_place(signals->order, signals->unknown[i - 1].event, signals->unknown[i].event)) {
            return false;
        }
    }
    return true;
}

/* Whether the wait fails with any part of the first `count` unknown changes. It has been seen to with each prefix. */
static bool needs_each(struct noc_signals *signals, uint32_t core, uint32_t value, size_t count,
                       struct failures *failures)
{
    bool alike = true, all_rise = true;
    int64_t total = 0, smallest = INT32_MAX;
    for (const struct noc_change *change = signals->unknown; change < signals->unknown + count; change++) {
        alike &=
            change == signals->unknown || !change->adds || !change[-1].adds || change->operand == change[-1].operand;
        all_rise &= change->adds && (int32_t)change->operand > 0;
        total += change->operand;
        smallest = change->operand < smallest ? change->operand : smallest;
    }
    if (alike || !all_rise) {
        return alike;
    }
    int64_t offset = 0;
    for (int range = 0; range < RANGES_MAX && offset <= total - smallest; range++) {
        if (try_value(signals, core, value + (uint32_t)offset, failures) != NULL) {
            return false;
        }
        offset = (int32_t)(failures->value - value) + failures->most + 1;
    }
    return offset > total - smallest;
}

/* Finds the changes that the wait needs, and returns how many of the unknown ones they are; or SIZE_MAX if the word is
 * not settled. */
static size_t plan_settled(struct noc_signals *signals, uint32_t core, noc_word word, uint32_t base,
                           struct failures *failures)
{
    const size_t count = arrlenu(signals->unknown);
    size_t needed = 0;
    uint32_t value = base;
    const struct poll_analysis *analysis;
    while ((analysis = try_value(signals, core, value, failures)) == NULL && needed < count) {
        value = apply(value, signals->unknown[needed++]);
    }
    struct noc_claim claim = {.word = word, .value = value};
    if (analysis != NULL && !is_entangled(signals, analysis)) {
        claim.least = analysis->least;
        claim.most = analysis->most;
    }
    const bool chain = is_chain(signals, needed);
    claim.first_prerequisite = (uint32_t)arrlenu(signals->prerequisites);
    for (size_t i = chain && needed > 0 ? needed - 1 : 0; i < needed; i++, claim.prerequisite_count++) {
        arrput(signals->prerequisites, signals->unknown[i].event);
    }
    bool settled = chain || needs_each(signals, core, base, needed, failures);
    for (size_t i = needed; settled && i < count; i++) {
        settled = admits(signals, &claim, signals->unknown[i]);
    }
    arrput(signals->planned, claim);
    return settled && (failures->proven || count == 0) ? needed : SIZE_MAX;
}

bool noc_signals_plan_wait(struct noc_signals *signals, uint32_t core, noc_word word)
{
    const struct noc_witness *witness = &signals->witness;
    const bool contested = witness->is_contested(witness->context, word);
    const uint32_t base = find_unknown(signals, core, word, contested);
    struct failures failures = {.proven = true};
    size_t needed = arrlenu(signals->unknown);
    ARRAY_CLEAR(signals->planned);
    if (contested) {
        try_value(signals, core, base, &failures);
        ARRAY_CLEAR(signals->planned);
    } else if ((needed = plan_settled(signals, core, word, base, &failures)) == SIZE_MAX) {
        witness->contest(witness->context, word);
        needed = arrlenu(signals->unknown);
    }
    ARRAY_CLEAR(signals->needed);
    for (size_t i = 0; i < needed; i++) {
        arrput(signals->needed, signals->unknown[i].event);
    }
    return failures.unfenced && needed > 0;
}

void noc_signals_commit_wait(struct noc_signals *signals, uint32_t wait)
{
    const uint32_t core = signals->order->trace->events[wait].core;
    for (size_t i = arrlenu(signals->needed); i-- > 0;) {
        noc_order_acquire(signals->order, wait, signals->needed[i]);
    }
    for (size_t i = 0; i < arrlenu(signals->planned); i++) {
        signals->planned[i].wait = wait;
        struct reader *reader = reader_of(history_of(signals, signals->planned[i].word), core);
        arrput(reader->claims, signals->planned[i]);
    }
}
