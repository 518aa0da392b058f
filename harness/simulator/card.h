/* card.h: llkfuzz as the card of a live script. It answers the host from the model's memory, plays the firmware's part
 * in the mailboxes, records everything into the capture, and runs each launch when the host asks for its results. The
 * card owns what it holds, but for the session and the stage. */
#ifndef LLKFUZZ_HARNESS_SIMULATOR_CARD_H
#define LLKFUZZ_HARNESS_SIMULATOR_CARD_H

#include "arch/pci.h"
#include "harness/capture/device.h"
#include "harness/simulator/mailboxes.h"
#include "harness/simulator/server.h"

struct card {
    const struct sandbox *sandbox;
    const char *installed; /* the root that the stage overlays */
    bool keep_going;
    bool serves_calls; /* and no user's script: it keeps no journal, names no line and announces nothing */
    bool opened;       /* the host has started a worker's firmware */
    uint32_t launches; /* that were recorded */
    uint8_t all_read;  /* the marks of all the elements that the script has read back */
    bool read_stale;   /* it has read memory after a launch that did not end */
    struct kernel_cache kernel_cache;
    struct device device;
    /* The rest is private. */
    struct pci pci;
    struct mailboxes layout;
    struct journal journal;
    struct journal_core *waiting; /* of the launch that has been started and not yet run */
    struct {
        char *key;
        uint32_t value;
    } * builds, *told; /* by their folders; and the findings that the user has been told of */
    uint8_t *tables;   /* of banks and coordinates, as the host gave them to the firmware */
    const char *test;
    bool ended;          /* every launch of this test has */
    uint8_t unknowns;    /* the marks of all that this test has read back */
    const char *unbuilt; /* why a launch did not build, until the script has been told */
    bool raises;         /* that launch is of an op, which will end in an exception */
    bool told_ignorance;
    uint64_t polled;
    uint32_t polls;
    struct arena arena;
};

/* The caller has filled in the members up to `serves_calls`. `capture` is an absolute, empty folder. Free the card even
 * if this fails. */
bool card_init(struct card *card, struct session *session, enum chip chip, const char *capture, const char *name,
               struct error *error);
void card_free(struct card *card);

/* Drops all that it knows of the launches so far, and counts them from 1 again. */
void card_forget(struct card *card);

server_handler card_handle;
/* Runs a launch that the host never waited for. */
bool card_finish(struct card *card, struct error *error);
/* Completes the journal. `shortfall` says why the script did not run to a good end, or is NULL. */
bool card_close(struct card *card, const char *shortfall, struct error *error);

#endif
