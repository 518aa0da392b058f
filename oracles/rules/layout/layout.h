/* layout.h: the rule sets of this folder, for its index, and the rules and uses that several of its files need. Static
 * tables. */
#ifndef LLKFUZZ_ORACLES_RULES_LAYOUT_LAYOUT_H
#define LLKFUZZ_ORACLES_RULES_LAYOUT_LAYOUT_H

#include "oracles/rules/shared.h"

extern const struct rule_set rules_tilize, rules_api_tilize, rules_tilize_a_b, rules_api_tilize_a_b;
extern const struct rule_set rules_fast_tilize, rules_api_fast_tilize;
extern const struct rule_set rules_unpack_untilize, rules_api_unpack_untilize;
extern const struct rule_set rules_pack_untilize, rules_api_pack_untilize;
extern const struct rule_set rules_pack_rows, rules_api_pack_rows;

enum { L1_WORD_BITS = 128 };

extern const struct rule rule_row_has_tiles; /* tiles */

/* 0 for a value that is no format. */
static inline uint32_t datum_bits(uint32_t format)
{
    return format < FORMAT_COUNT ? formats[format].bits : 0;
}

/* clang-format off */

/* The formats of an op that leaves them to another. `to_dest` says whether 32-bit datums go straight to Dest. */
#define USES_PLAIN_FORMATS(to_dest) \
    USES_UNPACK_FORMATS("", SWEPT), USE_UNPACK_TARGET("", to_dest, SWEPT), USES_PACK_FORMATS("", SWEPT)

/* What an unpacker was configured for; `suffix` is that of the configured axes only. */
#define USES_UNPACKER_CONFIGURED_SOURCE(suffix, ...) \
    {&rule_unpack_pair, {CONFIGURED_FORMATS(suffix)}, SWEPT}, \
    {&rule_unpack_alias, {CONFIGURED_FORMATS(suffix)}, SWEPT}, \
    {&rule_unpack_tf32, {CONFIGURED_FORMATS(suffix), DEST_WIDTH}, SWEPT}, \
    {&rule_same_format, {"configured_src_format" suffix, "unpack_src_format"}, __VA_ARGS__}
#define USES_UNPACKER_CONFIGURED_FORMATS(suffix, ...) \
    USES_UNPACKER_CONFIGURED_SOURCE(suffix, __VA_ARGS__), \
    {&rule_same_register_format, \
     {"configured_dst_format" suffix, "unpack_dst_format", "unpack_src_format"}, __VA_ARGS__}

/* clang-format on */

#endif
