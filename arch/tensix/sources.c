/* SrcA and SrcB have two banks each, which pass between an unpacker and the matrix unit (SrcASrcB.md). */
#include "arch/tensix/units.h"
#include "arch/tensix/values.h"

const struct source_waits source_waits[2] = {
    {"SrcA to be released", "SrcA to be filled"},
    {"SrcB to be released", "SrcB to be filled"},
};

/* The hardware does not wait to release a bank. Waiting here only picks the order in which it is given first. */
bool sources_await_release(struct tensix *tensix, uint32_t sources)
{
    return !(tensix->defers_misuse || tensix->releases_wait) || sources_await_valid(tensix, sources);
}

void source_give(struct tensix *tensix, uint32_t source)
{
    static const char *const given_twice[] = {"a SrcA bank is given to the matrix unit, which already owns it",
                                              "a SrcB bank is given to the matrix unit, which already owns it"};
    struct source_banks *banks = &tensix->state.sources[source];
    tensix_undefined_if(tensix, banks->valid[banks->unpacker_bank], "T-UB-3", given_twice[source]);
    TENSIX_EMIT(tensix, EVENT_SOURCE_BANK, .handover = {HANDOVER_GIVE, source, banks->unpacker_bank});
    banks->valid[banks->unpacker_bank] = true;
    banks->unpacker_bank ^= 1;
    tensix->state.source_givers[source] = tensix_culprit(tensix);
    gate_review(tensix);
}

static void release(struct tensix *tensix, uint32_t source, bool frees, bool moves_on)
{
    static const char *const not_owned[] = {"the matrix unit releases a SrcA bank that it does not own",
                                            "the matrix unit releases a SrcB bank that it does not own"};
    struct source_banks *banks = &tensix->state.sources[source];
    if (frees) {
        tensix_undefined_if(tensix, !banks->valid[banks->matrix_bank], "T-UB-3", not_owned[source]);
        TENSIX_EMIT(tensix, EVENT_SOURCE_BANK, .handover = {HANDOVER_TAKE, source, banks->matrix_bank});
        banks->valid[banks->matrix_bank] = false;
    }
    banks->matrix_bank ^= moves_on;
    if (tensix->state.source_givers[source].pc == 0) {
        tensix->state.source_givers[source] = tensix_culprit(tensix);
    }
    gate_review(tensix);
}

void sources_release(struct tensix *tensix, uint32_t sources)
{
    for (uint32_t source = 0; source < 2; source++) {
        if (bit_at(sources, source)) {
            release(tensix, source, !bit_at(thread_setting(tensix, tensix->chip->config.keep_valid, 0), source), true);
        }
    }
}

bool source_clear(struct tensix *tensix, uint32_t source, struct clearing clearing)
{
    if (clearing.waits_for_own_bank ? !source_is_free(tensix, source) : source_is_valid(tensix, source)) {
        return tensix_wait_for(tensix, source_waits[source].until_free);
    }
    tensix_start(tensix,
                 &(struct work){.unit = UNIT_UNPACKER0 + source, .file = FILE_SRCA + source, .rows = SOURCE_ROWS});
    const uint32_t banks = clearing.both_banks ? 3 : 1U << tensix->state.sources[source].unpacker_bank;
    WITH_VALUES(tensix, values_clear_source(tensix, source, banks, clearing.value));
    if (clearing.gives) {
        WITH_VALUES(tensix, values_imply_format(tensix, source));
        source_give(tensix, source);
    }
    return true;
}

bool execute_setdvalid(struct tensix *tensix, uint32_t word)
{
    for (uint32_t source = 0; source < 2; source++) {
        if (bit_at(word, source) && tensix->defers_misuse && !source_await_free(tensix, source)) {
            return false;
        }
    }
    for (uint32_t source = 0; source < 2; source++) {
        if (bit_at(word, source)) {
            unpacker_give(tensix, source);
        }
    }
    return true;
}

bool execute_cleardvalid(struct tensix *tensix, uint32_t word)
{
    const bool resets = bit_at(word, 0);
    if (!resets && !sources_await_release(tensix, bits_at(word, 22, 2))) {
        return false;
    }
    for (uint32_t source = 0; source < 2; source++) {
        if (resets) {
            tensix->state.sources[source] = (struct source_banks){0};
            TENSIX_EMIT(tensix, EVENT_SOURCE_BANK, .handover = {HANDOVER_RESET, source});
            gate_review(tensix);
        } else if (bit_at(word, 22 + source)) {
            release(tensix, source, true, !bit_at(word, 1));
        }
    }
    return true;
}
