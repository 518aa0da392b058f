/* movement.h: the rule sets of this folder, for its index, and the rules that they share. Static tables. */
#ifndef LLKFUZZ_ORACLES_RULES_MOVEMENT_MOVEMENT_H
#define LLKFUZZ_ORACLES_RULES_MOVEMENT_MOVEMENT_H

#include "oracles/rules/shared.h"

extern const struct rule_set rules_datacopy, rules_api_datacopy, rules_api_datacopy_block;
extern const struct rule_set rules_unpack_a, rules_api_unpack_a;
extern const struct rule_set rules_configure, rules_reconfigure, rules_api_reconfigure;
extern const struct rule_set rules_pack, rules_api_pack;
extern const struct rule_set rules_semaphore, rules_t6_semaphore, rules_dest_width, rules_api_circular_buffer;
extern const struct rule_set rules_dest_copy;

extern const struct rule rule_same_pack_source; /* two source formats, the output's L1 format */

/* clang-format off */

#define UNPACKER(function) TAKERS(function, NULL, NULL)
#define MATH(function) TAKERS(NULL, function, NULL)
#define PACKER(function) TAKERS(NULL, NULL, function)

/* The formats of a plain copy, which sends 32-bit datums straight to Dest. */
#define USES_PLAIN_COPY USES_UNPACK_FORMATS("", SWEPT), USE_UNPACK_TARGET("", "=1", SWEPT), USES_PACK_FORMATS("", SWEPT)

#define USES_PACK_CONFIGURED_FOR(...) \
    {&rule_pack_pair, {"configured_pack_src_format", "configured_pack_dst_format"}, SWEPT}, \
    {&rule_pack_alias, {"configured_pack_src_format", "configured_pack_dst_format"}, SWEPT}, \
    {&rule_same_format, {"configured_pack_dst_format", "pack_dst_format"}, __VA_ARGS__}, \
    {&rule_same_pack_source, {"configured_pack_src_format", "pack_src_format", "pack_dst_format"}, __VA_ARGS__}

/* clang-format on */

#endif
