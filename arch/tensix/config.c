/* One register file behind every way of writing config (BackendConfiguration.md). A word with one copy is kept in both
 * banks, so that readers need only their own. */
#include <string.h>

#include "arch/tensix/units.h"
#include "arch/tensix/values.h"

enum { STATE_RESET_WORD = 4, OP_RMWCIB0 = 0xB3, OWN_SCRATCH = 3 };

static bool is_shared(const struct tensix *tensix, uint32_t word)
{
    return tensix->chip->config.banks > 1 && word >= tensix->chip->config.first_global_word;
}

NEVER_INLINE void show_access(struct tensix *tensix, enum event_kind kind, struct config_access access)
{
    if (access.route != ROUTE_SETC16 && is_shared(tensix, access.word)) {
        access.bank = CONFIG_BANK_SHARED;
    }
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        access.in_flight[thread] = tensix->state.threads[thread].in_flight;
    }
    tensix_show(tensix, &(struct event){kind, .config = access});
}

ALWAYS_INLINE void set_word(struct tensix *tensix, uint32_t index, uint32_t value)
{
    tensix->state.config[index] = value;
    tensix->state.config_written[index / 64] |= UINT64_C(1) << index % 64;
    tensix->state.config_writers[index] = tensix_culprit(tensix);
    if (!tensix->by_risc) {
        tensix->thread->unsynced_config[index / 64] |= UINT64_C(1) << index % 64;
        tensix->thread->semaphores_since_config = 0;
    }
}

ALWAYS_INLINE void write_word(struct tensix *tensix, enum config_route route, uint32_t bank, uint32_t word,
                              uint32_t mask, uint32_t value)
{
    const uint32_t bank_words = tensix->chip->config.bank_words;
    const uint32_t old_value = tensix->state.config[bank * bank_words + word];
    value = (old_value & ~mask) | (value & mask);
    set_word(tensix, bank * bank_words + word, value);
    if (is_shared(tensix, word)) {
        set_word(tensix, (1 - bank) * bank_words + word, value);
    }
    if (RARELY(tensix->observer)) {
        show_access(tensix, EVENT_CONFIG_WRITE, (struct config_access){route, bank, word, mask, old_value, value});
    }
}

static bool word_exists(struct tensix *tensix, uint32_t word)
{
    const bool exists = word < tensix->chip->config.bank_words;
    tensix_undefined_if(tensix, !exists, "T-UB-1", "a config word past the last");
    return exists;
}

NEVER_INLINE void reset_bank(struct tensix *tensix, uint32_t bank)
{
    for (uint32_t word = 0; word < tensix->chip->config.first_global_word; word++) {
        write_word(tensix, ROUTE_STATE_RESET, bank, word, UINT32_MAX, 0);
    }
}

void config_write(struct tensix *tensix, enum config_route route, uint32_t bank, uint32_t word, uint32_t mask,
                  uint32_t value)
{
    if (!word_exists(tensix, word)) {
        return;
    }
    write_word(tensix, route, bank, word, mask, value);
    if (RARELY(word == STATE_RESET_WORD && route != ROUTE_RMWCIB)) {
        reset_bank(tensix, bank);
    }
    if (RARELY(tensix->values) && word == tensix->chip->config.prng_seed_word && word != 0) {
        sfpu_seed(tensix, tensix->state.config[word]);
    }
}

uint32_t config_read(struct tensix *tensix, enum config_route route, uint32_t bank, uint32_t word)
{
    if (!word_exists(tensix, word)) {
        return 0;
    }
    const uint32_t index = bank * tensix->chip->config.bank_words + word;
    const uint32_t value = tensix->state.config[index];
    if (RARELY(tensix->observer)) {
        show_access(tensix, EVENT_CONFIG_READ, (struct config_access){route, bank, word, 0, value, value});
    }
    if (route == ROUTE_RISC && !tensix->chip->orders_risc_accesses &&
        (tensix->thread->unsynced_config[index / 64] >> index % 64 & 1)) {
        tensix_fault(tensix, FAULT_STALE_LOAD, "T-ORD-2",
                     "a config load may overtake an instruction that writes the word");
    }
    return value;
}

void config_synced(struct tensix_thread *thread)
{
    memset(thread->unsynced_config, 0, sizeof thread->unsynced_config);
}

/* Four words when `wide`, with both indices rounded down. */
static void write_from_gprs(struct tensix *tensix, enum config_route route, uint32_t word, uint32_t gpr, bool wide)
{
    const uint32_t count = wide ? 4 : 1;
    for (uint32_t i = 0; i < count; i++) {
        config_write(tensix, route, config_bank(tensix), (word & ~(count - 1)) + i, UINT32_MAX,
                     tensix->thread->gprs[(gpr & ~(count - 1)) + i]);
    }
}

bool execute_wrcfg(struct tensix *tensix, uint32_t word)
{
    const uint32_t target = bits_at(word, 0, 15);
    const uint32_t gpr = bits_at(word, 16, 6);
    const bool wide = bit_at(word, 15);
    tensix_undefined_if(tensix, wide && (target | gpr) % 4 != 0, "T-UB-1", "a 128-bit WRCFG is misaligned");
    write_from_gprs(tensix, ROUTE_WRCFG, target, gpr, wide);
    return true;
}

bool execute_rdcfg(struct tensix *tensix, uint32_t word)
{
    tensix->thread->gprs[bits_at(word, 16, 6)] =
        config_read(tensix, ROUTE_RDCFG, config_bank(tensix), bits_at(word, 0, 16));
    return true;
}

bool execute_reg2flop(struct tensix *tensix, uint32_t word)
{
    const struct config_layout *layout = &tensix->chip->config;
    if (bit_at(word, 21)) {
        counters_load(tensix, word);
        return true;
    }
    if (bit_at(word, 20)) {
        return tensix_gap(tensix, "REG2FLOP to a target other than config or the address counters");
    }
    const uint32_t target = layout->thcon_words[0] + bits_at(word, 6, 10);
    if (target >= layout->first_global_word) {
        tensix_fault(tensix, FAULT_UNDEFINED, "T-UB-1", "REG2FLOP writes past the unpackers' and packers' words");
    } else {
        write_from_gprs(tensix, ROUTE_REG2FLOP, target, bits_at(word, 0, 6), bits_at(word, 22, 2) == 0);
    }
    return true;
}

bool execute_setc16(struct tensix *tensix, uint32_t word)
{
    const uint32_t index = bits_at(word, 16, 8);
    if (index >= tensix->chip->config.thread_words) {
        tensix_fault(tensix, FAULT_UNDEFINED, "T-UB-1", "a thread config entry past the last");
        return true;
    }
    uint32_t *entry = &tensix->state.config[CONFIG_WORDS_MAX + tensix->thread->id * THREAD_CONFIG_WORDS_MAX + index];
    const uint32_t value = bits_at(word, 0, 16);
    if (RARELY(tensix->observer)) {
        show_access(tensix, EVENT_CONFIG_WRITE,
                    (struct config_access){ROUTE_SETC16, 0, index, UINT16_MAX, *entry, value});
    }
    *entry = value;
    /* Writing these bits of the context offsets sends an unpacker's context counter back to zero. */
    if (CONFIG_WORDS_MAX + index == tensix->chip->config.context_offsets.word) {
        for (uint32_t unpacker = 0; unpacker < 2; unpacker++) {
            if (bit_at(value, 8 * unpacker + 4)) {
                tensix->thread->context_counter[unpacker] = 0;
            }
        }
    }
    return true;
}

void config_write_byte(struct tensix *tensix, uint32_t word, uint32_t byte, uint32_t mask, uint32_t data)
{
    config_write(tensix, ROUTE_RMWCIB, config_bank(tensix), word, mask << 8 * byte, data << 8 * byte);
}

bool execute_rmwcib(struct tensix *tensix, uint32_t word)
{
    config_write_byte(tensix, bits_at(word, 0, 8), (word >> 24) - OP_RMWCIB0, bits_at(word, 16, 8),
                      bits_at(word, 8, 8));
    return true;
}

static uint32_t rotate_right(uint32_t value, uint32_t amount)
{
    return value >> amount | value << (32 - amount) % 32;
}

void config_shift_mask(struct tensix *tensix, uint32_t word, uint32_t operands)
{
    if (!word_exists(tensix, word)) {
        return;
    }
    const uint32_t *config = config_words(tensix);
    const uint32_t scratch = bits_at(operands, 0, 2) == OWN_SCRATCH ? tensix->thread->id : bits_at(operands, 0, 2);
    const uint32_t rotation = bits_at(operands, 2, 5);
    const uint32_t window = rotate_right(bits_at(UINT32_MAX, 0, bits_at(operands, 7, 5) + 1), rotation);
    const uint32_t operand = rotate_right(config[tensix->chip->config.scratch_word + scratch], rotation) & window;
    const uint32_t old = bit_at(operands, 15) ? config[word] : config[word] & ~window;
    const uint32_t results[] = {old | operand,  old & operand,  old ^ operand,  old + operand,
                                old | ~operand, old & ~operand, old ^ ~operand, old - operand};
    config_write(tensix, ROUTE_CFGSHIFTMASK, config_bank(tensix), word, UINT32_MAX, results[bits_at(operands, 12, 3)]);
}

bool execute_cfgshiftmask(struct tensix *tensix, uint32_t word)
{
    config_shift_mask(tensix, bits_at(word, 0, 8), bits_at(word, 8, 16));
    return true;
}
