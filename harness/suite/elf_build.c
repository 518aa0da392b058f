#include "harness/suite/elf_build.h"

#include <string.h>

#include "base/files.h"
#include "base/image.h"
#include "base/path.h"

#define GUEST "llkfuzz/harness/guest/"
#define SCRIPT "suite.ld"
#define HEADER "build.h"                     /* which the suite generates for each variant, in a folder of its own */
#define PROFILER_STRINGS "*(.profiler_meta)" /* which nothing refers to, and our link would drop */
#define REMEDY "docs/suite.md says what the stand-in compiler takes"
/* The function through which the stand-in sfpi.h reaches the model (harness/guest/include/sfpi_port.h). */
#define SFPI_REQUEST "_ZN4sfpi6detail7requestEjjjjj"

enum { FILE_BYTES_MAX = 64 << 20, KIB = 1024, DATA_BYTES_MAX = 2 * KIB, START_FRAME_BYTES = 64 };

/* Each thread's code and the copy of its data, between the BRISC's and the lowest buffer of any test. Device prints
 * have a buffer in the middle. */
static const struct room {
    uint32_t start, size_bytes;
} rooms[2][THREAD_COUNT] = {
    {{0x6000, 22 * KIB}, {0x11000, 36 * KIB}, {0xB800, 22 * KIB}},
    {{0x6000, 30 * KIB}, {0x19000, 27 * KIB}, {0xD800, 30 * KIB}},
};

static const char *const processors[CHIP_COUNT] = {"-mcpu=tt-wh", "-mcpu=tt-bh", "-mcpu=tt-qsr32"};
static const char *const tensix_macros[CHIP_COUNT] = {"-D__riscv_xtttensixwh=1", "-D__riscv_xtttensixbh=1",
                                                      "-D__riscv_xtttensixqsr=1"};

struct translation {
    const struct elf_request *request;
    struct compile_job job;
    enum thread thread; /* THREAD_COUNT for the BRISC */
    bool prints, profiles;
    const char *output, *source;
    const char **scripts;     /* stb_ds arrays: real paths */
    const char **folders;     /* that are searched */
    const char **other_files; /* of the tree, which the compiler does not list */
    struct arena arena;
};

static const char *absolute(struct translation *translation, const char *path)
{
    struct arena *arena = &translation->arena;
    return path_tidy(arena, *path == '/' ? path : arena_format(arena, "%s/%s", translation->request->folder, path));
}

/* The path from the tree's root, if the file lies in the tree or in the stage; else NULL. */
static const char *in_tree(const struct translation *translation, const char *path)
{
    const char *below = path_below(path, translation->request->stage);
    below = below ? below : path_below(path, tree_root(translation->request->tree));
    return below && *below ? below + 1 : NULL;
}

static bool add_generated(struct translation *translation, const char *name, const char *path, struct error *error)
{
    struct text text = {0};
    const bool ok = file_read(path, FILE_BYTES_MAX, &text, error);
    arrput(translation->job.files,
           ((struct compile_file){name, arena_string(&translation->arena, text_string(&text))}));
    text_free(&text);
    return ok;
}

static const char *name_folder(struct translation *translation, const char *folder)
{
    const char *relative = in_tree(translation, folder);
    if (relative) {
        return arena_format(&translation->arena, "tree/%s", relative);
    }
    const char *name = arena_format(&translation->arena, "outside%zu", arrlenu(translation->job.roots));
    arrput(translation->job.roots, ((struct compile_root){name, folder}));
    return name;
}

static bool add_folder(struct translation *translation, const char *folder, struct error *error)
{
    const char *header = arena_format(&translation->arena, "%s/" HEADER, folder);
    if (file_exists(header) && path_below(absolute(translation, translation->output), folder)) {
        arrput(translation->job.includes, ".");
        return add_generated(translation, HEADER, header, error);
    }
    if (folder_exists(folder) && !path_below(absolute(translation, translation->output), folder)) {
        arrput(translation->folders, folder);
        arrput(translation->job.includes, name_folder(translation, folder));
    }
    return true;
}

/* The job's name for a source. One that a test has written into the stage is taken as generated. */
static bool name_source(struct translation *translation, const char *path, const char **name, struct error *error)
{
    struct arena *arena = &translation->arena;
    const char *relative = in_tree(translation, path), *slash = strrchr(path, '/');
    if (relative && file_hash(path, 0) !=
                        file_hash(arena_format(arena, "%s/%s", tree_root(translation->request->tree), relative), 0)) {
        *name = arena_format(arena, "generated%s", slash);
        return add_generated(translation, *name, path, error);
    }
    *name = arena_format(arena, "%s%s",
                         name_folder(translation, arena_format(arena, "%.*s", (int)(slash - path), path)), slash);
    return true;
}

/* Copies the source, with the job's name for each C++ file that it includes. */
static bool add_input(struct translation *translation, const char *input, struct text *text, struct error *error)
{
    struct arena *arena = &translation->arena;
    for (char *rest = arena_string(arena, input), *line; (line = strsep(&rest, "\n"));) {
        const char *open = text_starts_with(line, "#include") ? strpbrk(line, "<\"") : NULL;
        const char *named = open ? arena_format(arena, "%.*s", (int)strcspn(open + 1, ">\""), open + 1) : "";
        const char *path = *named == '/' ? named : NULL, *name = NULL;
        for (size_t i = 0; !path && text_ends_with(named, ".cpp") && i < arrlenu(translation->folders); i++) {
            const char *candidate = arena_format(arena, "%s/%s", translation->folders[i], named);
            path = file_exists(candidate) ? candidate : NULL;
        }
        if (path && !name_source(translation, path_tidy(arena, path), &name, error)) {
            return false;
        }
        text_add(text, name ? "#include \"%s\"\n" : "%s\n", name ? name : line);
    }
    return true;
}

/* In place of the thread's own script, which only names its regions. */
static void add_regions(const struct translation *translation, struct text *script)
{
    const struct room room = rooms[translation->prints][translation->thread];
    text_add(script,
             "MEMORY {\nLLKFUZZ_INIT : ORIGIN = %u, LENGTH = %u\nLLKFUZZ_CODE : ORIGIN = %u, LENGTH = %u\n}\n"
             "REGION_ALIAS(\"REGION_CODE\", LLKFUZZ_CODE)\nREGION_ALIAS(\"REGION_LOADER_INIT\", LLKFUZZ_INIT)\n",
             room.start, DATA_BYTES_MAX, room.start + DATA_BYTES_MAX, room.size_bytes - DATA_BYTES_MAX);
}

static bool add_script(struct translation *translation, struct error *error)
{
    struct text script = {0}, part = {0};
    bool ok = true;
    /* lld wants a region even for the strings that only the host reads. */
    text_add(&script, "MEMORY {\nLLKFUZZ_UNLOADED (rw) : ORIGIN = 0x6000000, LENGTH = 0x1000000\n}\n");
    for (size_t i = 0; ok && i < arrlenu(translation->scripts); i++) {
        ok = file_read(translation->scripts[i], FILE_BYTES_MAX, &part, error);
        arrput(translation->other_files, in_tree(translation, translation->scripts[i]));
        for (char *rest = part.bytes, *line; ok && (line = strsep(&rest, "\n"));) {
            const bool is_replaced = translation->thread != THREAD_COUNT;
            const char *kept = translation->profiles ? strstr(line, PROFILER_STRINGS) : NULL;
            if (kept) {
                text_add(&script, "%.*sKEEP(" PROFILER_STRINGS ")%s\n", (int)(kept - line), line,
                         kept + strlen(PROFILER_STRINGS));
            } else if (is_replaced && text_starts_with(line, "REGION_ALIAS(\"REGION_CODE\"")) {
                add_regions(translation, &script);
            } else if (!is_replaced || !text_starts_with(line, "REGION_ALIAS(\"REGION_LOADER_INIT\"")) {
                text_add(&script, "%s\n", line);
            }
        }
    }
    /* Only the model runs the stand-in sfpi.h, whose vectors need more stack than a chip has. */
    text_add(&script,
             "__llkfuzz_stack = DEFINED(" SFPI_REQUEST ") ? 0x%X : ORIGIN(REGION_STACK) + LENGTH(REGION_STACK);\n"
             "__stack_top = __llkfuzz_stack - %d;\n",
             GUEST_ARGS_BASE, START_FRAME_BYTES);
    arrput(translation->job.files, ((struct compile_file){SCRIPT, arena_string(&translation->arena, script.bytes)}));
    translation->job.linker_script = SCRIPT;
    text_free(&script);
    text_free(&part);
    return ok;
}

/* Options for code, warnings and libraries are left out: the job has its own. */
static bool read_words(struct translation *translation, const char ***folders, struct error *error)
{
    struct compile_job *job = &translation->job;
    for (const char *const *word = translation->request->words; *word; word++) {
        for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
            job->chip = text_starts_with(*word, processors[chip]) ? chip : job->chip;
        }
        if (text_starts_with(*word, "-DCOMPILE_FOR_TRISC=")) {
            translation->thread = (enum thread)(strtoul(strchr(*word, '=') + 1, NULL, 10) % THREAD_COUNT);
        }
        translation->profiles |= strcmp(*word, "-DLLK_PROFILER") == 0;
        translation->prints |= strcmp(*word, "-DDEBUG_PRINT_ENABLED") == 0;
        job->needs |= (unsigned)translation->prints << NEED_VARIABLES; /* the host finds enums' names there */
        if (text_starts_with(*word, "-D")) {
            arrput(job->flags, *word);
        } else if (text_starts_with(*word, "-I")) {
            arrput(*folders, absolute(translation, *word + 2));
        } else if (text_starts_with(*word, "-T")) {
            arrput(translation->scripts, absolute(translation, *word + 2));
        } else if (strcmp(*word, "-c") == 0 || strcmp(*word, "-fprofile-arcs") == 0) {
            return error_fail(error, *word, REMEDY, "only whole programs without coverage can be built");
        } else if (word[1] && (strcmp(*word, "-o") == 0 || strcmp(*word, "-x") == 0)) {
            translation->output = strcmp(*word++, "-o") == 0 ? *word : translation->output;
        } else if (**word != '-') {
            translation->source = absolute(translation, *word);
        }
    }
    return (job->chip != CHIP_COUNT && translation->output && translation->scripts) ||
           error_fail(error, NULL, REMEDY, "the command names no processor, output or linker script");
}

static bool translate(struct translation *translation, struct error *error)
{
    struct compile_job *job = &translation->job;
    struct text main = {0};
    const char **folders = NULL;
    bool ok = read_words(translation, &folders, error);
    for (size_t i = 0; ok && i < arrlenu(folders); i++) {
        ok = add_folder(translation, folders[i], error);
    }
    const char *source = translation->source;
    text_add(&main, "#include \"" GUEST "suite/prelude.h\"\n");
    ok = ok && add_script(translation, error) &&
         add_input(translation,
                   source ? arena_format(&translation->arena, "#include \"%s\"", source) : translation->request->input,
                   &main, error);
    if (ok) {
        job->core = translation->thread == THREAD_COUNT ? CORE_PLAIN : CORE_TENSIX;
        job->source = "main.cpp";
        arrput(job->files, ((struct compile_file){job->source, arena_string(&translation->arena, main.bytes)}));
        arrput(job->includes, ".");
        arrput(job->pieces, ((struct compile_piece){1, GUEST "suite/prelude.h"}));
        COMPILE_ADD(job->flags, job->core == CORE_TENSIX ? tensix_macros[job->chip] : "-DLLK_BOOT_BRISC=1");
        COMPILE_ADD(job->assembly, GUEST "suite/start.s", GUEST "string.s");
    }
    text_free(&main);
    arrfree(folders);
    return ok;
}

static bool write_outputs(struct translation *translation, const struct compile_result *result, struct error *error)
{
    struct text bytes = {0}, list = {0};
    for (size_t i = 0; i < result->source_count; i++) {
        arrput(translation->other_files, compile_tree_file(result->sources[i], &translation->arena));
    }
    for (size_t i = 0; i < arrlenu(translation->other_files); i++) {
        if (translation->other_files[i]) {
            text_add(&list, "%s\n", translation->other_files[i]);
        }
    }
    const char *output = absolute(translation, translation->output);
    const bool ok = file_write(arena_format(&translation->arena, "%s" ELF_BUILD_SOURCES, output), text_string(&list),
                               list.size, error) &&
                    (result->output || error_fail(error, NULL, NULL, "the sources do not build")) &&
                    file_read(result->output, FILE_BYTES_MAX, &bytes, error) &&
                    file_write(output, bytes.bytes, bytes.size, error);
    text_free(&bytes);
    text_free(&list);
    return ok;
}

bool elf_build(struct compiler *compiler, const struct elf_request *request, struct text *messages, struct error *error)
{
    struct translation translation = {
        request,
        {CHIP_COUNT, .needs = 1U << NEED_FRAMES | 1U << NEED_EVERY_LINE | 1U << NEED_SFPU, .standard_headers = true},
        THREAD_COUNT};
    struct compile_result result;
    bool ok =
        translate(&translation, error) && compiler_run(compiler, &translation.job, &translation.arena, &result, error);
    if (ok) {
        text_add(messages, "%s", result.messages);
        ok = write_outputs(&translation, &result, error);
    }
    compile_job_free(&translation.job);
    arrfree(translation.scripts);
    arrfree(translation.folders);
    arrfree(translation.other_files);
    arena_free(&translation.arena);
    return ok;
}
