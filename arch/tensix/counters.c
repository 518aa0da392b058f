/* Wormhole's and Blackhole's address counters (ADCs.md). Channel 0 is the side that a unit reads and channel 1 the side
 * that it writes, except that channel 1's X is where a run of datums ends. */
#include "arch/tensix/units.h"

enum { X_BITS = 18, Y_BITS = 13, THREADS_WITH_COUNTERS = 3 };
enum { OP_SET_XY = 0x51, FORM_SET = 0, FORM_INCREMENT, FORM_RETURN, FORM_COUNT };

static uint32_t wrapped(const struct tensix *tensix, uint32_t dimension, uint32_t value)
{
    return bits_at(value, 0,
                   dimension == COUNTER_X   ? X_BITS
                   : dimension == COUNTER_Y ? Y_BITS
                                            : tensix->chip->counter_zw_bits);
}

void counter_add(const struct tensix *tensix, struct channel *channel, uint32_t dimension, uint32_t step)
{
    channel->at[dimension].value = wrapped(tensix, dimension, channel->at[dimension].value + step);
}

void counter_return(const struct tensix *tensix, struct channel *channel, uint32_t dimension, uint32_t step)
{
    const uint32_t value = wrapped(tensix, dimension, channel->at[dimension].saved + step);
    channel->at[dimension] = (struct counter){value, value};
}

uint32_t counters_address(const uint32_t *config, const struct address_fields *fields, const struct channel *channel)
{
    return config_field(config, fields->base) + channel->at[COUNTER_Y].value * config_field(config, fields->y_stride) +
           channel->at[COUNTER_Z].value * config_field(config, fields->z_stride) +
           channel->at[COUNTER_W].value * config_field(config, fields->w_stride);
}

/* Zero names the thread that is acting, and any other value the thread before it. */
static struct tensix_thread *named_thread(struct tensix *tensix, uint32_t name)
{
    return name == 0 ? tensix->thread : &tensix->state.threads[name - 1];
}

#define FOR_EACH_SET(set, word)                                                                                        \
    for (uint32_t left = bits_at(word, 21, 3), set; left != 0 && (set = (uint32_t)__builtin_ctz(left), true);          \
         left &= left - 1)

bool execute_setadc(struct tensix *tensix, uint32_t word)
{
    struct tensix_thread *thread = named_thread(tensix, bits_at(word, 16, 2));
    const uint32_t dimension = bits_at(word, 18, 2);
    const uint32_t value = wrapped(tensix, dimension, word);
    tensix_undefined_if(tensix, bits_at(word, 0, 16) > value, "T-ENC-2", "a value does not fit its address counter");
    FOR_EACH_SET(set, word)
    {
        thread->counters[set][bit_at(word, 20)].at[dimension] = (struct counter){value, value};
    }
    return true;
}

bool execute_setadcxx(struct tensix *tensix, uint32_t word)
{
    FOR_EACH_SET(set, word)
    {
        for (uint32_t channel = 0; channel < 2; channel++) {
            const uint32_t value = bits_at(word, 10 * channel, 10);
            tensix->thread->counters[set][channel].at[COUNTER_X] = (struct counter){value, value};
        }
    }
    return true;
}

/* Sets, increments or returns X and Y, or Z and W, of both channels. */
bool execute_adc_pairs(struct tensix *tensix, uint32_t word)
{
    struct tensix_thread *thread = named_thread(tensix, bits_at(word, 18, 2));
    const uint32_t form = ((word >> 24) - OP_SET_XY) % FORM_COUNT;
    const uint32_t first = ((word >> 24) - OP_SET_XY) / FORM_COUNT == 0 ? COUNTER_X : COUNTER_Z;
    FOR_EACH_SET(set, word)
    {
        for (uint32_t chosen = form == FORM_INCREMENT ? 15 : bits_at(word, 0, 4); chosen != 0; chosen &= chosen - 1) {
            const uint32_t i = (uint32_t)__builtin_ctz(chosen);
            struct channel *channel = &thread->counters[set][i / 2];
            const uint32_t value = bits_at(word, 6 + 3 * i, 3);
            if (form == FORM_INCREMENT) {
                counter_add(tensix, channel, first + i % 2, value);
            } else if (form == FORM_SET) {
                channel->at[first + i % 2] = (struct counter){value, value};
            } else {
                counter_return(tensix, channel, first + i % 2, value);
            }
        }
    }
    return true;
}

/* REG2FLOP_ADC.md: a part of a GPR that does not lie on its own boundary reads as zero. */
void counters_load(struct tensix *tensix, uint32_t reg2flop_word)
{
    static const uint32_t part_bytes[] = {0, 4, 2, 1};
    const uint32_t bytes = part_bytes[bits_at(reg2flop_word, 22, 2)];
    const uint32_t offset = bits_at(reg2flop_word, 18, 2);
    const uint32_t gpr = tensix->thread->gprs[bits_at(reg2flop_word, 0, 6)];
    const uint32_t value = bytes != 0 && offset % bytes == 0 ? bits_at(gpr, 8 * offset, 8 * bytes) : 0;
    const uint32_t thread = bit_at(reg2flop_word, 20) ? bits_at(reg2flop_word, 16, 2) : tensix->thread->id;
    const uint32_t set = bits_at(reg2flop_word, 9, 2);
    const uint32_t dimension = bits_at(reg2flop_word, 6, 2);
    if (thread < THREADS_WITH_COUNTERS && set < COUNTER_SETS) {
        struct counter *counter = &tensix->state.threads[thread].counters[set][bit_at(reg2flop_word, 11)].at[dimension];
        *(bit_at(reg2flop_word, 8) ? &counter->saved : &counter->value) = wrapped(tensix, dimension, value);
    }
}
