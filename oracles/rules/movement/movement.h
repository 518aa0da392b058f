/* movement.h: the rule sets of this folder, for its index, and the uses that they share. Static tables. */
#ifndef LLKFUZZ_ORACLES_RULES_MOVEMENT_MOVEMENT_H
#define LLKFUZZ_ORACLES_RULES_MOVEMENT_MOVEMENT_H

#include "oracles/rules/shared.h"

extern const struct rule_set rules_datacopy, rules_api_datacopy, rules_api_datacopy_block;
extern const struct rule_set rules_unpack_a, rules_api_unpack_a;
extern const struct rule_set rules_configure, rules_reconfigure, rules_api_reconfigure;
extern const struct rule_set rules_pack, rules_api_pack;
extern const struct rule_set rules_semaphore, rules_t6_semaphore, rules_dest_width, rules_api_circular_buffer;
extern const struct rule_set rules_dest_copy, rules_debug_read;

/* clang-format off */

/* The formats of a plain copy, which sends 32-bit datums straight to Dest. */
#define USES_PLAIN_COPY USES_UNPACK_FORMATS("", SWEPT), USE_UNPACK_TARGET("", "=1", SWEPT), USES_PACK_FORMATS("", SWEPT)

/* What a reconfiguration asks of the format that AXES_CONFIGURED_FOR gives. */
#define USES_CONFIGURED_WIDTH \
    {&rule_integer_mode, {"configured_dst_format", DEST_WIDTH}, SWEPT}, \
    {&rule_wide_datums, {"configured_dst_format", DEST_WIDTH}, SWEPT}

/* clang-format on */

#endif
