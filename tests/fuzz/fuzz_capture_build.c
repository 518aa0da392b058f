/* The file that says how a capture's kernel is compiled. What it accepts must give the compiler nothing to obey. */
#include <string.h>

#include "harness/capture/build.h"
#include "harness/capture/selection.h"
#include "tests/fuzz/input.h"

static bool is_harmless(const struct capture_build *build)
{
    bool harmless = true;
    for (size_t i = 0; i < arrlenu(build->flags); i++) {
        const char *flag = build->flags[i];
        const bool is_file = i > 0 && strcmp(build->flags[i - 1], "-include") == 0;
        harmless &= is_file
                        ? !strpbrk(flag, "@/") && *flag != '-'
                        : strcmp(flag, "-include") == 0 || (text_starts_with(flag, "-D") && flag[2] && flag[2] != '@');
    }
    for (size_t i = 0; i < arrlenu(build->includes); i++) {
        harmless &= !strchr("@/.-=$", *build->includes[i]) && !strstr(build->includes[i], "/../");
    }
    for (size_t i = 0; i < arrlenu(build->files); i++) {
        harmless &= !strchr(build->files[i].name, '/');
    }
    return harmless;
}

/* The same document also stands for a capture's case. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct arena arena = {0};
    struct error error = {0};
    struct capture_build build = {0};
    struct selection selection = {0};
    const struct node *root;
    if (yaml_parse("build", (const char *)bytes, size, &arena, &root, &error)) {
        input_check_outcome(selection_read(&selection, root, &error), &error);
        const bool ok = capture_build_parse(&build, root, &arena, &error);
        input_check_outcome(ok, &error);
        if (ok && !is_harmless(&build)) {
            abort();
        }
    }
    arrfree(selection.ranges);
    capture_build_free(&build);
    arena_free(&arena);
    return 0;
}
