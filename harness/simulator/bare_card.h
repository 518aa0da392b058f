/* bare_card.h: a card with no firmware, for a host that loads real programs into L1 and releases the cores' resets, as
 * Tenstorrent's LLK tests do. It has one worker tile: the first that the host touches. Time passes only when the host
 * reads, and then the tile runs until nothing moves but a BRISC that idles by the wall clock. `struct bare_card card =
 * {{chip}, hooks}` is a fresh one. */
#ifndef LLKFUZZ_HARNESS_SIMULATOR_BARE_CARD_H
#define LLKFUZZ_HARNESS_SIMULATOR_BARE_CARD_H

#include "arch/pci.h"
#include "arch/system.h"

/* Any function may be NULL. */
struct bare_card_hooks {
    void *context;
    /* A TRISC has left reset where all were held, and has not yet run. */
    void (*kernel_starts)(void *context);
    /* The tile has run as far as it can for now. */
    void (*rests)(void *context);
    /* The host has asked for something that the model does not have. A read then gives zeros. */
    void (*gap)(void *context, const char *what, uint64_t address);
    struct system_observer observer;
};

struct bare_card {
    struct pci pci;
    struct bare_card_hooks hooks;
    struct system *system; /* NULL until the host touches a worker */
    struct tile *tile;
    uint64_t writes;       /* by the host, to the tile */
    uint8_t flags_read;    /* the unknown flags of all that the host has read, until the owner clears them */
    bool is_still_at_work; /* the tile used up its last turn */
    /* The rest is private. */
    bool were_held, has_started;
    uint32_t idle_rounds;
    uint64_t progress, clock;
};

void bare_card_free(struct bare_card *card);
void bare_card_hook(struct bare_card *card, struct bare_card_hooks hooks);
/* Holds the TRISCs in reset, and resets the coprocessor. L1 and the BRISC stay as they are. */
void bare_card_reset_compute(struct bare_card *card);

/* The addresses are on the PCI bus. */
void bare_card_read(struct bare_card *card, uint64_t address, void *bytes, uint32_t size);
void bare_card_write(struct bare_card *card, uint64_t address, const void *bytes, uint32_t size);
/* Lets the tile run, as a read does. */
void bare_card_run(struct bare_card *card);

/* Whether all of a tile's TRISCs are held in reset; and whether none has anything left to do, having come to a jump to
 * itself, which is how a program with no firmware ends. */
bool bare_card_is_held(const struct tile *tile);
bool bare_card_has_finished(const struct tile *tile);

#endif
