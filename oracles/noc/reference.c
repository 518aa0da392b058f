#include "oracles/noc/reference.h"

enum {
    HANG = 1 << VERDICT_DEADLOCK,
    RACE = 1 << VERDICT_DATA_RACE,
    OVERWRITE = 1 << VERDICT_CORRUPTION,
    LATENT = 1 << VERDICT_LATENT,
};

static void blame(struct noc_judgement *judgement, bool is_wrong, enum handshake_mistake mistake, unsigned verdicts)
{
    if (is_wrong) {
        judgement->mistakes |= 1U << mistake;
        judgement->verdicts |= verdicts;
    }
}

static bool on_quasar(const struct handshake *handshake)
{
    return handshake->chip == CHIP_QUASAR;
}

/* A unicast payload has a transaction id if one of its waits names that. */
static bool has_id(const struct handshake *handshake)
{
    return handshake->before_signal == DRAIN_WRITE_TRID_BARRIER || handshake->before_reuse == DRAIN_WRITE_TRID_FLUSH;
}

/* N-Q-5: on Quasar these are one and the same. */
static bool is_plain_barrier(uint32_t drain)
{
    return drain == DRAIN_WRITE_BARRIER || drain == DRAIN_READ_BARRIER || drain == DRAIN_ATOMIC_BARRIER;
}

/* N-CNT-3, N-WR-1, N-Q-9. */
static bool shows_landing(const struct handshake *handshake, uint32_t drain)
{
    const bool plainly =
        on_quasar(handshake) ? is_plain_barrier(drain) && !has_id(handshake) : drain == DRAIN_WRITE_BARRIER;
    return !handshake->posted && (plainly || drain == DRAIN_WRITE_TRID_BARRIER);
}

static bool is_own_flush(const struct handshake *handshake, uint32_t drain)
{
    if (on_quasar(handshake)) {
        return has_id(handshake) ? drain == DRAIN_WRITE_TRID_FLUSH
                                 : drain == DRAIN_FLUSH || drain == DRAIN_POSTED_FLUSH;
    }
    return drain == (handshake->posted ? DRAIN_POSTED_FLUSH : DRAIN_FLUSH);
}

/* N-CNT-5. */
static bool frees_source(const struct handshake *handshake, uint32_t drain, bool strict)
{
    return shows_landing(handshake, drain) ||
           (drain == DRAIN_WRITE_TRID_FLUSH && !handshake->posted && !on_quasar(handshake)) ||
           (is_own_flush(handshake, drain) && !strict);
}

/* A wait that counts other traffic than the payload's. */
static bool is_misdirected(const struct handshake *handshake, uint32_t drain)
{
    return drain != DRAIN_NOTHING && !frees_source(handshake, drain, false);
}

static void judge_data(struct noc_judgement *judgement, const struct handshake *handshake, bool strict)
{
    /* N-ORD-2, N-ORD-4, N-ORD-6. */
    const bool flag_follows_data = !handshake_protocols[handshake->protocol].shares_counter &&
                                   handshake->signal != SIGNAL_BY_ATOMIC && !handshake->other_vc && !strict;
    blame(judgement, !flag_follows_data && !shows_landing(handshake, handshake->before_signal),
          is_misdirected(handshake, handshake->before_signal) ? MISTAKE_WRONG_COUNTER : MISTAKE_EARLY_SIGNAL, RACE);

    /* A pipeline sends from the slots of its circular buffer, and the others from one staging buffer. A sender that
     * takes its own copy waits for all of them first. */
    const bool refills = handshake->rounds > (handshake->protocol == PROTOCOL_PIPELINE ? handshake->depth : 1);
    /* N-ORD-9: the read that refills a staging buffer is on the channel of a plain unicast. */
    const bool refill_follows = !handshake_protocols[handshake->protocol].multicasts_data &&
                                handshake->protocol != PROTOCOL_PIPELINE && !handshake->other_vc &&
                                !on_quasar(handshake);
    const bool overwrites = refills && !refill_follows && !handshake->loopback &&
                            !frees_source(handshake, handshake->before_signal, strict) &&
                            !frees_source(handshake, handshake->before_reuse, strict);
    blame(judgement, overwrites,
          is_misdirected(handshake, handshake->before_reuse) ? MISTAKE_WRONG_COUNTER : MISTAKE_EARLY_REUSE,
          OVERWRITE | RACE);
    /* Blackhole's library sends an inline write from a word of L1, with flushes of its own. */
    judgement->unspecified =
        handshake->chip == CHIP_BLACKHOLE && handshake->signal == SIGNAL_BY_INLINE_WRITE && (overwrites || strict);

    const bool fetched = handshake->after_fetch == DRAIN_READ_BARRIER ||
                         handshake->after_fetch == DRAIN_READ_TRID_BARRIER ||
                         (on_quasar(handshake) && is_plain_barrier(handshake->after_fetch));
    blame(judgement, !fetched, MISTAKE_EARLY_USE_OF_READ, RACE | OVERWRITE);

    /* N-Q-2, N-Q-10. A line is sure to be stale only once its slot is used again. */
    blame(judgement, handshake->view == VIEW_WITHOUT_INVALIDATING && handshake->protocol != PROTOCOL_PIPELINE,
          MISTAKE_STALE_DATA, handshake->rounds > handshake->depth ? RACE : LATENT);
    blame(judgement, handshake->view == VIEW_WITHOUT_FLUSHING, MISTAKE_UNFLUSHED_DATA, RACE);
}

struct noc_judgement noc_reference(const struct handshake *handshake, bool strict)
{
    const struct handshake_protocol_info *protocol = &handshake_protocols[handshake->protocol];
    const bool is_barrier = handshake->protocol == PROTOCOL_BARRIER;
    struct noc_judgement judgement = {0};
    judge_data(&judgement, handshake, strict);

    /* N-AT-3. After a barrier's last round no signal is left for a late reset to erase. */
    blame(&judgement, handshake->awaited == COUNT_ONE_MORE, MISTAKE_UNBALANCED, HANG);
    blame(&judgement, handshake->awaited == COUNT_ONE_FEWER, MISTAKE_UNBALANCED, HANG | RACE | OVERWRITE);
    blame(&judgement, handshake->late_reset && (!is_barrier || handshake->rounds > 1), MISTAKE_UNBALANCED, HANG);

    /* N-CNT-4, N-MC-6. */
    blame(&judgement, handshake->destinations != COUNT_EXACT && (protocol->multicasts_data || protocol->shares_counter),
          MISTAKE_FAN_OUT, HANG);
    blame(&judgement, handshake->link == LINK_LEFT_OPEN, MISTAKE_FAN_OUT, HANG);

    /* N-ORD-8. A barrier has no credits: a member may be one round ahead of the next, so it needs two slots. */
    blame(&judgement, is_barrier ? handshake->depth == 1 && handshake->rounds > 1 : handshake->skips_credit,
          MISTAKE_EARLY_REUSE, OVERWRITE | RACE | HANG);

    /* N-FW-6, N-L1-2, N-Q-10. In every protocol some core's last signal is an atomic. */
    blame(&judgement,
          handshake->exit == EXIT_AFTER_FLUSH ||
              (handshake->exit == EXIT_WITHOUT_ATOMIC_BARRIER && !on_quasar(handshake)),
          MISTAKE_IN_FLIGHT_AT_EXIT, LATENT);
    blame(&judgement, handshake->poll == POLL_WITHOUT_INVALIDATING && handshake->chip != CHIP_WORMHOLE,
          MISTAKE_STALE_POLL, handshake->l1_cache || on_quasar(handshake) ? HANG : LATENT);
    /* N-Q-12: a stage's writer may wait for its reader's credits by the way, so only a flag is sure to be left. */
    judgement.unspecified |= on_quasar(handshake) && handshake->protocol == PROTOCOL_PIPELINE &&
                             handshake->exit == EXIT_AFTER_FLUSH && handshake->signal != SIGNAL_BY_ATOMIC;
    return judgement;
}

static bool is_overlay(const struct call_case *description)
{
    return description->build->left_out & NOT_OVERLAY;
}

/* N-CNT-3, N-TID-1, N-WR-1. An id's waits see only that id; on Quasar's overlay the plain ones see only id 0 (N-Q-9).
 */
bool noc_wait_covers(const struct call_case *description)
{
    const struct call_info *info = &call_infos[description->call];
    const bool tagged = info->traits & IS_TAGGED, posted = info->traits & IS_POSTED;
    const bool plain = !tagged || !is_overlay(description);
    const bool writes = info->kind == SENDS_WRITE || info->kind == SENDS_INLINE;
    switch (description->wait) {
    case WAIT_READ_BARRIER:
        return plain && info->kind == SENDS_READ;
    case WAIT_READ_ID_BARRIER:
        return tagged && info->kind == SENDS_READ;
    case WAIT_WRITE_BARRIER:
    case WAIT_FLUSH:
        return plain && writes && !posted;
    case WAIT_SENT_AT_COUNT:
        return writes && !posted;
    case WAIT_WRITE_ID_BARRIER:
        return tagged && writes && !posted;
    case WAIT_ID_FLUSH:
        return tagged && writes;
    case WAIT_POSTED_FLUSH:
        return plain && writes && posted;
    case WAIT_ATOMIC_BARRIER:
        return info->kind == SENDS_ATOMIC && !posted;
    case WAIT_FULL_BARRIER:
    case WAIT_FULL_SYNC:
        return plain;
    default:
        return false;
    }
}

unsigned noc_safe_uses(const struct call_case *description, bool strict)
{
    const struct call_info *info = &call_infos[description->call];
    const enum call_wait wait = description->wait;
    if (!noc_wait_covers(description)) {
        return 0;
    }
    const bool flushes =
        wait == WAIT_FLUSH || wait == WAIT_ID_FLUSH || wait == WAIT_POSTED_FLUSH || wait == WAIT_SENT_AT_COUNT;
    const bool landed = !flushes && !(info->traits & IS_POSTED);
    /* N-CNT-5. */
    const bool fetched = landed || !strict || (wait == WAIT_ID_FLUSH && !is_overlay(description));
    return (landed ? USE_DESTINATION : 0U) | (fetched && info->kind == SENDS_WRITE ? USE_SOURCE : 0U);
}

struct noc_judgement noc_call_reference(const struct call_case *description, bool strict)
{
    const struct call_info *info = &call_infos[description->call];
    const unsigned early = description->uses & ~noc_safe_uses(description, strict);
    const bool is_word = info->kind == SENDS_ATOMIC || call_targets_register(description);
    struct noc_judgement judgement = {0};
    blame(&judgement, early & USE_SOURCE, MISTAKE_EARLY_REUSE, OVERWRITE);
    blame(&judgement, early & USE_DESTINATION,
          info->kind == SENDS_READ ? MISTAKE_EARLY_USE_OF_READ : MISTAKE_EARLY_SIGNAL, is_word ? HANG : RACE);
    /* Blackhole's library sends an inline write from a word of L1, with flushes of its own. */
    judgement.unspecified =
        strict && description->build->chip == CHIP_BLACKHOLE && info->kind == SENDS_INLINE && !is_word;
    return judgement;
}
