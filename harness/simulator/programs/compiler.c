/* What tt-metal's JIT finds in place of Tenstorrent's compiler. It compiles nothing: it notes how it was called, and
 * links a stub that names the build folder. The host loads that into L1, and so tells the card which kernel it means.
 */
#include <limits.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "harness/simulator/wire.h"

#define STUB "llkfuzz.s"
#define STUB_OBJECT "llkfuzz.o"

enum { WORDS_MAX = 256 };

struct command {
    char *words[WORDS_MAX + 1];
    size_t count;
};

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

/* The host's loader wants a relocation, hence the jump; and a segment for .data, which lld makes only if it is filled.
 */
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
    fputs(".byte 0\n.balign 4, 0\n.data\n.word 0\n", stub);
    finish(stub);
}

static void add_word(struct command *command, char *word)
{
    command->words[command->count] = word;
    command->count += command->count < WORDS_MAX - 1;
}

static void begin_command(struct command *command, const char *name)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", getenv(WIRE_FOLDER_VARIABLE) ? getenv(WIRE_FOLDER_VARIABLE) : "", name);
    FILE *file = fopen(path, "r");
    if (!file) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    for (char *word = NULL; getdelim(&word, &(size_t){0}, '\0', file) > 0; word = NULL) {
        add_word(command, word);
    }
    fclose(file);
}

static bool run(const struct command *command)
{
    pid_t child = 0;
    int status = 0;
    errno = command->count ? posix_spawnp(&child, command->words[0], NULL, NULL, command->words, environ) : ENOENT;
    if (errno != 0) {
        perror(command->words[0]);
        return false;
    }
    return waitpid(child, &status, 0) == child && status == 0;
}

/* Keeps only the arguments that say where the code goes. */
static int link_stub(char **argv, char *output)
{
    static struct command assemble, link;
    begin_command(&assemble, WIRE_ASSEMBLER_FILE);
    begin_command(&link, WIRE_LINKER_FILE);
    for (char **word = (char *[]){"-c", STUB, "-o", STUB_OBJECT, NULL}; *word; word++) {
        add_word(&assemble, *word);
    }
    for (char **word = (char *[]){"-melf32lriscv", STUB_OBJECT, "-o", output, NULL}; *word; word++) {
        add_word(&link, *word);
    }
    for (char **word = argv + 1; *word; word++) {
        if (strncmp(*word, "-T", 2) == 0 || strncmp(*word, "-L", 2) == 0) {
            add_word(&link, *word);
        }
        for (char *rest = strncmp(*word, "-Wl,", 4) == 0 ? *word + 4 : NULL; rest;) {
            add_word(&link, strsep(&rest, ","));
        }
    }
    write_stub();
    return run(&assemble) && run(&link) ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int argc, char **argv)
{
    (void)argc;
    char *output = value_of(argv, "-o");
    if (!output) {
        puts("llkfuzz-jit: the stand-in compiler of `llkfuzz run -- COMMAND`");
        return *find(argv, "--version") ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    if (!*find(argv, "-c") && !*find(argv, "c++-header")) {
        return link_stub(argv, output);
    }
    compile(argv, output);
    return EXIT_SUCCESS;
}
