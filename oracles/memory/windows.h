/* windows.h: the pages of a circular buffer that a RISC may use: those that it has reserved and not yet pushed, and
 * those that it has waited for and not yet popped. In a binary a reserve and a wait are just loops on the other side's
 * count, so the oracle asks which is the least count that ends the loop. The oracle borrows the faults and the signals.
 */
#ifndef LLKFUZZ_ORACLES_MEMORY_WINDOWS_H
#define LLKFUZZ_ORACLES_MEMORY_WINDOWS_H

#include "oracles/memory/faults.h"

enum cb_side { CB_BACK, CB_FRONT }; /* the producer's and the consumer's */

struct windows_witness {
    void *context;
    /* What a core would do if the load that it is making gave this value. */
    const struct poll_analysis *(*look_ahead)(void *context, uint32_t core, uint32_t value);
    /* The byte address in a RISC's own write or read pointer. */
    uint32_t (*pointer)(void *context, uint32_t core, uint32_t index, enum cb_side side);
};

struct windows {
    struct memory_faults *faults;
    const struct noc_signals *signals;
    const struct noc_grid *grid;
    struct windows_witness witness;
    /* The rest is private. */
    uint32_t first[NOC_WORKERS_MAX];
    struct window *of; /* for each circular buffer of each worker */
};

/* Before each launch. The oracle must be all zero, or have been used before. */
void windows_start(struct windows *windows, struct memory_faults *faults, const struct noc_signals *signals,
                   const struct noc_grid *grid, struct windows_witness witness);
void windows_free(struct windows *windows);

/* A core is loading a signal. */
void windows_load(struct windows *windows, uint32_t event);
/* An event is about to give a register this value. */
void windows_change(struct windows *windows, uint32_t event, noc_word word, uint32_t value);
/* For an access that lies in a circular buffer. Returns its fault, or NULL; `*inside` then gets its part in the window.
 */
struct memory_fault *windows_access(struct windows *windows, uint32_t event, struct noc_span span, bool writes,
                                    struct noc_span *inside);

enum window_use { WINDOW_NEVER, WINDOW_CLOSED, WINDOW_OPEN };
/* Whether the core has ever reserved or waited for pages of a circular buffer at this address, and has any now. */
enum window_use windows_use(const struct windows *windows, uint32_t core, uint32_t address);

#endif
