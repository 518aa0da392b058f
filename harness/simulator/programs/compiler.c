/* What tt-metal's JIT finds in place of the makers' compiler. It compiles nothing: it notes how it was called, and
 * links a stub that names the build folder. The host loads that into L1, and so tells the card which kernel it means.
 */
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "harness/simulator/wire.h"
#include "harness/toolchain/toolchain.h"

#define STUB "llkfuzz.s"

static FILE *create(const char *path)
{
    FILE *file = fopen(path, "w");
    if (!file) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    return file;
}

static void finish(FILE *file)
{
    if (ferror(file) || fclose(file) != 0) {
        perror("llkfuzz: writing to the JIT's folder");
        exit(EXIT_FAILURE);
    }
}

/* Where `word` is among the arguments, or else their closing NULL. */
static char **find(char **argv, const char *word)
{
    while (*argv && strcmp(*argv, word) != 0) {
        argv++;
    }
    return argv;
}

static char *value_of(char **argv, const char *option)
{
    char **at = find(argv, option);
    return *at ? at[1] : NULL;
}

static void compile(char **argv, const char *output)
{
    finish(create(output));
    if (value_of(argv, "-MF")) {
        FILE *dependencies = create(value_of(argv, "-MF"));
        fprintf(dependencies, "%s:\n", output);
        finish(dependencies);
    }
    if (*find(argv, "-c") && !*find(argv, "c++-header")) {
        FILE *command = create(WIRE_COMMAND_FILE);
        for (char **word = argv + 1; *word; word++) {
            fwrite(*word, 1, strlen(*word) + 1, command);
        }
        finish(command);
    }
}

/* The host's loader wants a relocation, hence the jump. */
static void write_stub(void)
{
    char folder[PATH_MAX] = "";
    const char *cache = getenv("TT_METAL_CACHE");
    const bool below = getcwd(folder, sizeof folder) && cache && strncmp(folder, cache, strlen(cache)) == 0;
    FILE *stub = create(STUB);
    fputs(".section .start, \"ax\"\n.globl _start\n_start: j 1f\n1: ret\n.ascii \"" WIRE_TAG "\"\n", stub);
    for (const char *at = below ? folder + strlen(cache) : ""; *at; at++) {
        fprintf(stub, ".byte %d\n", *at);
    }
    fputs(".byte 0\n.balign 4, 0\n", stub);
    finish(stub);
}

/* Keeps only the arguments that say where the code goes. */
static int link_stub(int argc, char **argv, char *output)
{
    char *const head[] = {TOOLCHAIN_COMPILER, "-march=rv32im", "-mabi=ilp32", "-nostdlib", STUB, "-o", output};
    char **words = calloc(COUNT_OF(head) + (size_t)argc, sizeof *words);
    if (words) {
        memcpy(words, head, sizeof head);
        for (char **word = argv + 1, **next = words + COUNT_OF(head); *word; word++) {
            if (strncmp(*word, "-T", 2) == 0 || strncmp(*word, "-L", 2) == 0 || strncmp(*word, "-Wl,", 4) == 0) {
                *next++ = *word;
            }
        }
        write_stub();
        execvp(words[0], words);
    }
    perror(TOOLCHAIN_COMPILER);
    free(words);
    return EXIT_FAILURE;
}

int main(int argc, char **argv)
{
    char *output = value_of(argv, "-o");
    if (!output) {
        puts("llkfuzz-jit: the stand-in compiler of `llkfuzz run -- COMMAND`");
        return *find(argv, "--version") ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    if (!*find(argv, "-c") && !*find(argv, "c++-header")) {
        return link_stub(argc, argv, output);
    }
    compile(argv, output);
    return EXIT_SUCCESS;
}
