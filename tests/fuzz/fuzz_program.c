#include "generators/program/program_case.h"
#include "tests/fuzz/input.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const struct chip_facts facts = {size % 2 ? CHIP_WORMHOLE : CHIP_BLACKHOLE, 0x10000, 0x160000};
    struct arena arena = {0};
    struct error error = {0};
    struct program_case source;
    struct program program = {0};
    struct text text = {0};
    const struct node *root;
    const bool ok = yaml_parse("case", (const char *)bytes, size, &arena, &root, &error) &&
                    program_case_read(&source, root, &arena, &error) &&
                    program_case_expand(&source, source.combination_count - 1, &facts, &program, &error);
    if (ok) {
        program_case_write(&source, 0, facts.chip, 2, &text);
    }
    input_check_outcome(ok, &error);
    text_free(&text);
    arena_free(&program.arena);
    arena_free(&arena);
    return 0;
}
