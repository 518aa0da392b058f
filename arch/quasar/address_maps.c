/* What each core of a Quasar worker finds at each address, as Tenstorrent's register headers give it. */
#include "arch/quasar/overlay.h"
#include "arch/quasar/quasar.h"

static const struct region trisc[] = {
    {0x80F000, 4, &push_device},
    {0x820000, 4 * QUASAR_CONFIG_WORDS, &config_device},
    {0x80E000, MOP_CONTROL + 4, &mop_device},
    {0x80F000 + SFPI_PORT_OFFSET, 4, &sfpi_device},
    {0x80D000, 4 * GPR_COUNT, &gpr_device},
    {0x810000, SYNC_BYTES, &sync_device},
    {0x810080, 4 * SEMAPHORES_MAX, &semaphore_device},
    {0, QUASAR_L1_BYTES, &l1_device},
    {QUASAR_L1_BYTES, QUASAR_L1_BYTES, &l1_device},
    {0x80C000, (TILE_COUNTERS * TILE_COUNTER_BYTES), &tile_counter_device},
    {0x811000, 0x400, &mailbox_device},
    {0x811400, 0x400, &mailbox_device, MAILBOX_BYTES},
    {0x811800, 0x400, &mailbox_device, 2 * MAILBOX_BYTES},
    {0x811C00, 0x400, &mailbox_device, 3 * MAILBOX_BYTES},
    {0x818000, DEST_WINDOW_BYTES, &dest_device},
    {0x8000CC, CLOCK_BYTES, &clock_device},
    {0x810000, 0x1000, &unmapped_device},
    REGION_IN_PLACE(0x800000, 0x40000, &plain_device),
    {0, 0, &unmapped_device},
};

static const struct region registers[] = {REGION_IN_PLACE(0x800000, 0x40000, &plain_device), {0, 0, &unknown_device}};

static const struct region dm_core[] = {
    {0, QUASAR_L1_BYTES, &l1_device, .cached = true},
    {QUASAR_L1_BYTES, QUASAR_L1_BYTES, &l1_device}, /* N-Q-2 */
    REGION_IN_PLACE(OVERLAY_BASE, (OVERLAY_BUFFER_COUNT * OVERLAY_BUFFER_BYTES), &overlay_device),
    {0x02000200, 4 * COUNTER_COUNT, &dm_counter_device, NOC_COUNTER(0, 0)},
    {0x02000000, 0x10000, &mapped_buffer_device},
    {0x03003000, (DATAFLOW_BUFFERS * DATAFLOW_BUFFER_BYTES), &dataflow_buffer_device},
    {0x04010200, (CACHE_CONTROLS * CACHE_CONTROL_BYTES), &cache_control_device},
    {OVERLAY_API, 4, &dm_api_device},
    {OVERLAY_UNMODELLED, 4, &dm_unmodelled_device},
    {CORE_PRINT_REGISTER, 4, &print_device},
    {0, 0, &dm_unknown_device},
};

const struct tile_layout quasar_tile = {
    .trisc = &(const struct address_map){trisc, .has_atomics = true, .has_ttinsn = true, .csr = trisc_csr},
    .dm_core = &(const struct address_map){dm_core, .has_atomics = true, .csr = dm_core_csr, .fence = dm_core_fence},
    .registers = &(const struct address_map){registers},
    .trisc_count = THREAD_COUNT,
};
