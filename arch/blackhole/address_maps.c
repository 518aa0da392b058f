/* What each core of a Blackhole worker finds at each address (BabyRISCV/README.md). */
#include "arch/tile/devices.h"

#define L1_REGION TT1XX_L1_REGION(BLACKHOLE_L1_BYTES)
#define CONTROL_REGIONS {0xFFB12228, 4 * RESET_PC_REGISTERS, &reset_pc_device}, TT1XX_CONTROL_REGIONS

static const struct region trisc[] = {
    TT1XX_TRISC_REGIONS(BLACKHOLE_CONFIG_WORDS),
    L1_REGION,
    TT1XX_NOC_REGIONS,
    TT1XX_MAILBOX_REGIONS,
    {0xFFEF0700, 4 * BLACKHOLE_CONFIG_WORDS, &both_banks_device},
    {0xFFEF0A80, 3 * 4 * BLACKHOLE_THREAD_CONFIG_WORDS, &thread_config_device},
    {0xFFBD8000, DEST_WINDOW_BYTES, &dest_device},
    CONTROL_REGIONS,
    TT1XX_TRISC_REST,
};

static const struct region brisc[] = {
    L1_REGION, TT1XX_NOC_REGIONS, CONTROL_REGIONS, TT1XX_BRISC_REGIONS(BLACKHOLE_CONFIG_WORDS), TT1XX_REST,
};

static const struct region ncrisc[] = {L1_REGION, TT1XX_NOC_REGIONS, CONTROL_REGIONS, TT1XX_REST};

static const struct region registers[] = {TT1XX_STREAM_REGION, CONTROL_REGIONS, TT1XX_REST};

const struct tile_layout blackhole_tile = {
    .trisc = &(const struct address_map){trisc, .has_atomics = true, .has_ttinsn = true, .csr = trisc_csr},
    .brisc = &(const struct address_map){brisc, .has_atomics = true, .has_ttinsn = true, .csr = l1_cache_csr,
                                         .fence = l1_cache_fence},
    .ncrisc = &(const struct address_map){ncrisc, .has_atomics = true, .csr = l1_cache_csr, .fence = l1_cache_fence},
    .registers = &(const struct address_map){registers},
    .trisc_count = 3,
    .reset_clears_ram = true,
};
