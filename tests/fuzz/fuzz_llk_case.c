#include "generators/llk_case.h"
#include "oracles/validity.h"
#include "tests/fuzz/input.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static struct space space;
    static struct validity validity;
    struct arena arena = {0};
    struct error error = {0};
    struct llk_case read;
    const struct node *root;
    bool ok =
        yaml_parse("case", (const char *)bytes, size, &arena, &root, &error) && llk_case_read(root, &read, &error);
    for (size_t i = 0; ok && i < node_length(read.ops); i++) {
        enum chip chip = read.chips ? (enum chip)__builtin_ctz(read.chips) : CHIP_WORMHOLE;
        struct config *configs = NULL;
        const struct op *op;
        axis_set given;
        ok = llk_case_op(node_at(read.ops, i), chip, &op, &error);
        if (ok) {
            space_init(&space, op, &(struct chip_facts){chip, 0x10000, 0x100000});
            validity_init(&validity, &space, "unknown");
            ok = llk_case_expand(&space, node_at(read.ops, i), &given, &configs, &error);
        }
        /* The rules must cope with any values. */
        if (configs) {
            validity_judge(&validity, &arrlast(configs));
        }
        arrfree(configs);
    }
    input_check_outcome(ok, &error);
    arena_free(&arena);
    return 0;
}
