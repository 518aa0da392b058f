/* Semaphores, mailboxes, the pointers of circular buffers, and a core's window on Dest. */
#include "oracles/rules/movement/movement.h"

enum { SEMAPHORE_COUNT = 8, SEMAPHORE_VALUE_MAX = 15 };

static const char *check_semaphore_index(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] >= SEMAPHORE_COUNT ? "a semaphore past the eighth" : NULL;
}

static const struct rule rule_semaphore_index = {
    .id = "V-SEM-1",
    .grade = GRADE_A,
    .statement = "There are eight semaphores.",
    .source = "ISA SyncUnit.md",
    .check = check_semaphore_index,
};

static const char *check_semaphore_overflow(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] > SEMAPHORE_VALUE_MAX ? "a post to a full semaphore" : NULL;
}

static const struct rule rule_semaphore_overflow = {
    .id = "V-SEM-2",
    .grade = GRADE_A,
    .statement = "A semaphore is not posted at 15. Its value has four bits, so the post would be lost.",
    .source = "ISA SyncUnit.md",
    .check = check_semaphore_overflow,
};

static const char *check_semaphore_underflow(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[2] < SEMAPHORE_COUNT && inputs[1] > inputs[0] ? "a get from an empty semaphore" : NULL;
}

static const struct rule rule_semaphore_underflow = {
    .id = "V-SEM-3",
    .grade = GRADE_A,
    .statement = "A semaphore is not taken at 0. That does not wait, and changes nothing.",
    .source = "ISA SyncUnit.md",
    .check = check_semaphore_underflow,
};

static const struct rule_use semaphore_uses[] = {
    {&rule_semaphore_index, {"index"}, PACKER("semaphore_post")},
    {&rule_semaphore_overflow, {"posts"}, PACKER("semaphore_post")},
    {&rule_semaphore_underflow, {"posts", "gets", "index"}, PACKER("semaphore_get")},
    {0},
};

const struct rule_set rules_semaphore = {"semaphore", ON_TT1XX, semaphore_uses};

static const struct rule_use t6_semaphore_uses[] = {
    {&rule_semaphore_index, {"index"}, PACKER("t6_semaphore_post")},
    {0},
};

const struct rule_set rules_t6_semaphore = {"t6_semaphore", ON_TT1XX, t6_semaphore_uses};

static const char *check_empty_mailbox(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] ? "an unread message ahead of the handshake" : NULL;
}

static const struct rule rule_empty_mailbox = {
    .id = "V-SYNC-1",
    .grade = GRADE_A,
    .statement = "A thread has read its mailbox empty before a handshake. A mailbox is a queue, so an older message "
                 "would pass for the other thread's signal.",
    .source = "ISA BabyRISCV/Mailboxes.md",
    .check = check_empty_mailbox,
};

#define HANDSHAKE "_llk_set_fp32_dest_acc_"

static const struct rule_use dest_width_uses[] = {
    {&rule_empty_mailbox, {"unread_by_unpack"}, UNPACKER(HANDSHAKE), .since = "0.80.0"},
    {&rule_empty_mailbox, {"unread_from_unpack"}, MATH(HANDSHAKE), .since = "0.80.0"},
    {&rule_empty_mailbox, {"unread_from_pack"}, MATH(HANDSHAKE), .since = "0.80.0"},
    {&rule_empty_mailbox, {"unread_by_pack"}, PACKER(HANDSHAKE), .since = "0.80.0"},
    USE_DEST_INDEX("=1", .swept_by = "api.datacopy"),
    {0},
};

const struct rule_set rules_dest_width = {"dest_width", ON_TT1XX, dest_width_uses};

static const char *check_cb_step(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    uint32_t pages = inputs[0];
    bool passes = inputs[1] > pages || (uint64_t)(inputs[1] == pages ? 0 : inputs[1]) + inputs[2] > pages;
    return passes ? "a step past the end of the circular buffer" : NULL;
}

static const struct rule rule_cb_step = {
    .id = "V-CB-2",
    .is_about_room = true,
    .grade = GRADE_A,
    .statement = "A pop or a push stops at the end of its circular buffer. The pointer wraps only from exactly there, "
                 "since the pages that it passes must lie together.",
    .source = "hw/inc/api/compute/cb_api.h; arithmetic on hw/inc/internal/circular_buffer_interface.h",
    .check = check_cb_step,
};

static const char *check_cb_index(const struct chip_facts *chip, const uint32_t *inputs)
{
    uint32_t pages = inputs[0];
    if (check_cb_step(chip, inputs)) {
        return NULL;
    }
    uint64_t pointer = pages ? ((uint64_t)inputs[1] + inputs[2]) % pages : 0;
    return pointer + inputs[3] >= pages ? "a tile index past the circular buffer" : NULL;
}

static const struct rule rule_cb_index = {
    .id = "V-CB-3",
    .is_about_room = true,
    .grade = GRADE_A,
    .statement = "After pops or pushes, an indexed tile lies between the buffer's pointer and its end.",
    .source = "hw/inc/api/compute/pack.h: pack_tile; arithmetic on hw/inc/internal/circular_buffer_interface.h",
    .check = check_cb_index,
};

#define POPS "pages", "first_pop", "second_pop"
#define PUSHES "output_pages", "first_push", "second_push"

static const struct rule_use api_circular_buffer_uses[] = {
    {&rule_cb_step, {POPS}, UNPACKER("llk_pop_tiles")},
    {&rule_cb_index, {POPS, "tile_index"}, UNPACKER("llk_unpack_A")},
    {&rule_cb_step, {PUSHES}, PACKER("llk_push_tiles")},
    {&rule_cb_index, {PUSHES, "output_tile_index"}, PACKER("llk_pack")},
    {0},
};

const struct rule_set rules_api_circular_buffer = {"api.circular_buffer", ON_TT1XX, api_circular_buffer_uses};

static const char *check_dest_window(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    uint32_t format = inputs[0];
    bool plain = format == FORMAT_Float32 || format == FORMAT_Float16 || format == FORMAT_Float16_b;
    return plain || is_format_of(format, FAMILY_INTEGER) ? NULL : "a format that Dest does not hold";
}

static const struct rule rule_dest_window = {
    .id = "V-DEST-2",
    .grade = GRADE_B,
    .statement =
        "A core reaches Dest as Float32, a 16-bit float or an integer. Its window has no setting for other formats.",
    .source = "tt-llk/tests/python_tests/test_dest_copy.py",
    .check = check_dest_window,
};

static const struct rule_use dest_copy_uses[] = {{&rule_dest_window, {"format"}, MATH("dbg_copy_dest_tile")}, {0}};

const struct rule_set rules_dest_copy = {"dest_copy", ON_BLACKHOLE, dest_copy_uses};

/* Its domains hold no illegal value. */
const struct rule_set rules_debug_read = {"debug_read", ON_TT1XX, (const struct rule_use[]){{0}}};
