/* What the pipelines rest on: buffer descriptors, mailboxes, semaphores and the counters of dataflow buffers. */
#include "oracles/rules/quasar/quasar.h"

#define IN_COMMON "tt_llk_quasar/common/inc/"

enum { DESCRIPTORS = 32, SEMAPHORES = 8, SEMAPHORE_MAX = 15 };
enum { ENGINE_UNP1 = 1 };
enum { TRANSFER_NONE = 2 };

INVALID_UNLESS(descriptor_id, 30, A, "The table has 32 buffer descriptors, and an instruction names one in 5 bits.",
               IN_COMMON "cfg_defines.h; tt_llk_quasar/instructions/assembly.yaml")
{
    return in[0] < DESCRIPTORS ? NULL : "an id past the table";
}

/* Inputs: y, z. */
INVALID_UNLESS(descriptor_depth, 31, C, "A buffer descriptor describes one face, or four faces of 16 rows.",
               "https://github.com/tenstorrent/tt-llk/issues/1424")
{
    if (in[1] != 1 && in[1] != 4) {
        return "neither one face nor four";
    }
    return in[1] == 4 && is_face_rows(in[0]) && in[0] < FACE_SIDE ? "four short faces" : NULL;
}

/* Inputs: strided, y. */
INVALID_UNLESS(descriptor_stride, 32, C,
               "For strided access a descriptor describes one row, since those instructions count rows as tiles.",
               IN_LIB "llk_unpack_reduce_col_tilizeA_strided.h, llk_pack_untilize.h")
{
    return in[0] && is_face_rows(in[1]) && in[1] != 1 ? "strided access to more than one row" : NULL;
}

INVALID_UNLESS(allocated, 33, C, "An engine has been given a descriptor's id before that id is asked for.",
               IN_COMMON "llk_bfd_alloc.h")
{
    return in[0] ? NULL : "no id allocated";
}

INVALID_UNLESS(engine_owner, 34, C,
               "The unpack thread allocates descriptors only for unpackers 0 and 1. Other threads own the other "
               "engines, and their parts of the table.",
               IN_COMMON "llk_bfd_alloc.h")
{
    return in[0] <= ENGINE_UNP1 ? NULL : "another thread's engine";
}

/* Inputs: peer, caller, call, and the caller and the call that the use is for. */
INVALID_UNLESS(mailbox_peer, 35, C,
               "A mailbox call names one of the other three threads. A thread that named itself has faulted in "
               "Tenstorrent's runs.",
               IN_COMMON "ckernel.h")
{
    if (in[1] != in[3] || in[2] != in[4]) {
        return NULL;
    }
    if (in[0] >= THREAD_COUNT) {
        return "no thread's mailbox";
    }
    return in[0] == in[1] ? "the caller's own mailbox" : NULL;
}

/* Inputs: index, maximum. */
INVALID_UNLESS(semaphore_fields, 36, A,
               "A semaphore's index is under 8 and its maximum under 16. More spills into the bank and the opcode.",
               "tt_llk_quasar/instructions/assembly.yaml: SEMINIT")
{
    if (in[0] >= SEMAPHORES) {
        return "an index past the semaphores";
    }
    return in[1] > SEMAPHORE_MAX ? "a maximum of more than 4 bits" : NULL;
}

INVALID_UNLESS(transfer, 37, C,
               "Between a wait on a dataflow buffer and its pop or push lies an unpack or pack of that buffer. Without "
               "one, the wait may not hold the pop or push back.",
               IN_COMMON "llk_tdma_guard.h: erratum TEN-4746")
{
    return in[0] == TRANSFER_NONE ? "no transfer since the wait" : NULL;
}

/* Inputs: tiles, block size. */
INVALID_UNLESS(whole_block, 38, C, "On a dataflow buffer of blocks, each call covers exactly one block.",
               "hw/inc/internal/tt-2xx/dataflow_buffer/dataflow_buffer_interface.h")
{
    return in[1] > 1 && in[0] != in[1] ? "more or less than a block" : NULL;
}

/* Inputs: a count, the count before it, block size. */
UNSPECIFIED_UNLESS(balanced_counts, 39, C,
                   "A dataflow buffer's tiles are reserved, pushed, waited for and popped in counts that do not grow. "
                   "A larger one may rest on calls that came earlier.",
                   "hw/ckernels/quasar/metal/llk_io/")
{
    return in[2] <= 1 && in[0] > in[1] ? "more tiles than the call before" : NULL;
}

/* clang-format off */

#define BY_OWNERS(function) .receiving_functions = {function, NULL, function, function}
#define USE_ID(axis, thread) {&qsr_descriptor_id, {axis}, .receiving_functions = {[thread] = "_configure_buf_desc_table_"}}

const struct rule_set qsr_rules_descriptor = QUASAR_SET("descriptor",
    QSR_LEGAL_TILE("", BY_OWNERS("construct_buf_desc")),
    {&qsr_face_width, {"face_c_dim"}, BY_OWNERS("construct_buf_desc")},
    {&qsr_l1_format, {"format"}, BY_OWNERS("construct_buf_desc")},
    {&qsr_scaled_tile, {"format", SHAPE("")}, BY_OWNERS("construct_buf_desc")},
    USE_L1_ADDRESS("address", BY_OWNERS("construct_buf_desc")),
    USE_ID("unpack_id", THREAD_UNPACK), USE_ID("pack_id", THREAD_PACK), USE_ID("sfpu_id", THREAD_SFPU));

const struct rule_set qsr_rules_descriptor_dims = QUASAR_SET("descriptor_dims",
    {&qsr_face_width, {"x_dim"}, ON_UNPACK("validate_buffer_desc")},
    {&rule_face_rows, {"y_dim"}, ON_UNPACK("validate_buffer_desc")},
    {&qsr_descriptor_depth, {"y_dim", "z_dim"}, ON_UNPACK("validate_buffer_desc")},
    {&qsr_descriptor_stride, {"access_mode", "y_dim"}, ON_UNPACK("validate_buffer_desc")});

const struct rule_set qsr_rules_descriptor_alloc = QUASAR_SET("descriptor_alloc",
    {&qsr_allocated, {"allocations"}, ON_UNPACK("bfd_current")},
    {&qsr_engine_owner, {"engine"}, ON_UNPACK("bfd_alloc")});

#define USE_CALL(thread, call, function) \
    {&qsr_mailbox_peer, {"peer", "caller", "call", "=" #thread, "=" #call}, .receiving_functions = {[thread] = (function)}}
#define USES_CALLER(thread) \
    USE_CALL(thread, 0, "mailbox_write"), USE_CALL(thread, 1, "mailbox_read"), USE_CALL(thread, 2, "mailbox_not_empty")

const struct rule_set qsr_rules_mailbox = QUASAR_SET("mailbox",
    USES_CALLER(0), USES_CALLER(1), USES_CALLER(2), USES_CALLER(3));

const struct rule_set qsr_rules_semaphore = QUASAR_SET("semaphore",
    {&qsr_semaphore_fields, {"index", "max"}, ON_UNPACK("_llk_sync_init_")});

const struct rule_set qsr_rules_api_dataflow_buffer = QUASAR_SET("api.dataflow_buffer",
    QSR_PLAIN_TILE(""), QSR_ONE_OPERAND("=0"),
    {&qsr_transfer, {"pack_transfer"}, ON_PACK("llk_push_tiles")},
    {&qsr_transfer, {"unpack_transfer"}, ON_UNPACK("llk_pop_tiles")},
    {&qsr_whole_block, {"reserved_tiles", "block_size"}, ON_PACK("llk_wait_for_free_tiles")},
    {&qsr_whole_block, {"pushed_tiles", "block_size"}, ON_PACK("llk_push_tiles")},
    {&qsr_whole_block, {"waited_tiles", "block_size"}, ON_UNPACK("llk_wait_tiles")},
    {&qsr_whole_block, {"popped_tiles", "block_size"}, ON_UNPACK("llk_pop_tiles")},
    {&qsr_balanced_counts, {"pushed_tiles", "reserved_tiles", "block_size"}, ON_PACK("llk_push_tiles")},
    {&qsr_balanced_counts, {"waited_tiles", "pushed_tiles", "block_size"}, .unseen = true},
    {&qsr_balanced_counts, {"popped_tiles", "waited_tiles", "block_size"}, ON_UNPACK("llk_pop_tiles")});
