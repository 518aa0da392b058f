/* What the suite's staging copy has in place of SFPI's programs. It is riscv-tt-elf-g++ or riscv-tt-elf-objcopy by the
 * name that it is called by. */
#include <stdio.h>
#include <string.h>

#include "base/files.h"
#include "base/path.h"
#include "harness/debug/binary.h"
#include "harness/suite/elf_build.h"

enum { INPUT_BYTES_MAX = 1 << 20 };

static bool compile(const char *const *words, struct error *error)
{
    struct arena arena = {0};
    struct text input = {0}, messages = {0};
    struct tree *tree = tree_open(&(struct tree_request){getenv(ELF_BUILD_TREE_VARIABLE)}, error);
    struct compiler *compiler = tree ? compiler_new(tree, NULL, error) : NULL;
    for (const char *const *word = words; *word; word++) {
        char bytes[BUFSIZ];
        for (size_t size; strcmp(*word, "-") == 0 && input.size < INPUT_BYTES_MAX &&
                          (size = fread(bytes, 1, sizeof bytes, stdin)) > 0;) {
            text_add_bytes(&input, bytes, size);
        }
    }
    const struct elf_request request = {tree, getenv(ELF_BUILD_STAGE_VARIABLE), path_real(&arena, "."), words,
                                        text_string(&input)};
    const bool ok = compiler && elf_build(compiler, &request, &messages, error);
    fputs(text_string(&messages), stderr);
    text_free(&messages);
    text_free(&input);
    compiler_free(compiler);
    tree_free(tree);
    arena_free(&arena);
    return ok;
}

/* objcopy -O binary -j SECTION FROM TO. A section that is not there gives an empty file. */
static bool copy_section(int count, const char *const *words, struct error *error)
{
    if (count != 6 || strcmp(words[1], "binary") != 0 || strcmp(words[2], "-j") != 0) {
        return error_fail(error, "objcopy", NULL, "only one section can be copied, as binary");
    }
    struct binary *binary = binary_open_loaded(words[4], "/", error);
    const void *bytes = "";
    size_t size = 0;
    if (binary) {
        binary_section(binary, words[3], &bytes, &size);
    }
    const bool ok = binary && file_write(words[5], bytes, size, error);
    binary_free(binary);
    return ok;
}

int main(int argc, char **argv)
{
    const char *const *words = (const char *const *)argv + 1;
    struct error error = {.cause = "this is for `llkfuzz suite` to run"};
    if (getenv(ELF_BUILD_TREE_VARIABLE) && getenv(ELF_BUILD_STAGE_VARIABLE) &&
        (text_ends_with(argv[0], "objcopy") ? copy_section(argc - 1, words, &error) : compile(words, &error))) {
        return EXIT_SUCCESS;
    }
    fprintf(stderr, "llkfuzz: %s%s%s%s%s\n", error.place, *error.place ? ": " : "", error.cause,
            *error.remedy ? "; " : "", error.remedy);
    return EXIT_FAILURE;
}
