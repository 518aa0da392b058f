#include "harness/ops/chip_context.h"

#include "base/data.h"

bool chip_context_open(struct chip_context *chip_context, struct session *session, enum chip chip, struct error *error)
{
    *chip_context = (struct chip_context){0};
    const bool ok = session_facts(session, chip, 1u << CHECK_ASSERTS, &chip_context->facts, error);
    if (!ok || !chip_context->facts.l1_end) {
        return ok;
    }
    chip_context->usable = sites_scan(session->tree, chip, &chip_context->sites, error);
    return chip_context->usable;
}

void chip_context_close(struct chip_context *chip_context)
{
    if (chip_context->usable) {
        sites_free(&chip_context->sites);
    }
}

const char *chip_context_must_pass_path(const struct op_runner *op_runner, struct arena *arena)
{
    const char *folder = op_runner->session->options.must_pass;
    return arena_format(arena, "%s%s/%s/%s.yaml", folder ? folder : data_folder(), folder ? "" : "/corpora/must-pass",
                        chip_name(op_runner->space.chip.chip), op_runner->space.op->name);
}

bool chip_context_read_must_pass(const struct op_runner *op_runner, struct arena *arena, struct must_pass *list,
                                 struct error *error)
{
    return must_pass_read(chip_context_must_pass_path(op_runner, arena), &op_runner->validity,
                          tree_release(op_runner->session->tree), arena, list, error);
}
