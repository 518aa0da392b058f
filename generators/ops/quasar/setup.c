/* What the pipelines rest on: buffer descriptors, mailboxes, semaphores and the counters of dataflow buffers. */
#include "generators/ops/quasar/quasar.h"

/* clang-format off */

const struct op op_qsr_descriptor = QUASAR_OP(
    "descriptor", "build a buffer descriptor and write it to the table", "descriptor.cpp",
    BY_UNPACK | BY_PACK | BY_SFPU,
    AXES_ANY_TILE, {"format", AXIS_FORMAT}, {"address", ADDRESSES(0x200000)},
    {"unpack_id", VALUES(0, 15, 32, 128)}, {"pack_id", VALUES(16, 23, 32)}, {"sfpu_id", VALUES(24, 31, 32)});

const struct op op_qsr_descriptor_dims = QUASAR_OP(
    "descriptor_dims", "check the dimensions of a buffer descriptor that is filled in by hand", "descriptor_dims.cpp",
    BY_UNPACK,
    {"access_mode", NAMES("Continuous", "Strided"), TEMPLATE(BY_UNPACK), .scope = "ckernel::trisc::L1AccessMode::"},
    {"x_dim", VALUES(16, 0, 8, 15, 17, 32)}, {"y_dim", FACE_ROWS}, {"z_dim", VALUES(1, 4, 0, 2, 3, 5, 8)});

const struct op op_qsr_descriptor_alloc = QUASAR_OP(
    "descriptor_alloc", "allocate ids of buffer descriptors, and program an engine's current one",
    "descriptor_alloc.cpp", BY_UNPACK,
    {"engine", NAMES("Unp0", "Unp1", "Pack0", "Pack1", "Unp2_Slice0", "Unp2_Slice1"), TEMPLATE(BY_UNPACK),
     .scope = "ckernel::trisc::BfdResource::"},
    {"allocations", VALUES(1, 0, 2, 16, 17, 33)}, {"other_allocations", VALUES(0, 1, 15)});

const struct op op_qsr_mailbox = QUASAR_OP(
    "mailbox", "pass a word between two threads", "mailbox.cpp", BY_PIPELINE | BY_SFPU,
    {"call", NAMES("write", "read", "not_empty")}, {"caller", NAMES("unpack", "math", "pack", "sfpu")},
    {"peer", VALUES(1, 0, 2, 3, 4)});

const struct op op_qsr_semaphore = QUASAR_OP(
    "semaphore", "seed a semaphore, post it and take it back", "semaphore.cpp", BY_UNPACK,
    {"index", VALUES(0, 1, 2, 3, 4, 5, 6, 7, 8)}, {"max", VALUES(1, 2, 15, 16)});

#define TRANSFERS NAMES("real", "dummy", "none")
#define TILE_COUNTS VALUES(1, 2, 4)

const struct op op_qsr_api_dataflow_buffer = QUASAR_OP(
    "api.dataflow_buffer", "reserve, push, wait for and pop the tiles of a dataflow buffer",
    "api/dataflow_buffer.cpp", 0,
    {"is_fp32_dest_acc_en", AXIS_FLAG, VALUES(false), MACRO(BY_PIPELINE)}, AXES_FULL_TILE, AXES_ONE_ADDRESS,
    {"unpack_src_format", AXIS_FORMAT, VALUES(FORMAT_Float16_b)},
    {"unpack_dst_format", AXIS_FORMAT, VALUES(FORMAT_Float16_b)},
    {"pack_src_format", AXIS_FORMAT, VALUES(FORMAT_Float16_b)},
    {"pack_dst_format", AXIS_FORMAT, VALUES(FORMAT_Float16_b)},
    {"pack_transfer", TRANSFERS}, {"unpack_transfer", TRANSFERS}, {"block_size", TILE_COUNTS},
    {"reserved_tiles", TILE_COUNTS}, {"pushed_tiles", TILE_COUNTS}, {"waited_tiles", TILE_COUNTS},
    {"popped_tiles", TILE_COUNTS});
