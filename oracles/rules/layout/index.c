#include "oracles/rules/layout/layout.h"

const struct rule_set *const rules_layout[] = {
    &rules_tilize,
    &rules_api_tilize,
    &rules_tilize_a_b,
    &rules_api_tilize_a_b,
    &rules_fast_tilize,
    &rules_api_fast_tilize,
    &rules_unpack_untilize,
    &rules_api_unpack_untilize,
    &rules_pack_untilize,
    &rules_api_pack_untilize,
    &rules_pack_rows,
    &rules_api_pack_rows,
    NULL,
};

const struct site_excuse excuses_layout[] = {{0}};
