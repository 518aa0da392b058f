#include "harness/simulator/bare_card.h"

#include "base/memory.h"

/* In each of these rounds the BRISC has read the clock, and nothing else has happened: some microseconds in all. */
enum { IDLE_ROUNDS = 64 };
enum { STEPS_A_TURN = 1 << 24 };

void bare_card_free(struct bare_card *card)
{
    system_free(card->system);
}

bool bare_card_is_held(const struct tile *tile)
{
    for (const struct core *core = tile->cores; core < tile->cores + tile->core_count; core++) {
        if (core_is_trisc(core) && core->stop != CORE_IN_RESET) {
            return false;
        }
    }
    return true;
}

bool bare_card_has_finished(const struct tile *tile)
{
    for (const struct core *core = tile->cores; core < tile->cores + tile->core_count; core++) {
        if (core_is_trisc(core) && core->stop != CORE_IN_RESET &&
            (core->stop != CORE_AT_TRAP || core_is_at_break(core) || core->thread->gate_full)) {
            return false;
        }
    }
    return true;
}

static bool has_kernel_started(struct bare_card *card)
{
    const bool were_held = card->were_held;
    card->were_held = bare_card_is_held(card->tile);
    return were_held && !card->were_held;
}

static bool goes_on(void *context, bool ends_busy_round)
{
    struct bare_card *card = context;
    const struct tile *tile = card->tile;
    const uint64_t clock = tile->by_kind[CORE_BRISC]->clock;
    uint64_t progress = tile->tensix.effects;
    (void)ends_busy_round;
    for (const struct core *core = tile->cores; core < tile->cores + tile->core_count; core++) {
        progress -= core->kind != CORE_BRISC ? core->steps_left : 0;
    }
    card->idle_rounds = progress != card->progress ? 0 : card->idle_rounds + (clock != card->clock);
    card->progress = progress;
    card->clock = clock;
    card->has_started = has_kernel_started(card);
    return !card->has_started && card->idle_rounds < IDLE_ROUNDS;
}

/* The BRISC comes last, so that a round ends as soon as it has released the others. */
static void power_on(struct bare_card *card, uint32_t worker)
{
    struct core_place *places = NULL;
    system_add_compute_cores(&places, card->pci.chip, worker);
    arrput(places, ((struct core_place){worker, CORE_NCRISC}));
    arrput(places, ((struct core_place){worker, CORE_BRISC}));
    card->system = system_new(&(struct system_topology){{card->pci.chip}, places, (uint32_t)arrlenu(places)});
    card->tile = card->system->tiles;
    card->were_held = true;
    bare_card_hook(card, card->hooks);
    arrfree(places);
}

void bare_card_hook(struct bare_card *card, struct bare_card_hooks hooks)
{
    card->hooks = hooks;
    if (card->system != NULL) {
        system_attach(card->system, &(struct system_policy){card, .goes_on = goes_on}, &hooks.observer);
    }
}

void bare_card_reset_compute(struct bare_card *card)
{
    for (uint32_t i = 0; card->tile != NULL && i < card->tile->core_count; i++) {
        if (core_is_trisc(&card->tile->cores[i])) {
            system_load(&card->tile->cores[i], &(struct core_program){NULL}, CORE_UNBOUNDED);
        }
    }
    if (card->tile != NULL) {
        tile_reset_coprocessor(card->tile);
        card->were_held = true;
    }
}

void bare_card_run(struct bare_card *card)
{
    if (card->system == NULL) {
        return;
    }
    enum system_stop stop;
    card->has_started = has_kernel_started(card);
    do {
        if (card->has_started && card->hooks.kernel_starts) {
            card->hooks.kernel_starts(card->hooks.context);
        }
        card->has_started = false;
        card->idle_rounds = 0;
        stop = system_run(card->system, STEPS_A_TURN);
    } while (card->has_started);
    card->is_still_at_work = stop == SYSTEM_BUDGET;
    if (card->hooks.rests) {
        card->hooks.rests(card->hooks.context);
    }
}

static void note_gap(const struct bare_card *card, const char *what, uint64_t address)
{
    if (card->hooks.gap) {
        card->hooks.gap(card->hooks.context, what, address);
    }
}

/* False, after telling of the gap, unless the access is to DRAM or to the one tile. */
static bool route(struct bare_card *card, uint64_t address, uint32_t size, struct noc_span *span)
{
    struct pci_target target;
    pci_route(&card->pci, address, &target);
    if (target.count != 1 || target.address > UINT32_MAX) {
        note_gap(card, "the host's access to several tiles, or to one that is no worker", target.address);
        return false;
    }
    *span = (struct noc_span){target.memories[0], (uint32_t)target.address, size};
    if (card->system == NULL && !noc_is_dram(span->memory)) {
        power_on(card, span->memory);
    }
    if (card->system == NULL || (!noc_is_dram(span->memory) && span->memory != card->tile->worker)) {
        note_gap(card, "the host's access to a second tile", span->address);
        return false;
    }
    return true;
}

void bare_card_read(struct bare_card *card, uint64_t address, void *bytes, uint32_t size)
{
    const uint8_t *registers = pci_registers(&card->pci, address, size);
    struct noc_span span;
    memset(bytes, 0, size);
    if (registers) {
        memcpy(bytes, registers, size);
    } else if (route(card, address, size, &span)) {
        bare_card_run(card);
        if (!system_read(card->system, span, bytes)) {
            note_gap(card, "the host's read of an unknown register", span.address);
        } else if (span.address < NOC_FIRST_REGISTER) {
            card->flags_read |= storage_flags(&card->system->storage, span, NULL);
        }
    }
}

void bare_card_write(struct bare_card *card, uint64_t address, const void *bytes, uint32_t size)
{
    uint8_t *registers = pci_registers(&card->pci, address, size);
    struct noc_span span;
    if (registers) {
        memcpy(registers, bytes, size);
    } else if (route(card, address, size, &span)) {
        card->writes++;
        if (!system_write(card->system, span, bytes)) {
            note_gap(card, "the host's write to an unknown register", span.address);
        }
        card->were_held |= bare_card_is_held(card->tile);
    }
}
