/* What tt-metal's JIT finds in place of Tenstorrent's compiler. It compiles nothing: it notes how it was called, and
 * links a stub that names the build folder. The host loads that into L1, and so tells the card which kernel it means.
 */
#include <inttypes.h>
#include <limits.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "harness/simulator/wire.h"

#define STUB "llkfuzz.s"
#define STUB_OBJECT "llkfuzz.o"
#define STUB_LINKED "llkfuzz.elf"

enum { WORDS_MAX = 256, NAME_BYTES = 384, STUB_BYTES_MAX = 1 << 20 };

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
    FILE *stub = create(STUB);
    fprintf(stub,
            ".section .start, \"ax\"\n.globl _start\n_start: j 1f\n1: ret\n.ascii \"" WIRE_TAG "\"\n"
            ".space %d\n.data\n.word 0\n",
            NAME_BYTES);
    finish(stub);
}

/* Writes `output` as a copy of a linked stub, with the name of this folder in it. */
static bool name_stub(const char *unnamed, const char *output)
{
    static char bytes[STUB_BYTES_MAX];
    char folder[PATH_MAX] = "";
    const char *cache = getenv("TT_METAL_CACHE");
    const bool below = getcwd(folder, sizeof folder) && cache && strncmp(folder, cache, strlen(cache)) == 0;
    const char *name = below ? folder + strlen(cache) : "";
    FILE *file = fopen(unnamed, "r");
    const size_t size = file ? fread(bytes, 1, sizeof bytes, file) : 0;
    char *tag = memmem(bytes, size, WIRE_TAG, strlen(WIRE_TAG));
    if (file) {
        fclose(file);
    }
    if (!tag || size == sizeof bytes || strlen(name) >= NAME_BYTES) {
        fprintf(stderr, "llkfuzz: cannot make a stub for %s from %s\n", name, unnamed);
        return false;
    }
    memcpy(tag + strlen(WIRE_TAG), name, strlen(name) + 1);
    file = create(output);
    fwrite(bytes, 1, size, file);
    finish(file);
    return true;
}

static void add_word(struct command *command, char *word)
{
    command->words[command->count] = word;
    command->count += command->count < WORDS_MAX - 1;
}

static const char *card_folder(void)
{
    const char *folder = getenv(WIRE_FOLDER_VARIABLE);
    return folder ? folder : "";
}

static void begin_command(struct command *command, const char *name)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", card_folder(), name);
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

/* Linking is most of what a call that launches nothing costs, so each kind of core's stub is linked once. It is kept
 * under an FNV hash of the linker's arguments. */
static void find_unnamed(const struct command *link, char *path)
{
    uint64_t hash = 0xCBF29CE484222325U;
    for (size_t i = 0; i < link->count; i++) {
        for (size_t at = 0; at <= strlen(link->words[i]); at++) {
            hash = (hash ^ (unsigned char)link->words[i][at]) * 0x100000001B3U;
        }
    }
    snprintf(path, PATH_MAX, "%s/stub-%016" PRIx64, card_folder(), hash);
}

/* Keeps only the arguments that say where the code goes. */
static bool link_stub(char **argv, char *output)
{
    static struct command assemble, link;
    char unnamed[PATH_MAX];
    begin_command(&assemble, WIRE_ASSEMBLER_FILE);
    begin_command(&link, WIRE_LINKER_FILE);
    for (char **word = (char *[]){"-c", STUB, "-o", STUB_OBJECT, NULL}; *word; word++) {
        add_word(&assemble, *word);
    }
    for (char **word = (char *[]){"-melf32lriscv", STUB_OBJECT, "-o", STUB_LINKED, NULL}; *word; word++) {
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
    find_unnamed(&link, unnamed);
    if (access(unnamed, R_OK) != 0) {
        write_stub();
        if (!run(&assemble) || !run(&link) || rename(STUB_LINKED, unnamed) != 0) {
            return false;
        }
    }
    return name_stub(unnamed, output);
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
        return link_stub(argv, output) ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    compile(argv, output);
    return EXIT_SUCCESS;
}
