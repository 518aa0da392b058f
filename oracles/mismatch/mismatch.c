#include <stdarg.h>
#include <stdio.h>

#include "arch/tensix/codes.h"
#include "oracles/mismatch/state.h"

enum { FOUND_MAX = 64, EDGE_MASK_WORD = 6, EDGE_MASK_BITS = 0xFFFF };

struct mismatch_oracle *mismatch_oracle_new(enum chip chip)
{
    struct mismatch_oracle *oracle = memory_new(1, sizeof *oracle);
    oracle->chip = tensix_chip(chip);
    const struct config_layout *layout = &oracle->chip->config;
    struct setting_place *places = oracle->places;
    for (uint32_t unpacker = 0; unpacker < 2; unpacker++) {
        const uint32_t descriptor = layout->thcon_words[unpacker] + THCON_DESCRIPTOR;
        places[SETTING_UNPACKER_FORMAT + unpacker] = (struct setting_place){descriptor, 0xF};
        places[SETTING_UNPACKER_DESCRIPTOR + unpacker] = (struct setting_place){descriptor + 1, 0xFF << 16};
    }
    places[SETTING_TRANSPOSE] = (struct setting_place){layout->thcon_words[0] + THCON_UNPACKER, 1 << 8};
    places[SETTING_TILIZE] = (struct setting_place){layout->thcon_words[0] + THCON_UNPACKER, 1 << 9};
    places[SETTING_PACKER_FORMAT] = (struct setting_place){layout->thcon_words[0] + THCON_PACKER + 2, 0xF << 4};
    places[SETTING_EDGE_MASK] = (struct setting_place){layout->dest_read_word + EDGE_MASK_WORD, EDGE_MASK_BITS};
    places[SETTING_ACCUMULATE] =
        (struct setting_place){layout->thcon_words[0] + THCON_PACKER + 3, chip == CHIP_WORMHOLE ? 1 << 21 : 1 << 19};
    places[SETTING_DEST_READ] = (struct setting_place){layout->dest_read_word, 1};
    places[SETTING_MATH_FORMAT] = (struct setting_place){layout->int8_math.word, 1U << layout->int8_math.shift};
    return oracle;
}

void mismatch_oracle_free(struct mismatch_oracle *oracle)
{
    if (oracle != NULL) {
        arrfree(oracle->found);
        index_map_free(&oracle->relations);
        free(oracle);
    }
}

void mismatch_begin(struct mismatch_oracle *oracle, const struct circular_buffer *buffers, size_t count)
{
    ARRAY_CLEAR(oracle->found);
    oracle->run = (struct mismatch_run){buffers, count};
}

const struct mismatch *mismatch_found(const struct mismatch_oracle *oracle)
{
    return oracle->found;
}

struct mismatch mismatch_here(const struct mismatch_oracle *oracle, enum mismatch_kind kind,
                              const struct call_stack *by, const char *format, ...)
{
    struct mismatch mismatch = {kind, oracle->run.event->thread, oracle->run.at, by};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(mismatch.words, sizeof mismatch.words, format, arguments);
    va_end(arguments);
    return mismatch;
}

void mismatch_add(struct mismatch_oracle *oracle, const struct mismatch *mismatch)
{
    for (size_t i = 0; i < arrlenu(oracle->found); i++) {
        if (oracle->found[i].kind == mismatch->kind && oracle->found[i].at->call_id == mismatch->at->call_id) {
            return;
        }
    }
    if (arrlenu(oracle->found) < FOUND_MAX) {
        arrput(oracle->found, *mismatch);
    }
}

static void see_config(struct mismatch_oracle *oracle, const struct config_access *access)
{
    for (enum setting setting = 0; access->route != ROUTE_SETC16 && setting < SETTING_COUNT; setting++) {
        if (oracle->places[setting].word == access->word && (oracle->places[setting].mask & access->mask) != 0) {
            const uint32_t off = setting == SETTING_EDGE_MASK ? EDGE_MASK_BITS : 0;
            oracle->run.settings[setting] =
                (struct set_up){oracle->run.at, .is_on = (access->value & oracle->places[setting].mask) != off};
        }
    }
}

static void see_instruction(struct mismatch_run *run, enum thread thread, uint32_t word)
{
    run->instructions[thread] = word;
    for (uint32_t unit = 0; word >> 24 == OP_SETADCXX && unit <= SETTING_PACKER_COUNT - SETTING_UNPACKER_COUNT;
         unit++) {
        if (field_of(word, 21 + unit, 1)) {
            run->settings[SETTING_UNPACKER_COUNT + unit].by = run->at;
        }
    }
}

static void see_work(struct mismatch_oracle *oracle, const struct work *work)
{
    uint32_t junk_rows = 0;
    if (work->unit == UNIT_FPU) {
        junk_rows = sources_see_math(oracle, work);
    } else if (UNITS_UNPACKERS >> work->unit & 1) {
        inits_see_unpack(oracle, work);
        junk_rows = sources_see_unpack(oracle, work);
    } else if ((UNITS_PACKERS >> work->unit & 1) && work->moves_data) {
        buffers_see_pack(oracle, work);
    }
    if (work->file == FILE_DEST) {
        dest_see_rows(oracle, work, junk_rows);
    }
}

void mismatch_see(struct mismatch_oracle *oracle, const struct event *event, const struct call_stack *at)
{
    struct mismatch_run *run = &oracle->run;
    run->event = event;
    run->at = at;
    switch (event->kind) {
    case EVENT_PUSH:
        inits_see_push(oracle, event->word);
        break;
    case EVENT_MOP_STORE:
        run->threads[event->thread].mop = (struct set_up){at};
        run->threads[event->thread].mop_words[event->gpr.index] = event->gpr.value;
        break;
    case EVENT_INSTRUCTION:
        see_instruction(run, event->thread, event->word);
        break;
    case EVENT_CONFIG_WRITE:
        see_config(oracle, &event->config);
        break;
    case EVENT_WORK:
        see_work(oracle, &event->work);
        break;
    case EVENT_SOURCE_BANK:
        sources_see_handover(oracle, event->handover);
        break;
    case EVENT_WAIT:
        run->dest.has_waited[event->thread] |= (event->wait.conditions & (UNTIL_ABOVE_ZERO | UNTIL_BELOW_MAX)) != 0;
        break;
    case EVENT_SEMAPHORE:
        dest_see_semaphore(oracle, event->handover);
        break;
    default:
        break;
    }
}
