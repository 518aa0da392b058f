#include "harness/simulator/mailboxes.h"

#include "harness/debug/binary.h"
#include "harness/toolchain/diagnostics.h"

#define GUEST "llkfuzz/harness/guest/"

enum { SEMAPHORES_MAX = 16 };

static bool read_numbers(struct mailboxes *layout, const char *elf, const struct tree *tree, struct error *error)
{
    struct binary *binary = binary_open(elf, tree_root(tree), error);
    uint32_t size;
#define AS_LOOKUP(name) binary_symbol(binary, #name, &layout->name, &size);
    if (binary) {
        MAILBOX_NUMBERS(AS_LOOKUP)
        binary_free(binary);
    }
    return binary != NULL;
}

bool mailboxes_read(struct mailboxes *layout, const struct session *session, enum chip chip, struct error *error)
{
    struct arena arena = {0};
    struct compile_job job = {.source = GUEST "mailboxes.cpp"};
    struct compile_result result;
    compile_job_for_chip(&job, session->tree, chip, ASSERTS_OFF, &arena);
    COMPILE_ADD(job.flags, "-DCOMPILE_FOR_BRISC");
    bool ok = compiler_run(builder_compiler(session->builder), &job, &arena, &result, error);
    if (ok && !result.output) {
        struct diagnostic *errors = diagnostics_parse(result.messages, &arena);
        ok = error_fail(error, tree_root(session->tree), "docs/ttnn.md lists the releases that work",
                        "this ttnn (release %s) is not supported: its mailboxes are not as expected: %s",
                        tree_release(session->tree), errors[0].words);
        diagnostics_free(errors);
    }
    ok = ok && read_numbers(layout, result.output, session->tree, error);
    compile_job_free(&job);
    arena_free(&arena);
    return ok;
}

static uint32_t field(struct storage *memory, uint32_t worker, uint32_t address, uint32_t size)
{
    uint32_t value = 0;
    storage_read(memory, (struct noc_span){worker, address, size}, &value);
    return value;
}

bool mailboxes_decode(const struct mailboxes *layout, const struct noc_grid *grid, struct storage *memory,
                      struct journal_core *core, uint32_t *text)
{
    const uint32_t worker = core->worker, slot = 4 * core->processor;
    const uint32_t base = field(memory, worker, layout->config_base, 4);
    core->args = base + field(memory, worker, layout->args_offsets + slot, 2);
    core->common_args = base + field(memory, worker, layout->args_offsets + slot + 2, 2);
    core->semaphores = base + field(memory, worker, layout->semaphore_offset, 2);
    core->cbs = base + field(memory, worker, layout->cb_offset, 2);
    /* The host puts the circular buffers straight after the semaphores. */
    const uint32_t room = core->cbs > core->semaphores ? (core->cbs - core->semaphores) / NOC_L1_ALIGNMENT : 0;
    core->semaphore_count = room < SEMAPHORES_MAX ? room : SEMAPHORES_MAX;
    for (uint32_t half = 0; half < COUNT_OF(core->cb_mask); half++) {
        core->cb_mask[half] =
            4 * half < layout->cb_mask_bytes ? field(memory, worker, layout->cb_mask + 4 * half, 4) : 0;
    }
    core->dynamic_noc = field(memory, worker, layout->noc_mode, 1) != 0;
    core->has_remote_cbs = field(memory, worker, layout->first_remote_cb, 1) < grid->cb_count;
    *text = base + field(memory, worker, layout->text_offsets + slot, 4);
    /* The firmware starts all three compute threads on the first one's bit. */
    const uint32_t bit = processor_computes(core->processor) ? PROCESSOR_UNPACK : core->processor;
    return field(memory, worker, layout->enables, 4) >> bit & 1;
}
