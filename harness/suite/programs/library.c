/* The library that Tenstorrent's driver loads as a simulator (libttsim.so), with the model inside. It is built once for
 * each chip. By itself it is a bare card, which tells of asserts and gaps on standard error. The functions llkfuzz_*
 * are for plugin.py, and turn the checks on. The interface has no handle, so the card is this file's variable. */
#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>

#include "harness/simulator/libttsim.h"
#include "harness/suite/checked_card.h"
#include "reports/json.h"

/* NULL, or why the checks cannot be had. */
const char *llkfuzz_start_checks(const char *tree, bool strict);
void llkfuzz_begin_test(uint64_t seed);
void llkfuzz_note_load(uint32_t thread, const char *elf_path);
bool llkfuzz_is_stuck(void);
/* The test's report as JSON, until the next call; NULL if it has nothing to say. */
const char *llkfuzz_end_test(bool has_failed);

static void tell_gap(void *context, const char *what, uint64_t address)
{
    (void)context;
    fprintf(stderr, "llkfuzz: not modelled: %s, at 0x%" PRIX64 "\n", what, address);
}

static void tell_fault(void *context, uint32_t core, const struct fault *fault)
{
    (void)context, (void)core;
    if (fault_stops_core(fault->kind)) {
        fprintf(stderr, "llkfuzz: a core has stopped at pc 0x%X: %s (0x%08X)\n", fault->pc, fault->what, fault->value);
    }
}

static void tell_stop(void *context, uint32_t index)
{
    const struct core *core = &((const struct bare_card *)context)->system->cores[index];
    if (core_is_at_break(core)) {
        fprintf(stderr, "llkfuzz: the %s core has stopped at an ebreak, at pc 0x%X\n",
                core_is_trisc(core) ? thread_name(core->thread->id) : "data-movement", core->hart->pc);
    }
}

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; /* guards these */
static struct bare_card card = {{SIMULATED_CHIP}, {.gap = tell_gap, .observer = {&card, tell_fault, tell_stop}}};
static struct checked_card checked;
static struct text answer;

void libttsim_init(void)
{
}

void libttsim_exit(void)
{
    pthread_mutex_lock(&lock);
    bare_card_free(&card);
    card = (struct bare_card){{SIMULATED_CHIP}, card.hooks};
    pthread_mutex_unlock(&lock);
}

/* The driver gives one clock with each access, and a read has already let the tile run. */
void libttsim_clock(uint32_t count)
{
    if (count > 1) {
        pthread_mutex_lock(&lock);
        bare_card_run(&card);
        pthread_mutex_unlock(&lock);
    }
}

/* A kernel that addresses the host's memory is a gap in the model. */
void libttsim_set_pci_dma_mem_callbacks(void (*read_host)(uint64_t, void *, uint32_t),
                                        void (*write_host)(uint64_t, const void *, uint32_t))
{
    (void)read_host, (void)write_host;
}

uint32_t libttsim_pci_config_rd32(uint32_t function, uint32_t offset)
{
    return pci_config(&card.pci, function, offset);
}

void libttsim_pci_mem_rd_bytes(uint64_t address, void *bytes, uint32_t size)
{
    pthread_mutex_lock(&lock);
    bare_card_read(&card, address, bytes, size);
    pthread_mutex_unlock(&lock);
}

void libttsim_pci_mem_wr_bytes(uint64_t address, const void *bytes, uint32_t size)
{
    pthread_mutex_lock(&lock);
    bare_card_write(&card, address, bytes, size);
    pthread_mutex_unlock(&lock);
}

void libttsim_tile_wr_bytes(uint32_t x, uint32_t y, uint64_t address, const void *bytes, uint32_t size)
{
    (void)x, (void)y, (void)bytes, (void)size;
    card.hooks.gap(card.hooks.context, "an access to a tile that does not go through PCI", address);
}

void libttsim_tile_rd_bytes(uint32_t x, uint32_t y, uint64_t address, void *bytes, uint32_t size)
{
    memset(bytes, 0, size);
    libttsim_tile_wr_bytes(x, y, address, bytes, size);
}

/* The rest is called by the thread that runs the tests, between its accesses. */

const char *llkfuzz_start_checks(const char *tree, bool strict)
{
    static struct error error;
    const struct tree *opened = tree_open(&(struct tree_request){tree}, &error);
    if (opened) {
        checked_card_init(&checked, &card, opened, strict);
    }
    return opened ? NULL : error.cause;
}

void llkfuzz_begin_test(uint64_t seed)
{
    checked_card_begin_test(&checked, seed);
}

void llkfuzz_note_load(uint32_t thread, const char *elf_path)
{
    checked_card_note_load(&checked, (enum thread)(thread % THREAD_COUNT), elf_path);
}

bool llkfuzz_is_stuck(void)
{
    return checked_card_is_stuck(&checked);
}

const char *llkfuzz_end_test(bool has_failed)
{
    checked_card_end_test(&checked, has_failed);
    if (!checked.report.findings && !checked.report.gaps) {
        return NULL;
    }
    text_clear(&answer);
    json_add_document(&answer, report_to_json(&checked.report));
    return text_string(&answer);
}
