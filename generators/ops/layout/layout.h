/* layout.h: the descriptions of this folder, for its index, and the axes that several of them have. Static tables. */
#ifndef LLKFUZZ_GENERATORS_OPS_LAYOUT_LAYOUT_H
#define LLKFUZZ_GENERATORS_OPS_LAYOUT_LAYOUT_H

#include "generators/ops/tt1xx_axes.h"

extern const struct op op_tilize, op_api_tilize, op_tilize_a_b, op_api_tilize_a_b, op_fast_tilize, op_api_fast_tilize;
extern const struct op op_unpack_untilize, op_api_unpack_untilize, op_pack_untilize, op_api_pack_untilize;
extern const struct op op_pack_rows, op_api_pack_rows;

/* clang-format off */

/* For llk_api ops that the sync mode does not reach: a second mode would cost two more images. */
#define AXIS_API_HALF_SYNC {"dst_sync", SYNC_MODES, MACRO(BY_MATH | BY_PACK), VALUES(0)}
#define AXES_FORMATS AXES_UNPACK_FORMATS(""), AXES_PACK_FORMATS
#define AXES_UNPACKER_CONFIGURED_FORMATS {"configured_src_format", AXIS_FORMAT}, {"configured_dst_format", AXIS_FORMAT}
/* For an operand that only feeds the op under test. */
#define AXIS_PLAIN_ADDRESS(name, plain) {name, AXIS_ADDRESS, VALUES(plain)}

/* clang-format on */

#endif
