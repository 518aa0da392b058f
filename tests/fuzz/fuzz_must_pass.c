#include "generators/catalog.h"
#include "oracles/must_pass.h"
#include "tests/fuzz/input.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static struct space space;
    static struct validity validity;
    static struct must_pass list;
    struct arena arena = {0};
    struct error error = {0};
    if (!space.op) {
        space_init(&space, catalog_find("datacopy", CHIP_WORMHOLE), &(struct chip_facts){CHIP_WORMHOLE});
        validity_init(&validity, &space, "unknown");
    }
    input_check_outcome(must_pass_read(input_as_file(bytes, size), &validity, "unknown", &arena, &list, &error),
                        &error);
    arena_free(&arena);
    return 0;
}
