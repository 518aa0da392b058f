/* What each core of a Wormhole worker finds at each address (BabyRISCV/README.md). */
#include "arch/tile/devices.h"

#define L1_REGION TT1XX_L1_REGION(WORMHOLE_L1_BYTES)

static const struct region trisc[] = {
    TT1XX_TRISC_REGIONS(WORMHOLE_CONFIG_WORDS),
    L1_REGION,
    TT1XX_NOC_REGIONS,
    TT1XX_MAILBOX_REGIONS,
    {0xFFEF05E0, 3 * 16 * WORMHOLE_THREAD_CONFIG_WORDS, &thread_config_device},
    TT1XX_CONTROL_REGIONS,
    TT1XX_TRISC_REST,
};

static const struct region brisc[] = {
    L1_REGION, TT1XX_NOC_REGIONS, TT1XX_CONTROL_REGIONS, TT1XX_BRISC_REGIONS(WORMHOLE_CONFIG_WORDS), TT1XX_REST,
};

static const struct region ncrisc[] = {L1_REGION, TT1XX_NOC_REGIONS, TT1XX_CONTROL_REGIONS, TT1XX_REST};

static const struct region registers[] = {TT1XX_STREAM_REGION, TT1XX_CONTROL_REGIONS, TT1XX_REST};

const struct tile_layout wormhole_tile = {
    .trisc = &(const struct address_map){trisc, .has_ttinsn = true},
    .brisc = &(const struct address_map){brisc, .has_ttinsn = true, .csr = l1_cache_csr},
    .ncrisc = &(const struct address_map){ncrisc, .csr = l1_cache_csr},
    .registers = &(const struct address_map){registers},
    .trisc_count = 3,
    .reset_pc_word = 158,
};
