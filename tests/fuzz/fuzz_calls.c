#include "generators/calls/form.h"
#include "generators/calls/traits.h"
#include "harness/calls/call_file.h"
#include "tests/fuzz/input.h"

static void draw_each(const struct descriptions *descriptions, const uint8_t *bytes, size_t size, struct arena *arena)
{
    static const struct signature signature = {"ttnn.any", .dtypes = {VALUE_LIST}, .layouts = {VALUE_LIST}};
    struct call_form *forms = NULL;
    call_forms_add(descriptions, &signature, true, arena, &forms);
    for (size_t i = 0; i < arrlenu(forms); i++) {
        struct draws draws = {bytes, size};
        struct error error = {0};
        struct value call;
        input_check_outcome(call_form_draw(&forms[i], descriptions, CHIP_WORMHOLE, &draws, arena, &call, &error),
                            &error);
        arrfree(draws.made);
    }
    arrfree(forms);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const char *path = input_as_file(bytes, size);
    struct descriptions descriptions = {0};
    struct listed_call *calls = NULL;
    struct arena arena = {0};
    struct error error = {0};
    const struct node *root;
    const bool describes = descriptions_read(&descriptions, path, &error);
    input_check_outcome(describes, &error);
    if (describes) {
        draw_each(&descriptions, bytes, size, &arena);
    }
    input_check_outcome(yaml_read(path, &arena, &root, &error) && call_file_read(root, &arena, &calls, &error), &error);
    for (size_t i = 0; i < arrlenu(calls); i++) {
        const char **traits = call_traits(&calls[i].call, &arena);
        arrfree(traits);
    }
    arrfree(calls);
    descriptions_free(&descriptions);
    arena_free(&arena);
    return 0;
}
