#include "oracles/rules/movement/movement.h"

const struct rule_set *const rules_movement[] = {
    &rules_datacopy,
    &rules_api_datacopy,
    &rules_api_datacopy_block,
    &rules_unpack_a,
    &rules_api_unpack_a,
    &rules_configure,
    &rules_reconfigure,
    &rules_api_reconfigure,
    &rules_pack,
    &rules_api_pack,
    &rules_semaphore,
    &rules_t6_semaphore,
    &rules_dest_width,
    &rules_api_circular_buffer,
    &rules_dest_copy,
    &rules_debug_read,
    NULL,
};

const struct site_excuse excuses_movement[] = {
    {ON_TT1XX, "is_unpacker_A_configured_correctly", "expected_num_faces",
     "only ProgramByFace compiles it, and the library never asks this checker for that"},
    {0},
};
