/* Ops that are here for the sequences' sake: they reach the functions that write config or wait for a bank, and that no
 * other op calls. */
#include "generators/ops/quasar/quasar.h"

static const struct axis rare_settings_axes[] = {
    AXIS_DEST_WIDTH,
    {"dst_sync", SYNC_MODES, TEMPLATE(BY_MATH | BY_PACK), VALUES(0)},
    {"stoch_rnd_mode", NAMES("None", "Fpu", "Pack", "All"), .scope = "ckernel::StochRndType::", TEMPLATE(BY_UNPACK)},
    {"dest_tile_offset", VALUES(0, 1)},
    {"move_back_after",
     NAMES("nothing", "srca_bank_wait", "srcb_bank_wait", "srca_bank_valid", "srcb_bank_valid", "row_broadcast")},
    {0},
};

static const struct op rare_settings = {
    .name = "rare_settings",
    .traits = OP_RECONFIGURES,
    .summary = "copy a tile with stochastic rounding, move it back to a source, and pack it from a base in Dest",
    .chips = ON_TT1XX,
    .driver = "tt1xx/rare_settings.cpp",
    .axes = rare_settings_axes,
};

static const struct op srcs =
    QUASAR_OP("srcs", "pass a tile through SrcS in slices, by the third unpacker and the second packer", "srcs.cpp", 0,
              AXES_LIB_DEST, {"format", AXIS_FORMAT, VALUES(FORMAT_Float16_b, FORMAT_Float32)}, AXES_ONE_ADDRESS);

const struct op *const ops_sequences[] = {&rare_settings, &srcs, NULL};
