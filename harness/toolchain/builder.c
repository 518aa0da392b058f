#include "harness/toolchain/builder.h"

#include <string.h>

#include "base/data.h"
#include "harness/debug/binary.h"
#include "harness/toolchain/blame.h"
#include "harness/toolchain/diagnostics.h"
#include "harness/toolchain/probes.h"

#define GUEST "llkfuzz/harness/guest/"
#define PRELUDE "#include \"" GUEST "prelude.h\"\n"

struct builder {
    struct tree *tree;
    struct compiler *compiler;
};

/* One call of builder_build_driver. */
struct attempt {
    struct builder *builder;
    const struct driver_request *request;
    struct driver_build *build;
    unsigned needs;         /* beyond those of the request */
    struct compile_job job; /* all but the generated file's contents */
    struct text head;       /* of that file: what precedes the variants */
    struct {
        char *key;
        bool value;
    } * tree_files;
};

struct builder *builder_new(struct tree *tree, const struct toolchain_request *request, struct error *error)
{
    struct compiler *compiler = compiler_new(tree, request, error);
    if (!compiler) {
        return NULL;
    }
    struct builder *builder = memory_new(1, sizeof *builder);
    *builder = (struct builder){tree, compiler};
    return builder;
}

void builder_free(struct builder *builder)
{
    if (builder) {
        compiler_free(builder->compiler);
        free(builder);
    }
}

struct compiler *builder_compiler(struct builder *builder)
{
    return builder->compiler;
}

void builder_sources_listing(struct builder *builder, struct text *lines)
{
    compiler_sources_listing(builder->compiler, lines);
}

static bool read_facts(const struct builder *builder, const char *elf_path, struct chip_facts *facts,
                       struct error *error)
{
    struct binary *binary = binary_open(elf_path, tree_root(builder->tree), error);
    if (!binary) {
        return false;
    }
    uint32_t size_bytes;
    const bool found = binary_symbol(binary, "l1_start", &facts->l1_start, &size_bytes) &&
                       binary_symbol(binary, "l1_end", &facts->l1_end, &size_bytes);
    const struct {
        const char *name;
        uint32_t *value;
    } optional[] = {{"mailboxes_start", &facts->mailboxes_start},
                    {"mailboxes_end", &facts->mailboxes_end},
                    {"zeros_end", &facts->zeros_end},
                    {"code_start", &facts->code_start},
                    {"code_end", &facts->code_end},
                    {"brisc_bytes", &facts->local_bytes[0]},
                    {"ncrisc_bytes", &facts->local_bytes[1]},
                    {"trisc_bytes", &facts->local_bytes[2]}};
    for (size_t i = 0; i < COUNT_OF(optional); i++) {
        binary_symbol(binary, optional[i].name, optional[i].value, &size_bytes);
    }
    binary_free(binary);
    return found || error_fail(error, elf_path, "delete it, and it will be built again", "lacks the memory map");
}

bool builder_facts(struct builder *builder, enum chip chip, struct chip_facts *facts, struct error *error)
{
    return builder_try_facts(builder, chip, facts, &(bool){false}, error);
}

bool builder_try_facts(struct builder *builder, enum chip chip, struct chip_facts *facts, bool *is_trees_fault,
                       struct error *error)
{
    struct arena arena = {0};
    struct compile_job job = {.source = GUEST "facts.cpp"};
    struct compile_result result;
    compile_job_for_chip(&job, builder->tree, chip, ASSERTS_OFF, &arena);
    *facts = (struct chip_facts){chip};
    bool done = compiler_run(builder->compiler, &job, &arena, &result, error);
    *is_trees_fault = done && !result.output;
    if (*is_trees_fault) {
        struct diagnostic *errors = diagnostics_parse(result.messages, &arena);
        const char *file = compile_tree_file(errors[0].place.file, &arena), *root = tree_root(builder->tree);
        done =
            error_fail(error, file ? arena_format(&arena, "%s/%s:%u", root, file, errors[0].place.line) : root,
                       "mend the tree, or leave the chip out with --arch",
                       "the memory map of %s (dev_mem_map.h) does not compile: %s", chip_name(chip), errors[0].words);
        diagnostics_free(errors);
    }
    done = done && read_facts(builder, result.output, facts, error);
    compile_job_free(&job);
    arena_free(&arena);
    return done;
}

static void prepare_job(struct attempt *attempt)
{
    const struct driver_request *request = attempt->request;
    struct compile_job *job = &attempt->job;
    struct arena *arena = &attempt->build->arena;
    compile_job_for_chip(job, attempt->builder->tree, request->chip, request->mode, arena);
    compile_job_for_thread(job, request->chip, request->thread, arena);
    if (request->mode == ASSERTS_LIGHTWEIGHT) {
        /* A failed LLK_ASSERT is an ebreak either way. In this form the library needs none of tt-metal's headers. */
        COMPILE_ADD(job->flags, "-DENABLE_LLK_ASSERT_ONLY");
    }
    job->needs = attempt->needs | 1U << NEED_EVERY_LINE | (unsigned)request->with_frames << NEED_FRAMES |
                 (unsigned)request->with_sfpu << NEED_SFPU;
    job->standard_headers = true;
    arrput(job->pieces, ((struct compile_piece){1, .text = PRELUDE}));
    COMPILE_ADD(job->assembly, GUEST "start.s", GUEST "string.s");
    job->source = "main.cpp";
    arrput(job->files, ((struct compile_file){job->source}));
    job->condense = blame_condense;
    job->context = (void *)&request->variant_count;
}

static void prepare_head(struct attempt *attempt)
{
    const struct driver_request *request = attempt->request;
    struct arena *arena = &attempt->build->arena;
    const char *path = arena_format(arena, "%s/generators/kernels/%s", data_folder(), request->driver);
    const char *name = arena_format(arena, "llkfuzz/generators/kernels/%s", request->driver);
    if (request->driver[0] == '/') {
        path = request->driver;
        const char *slash = strrchr(path, '/');
        name = arena_format(arena, "driver%s", slash);
        arrput(attempt->job.roots,
               ((struct compile_root){"driver", arena_format(arena, "%.*s/.", (int)(slash - path), path)}));
    }
    struct text *head = &attempt->head;
    text_add(head, PRELUDE "%s\n", request->definitions ? request->definitions : "");
    probes_define(attempt->builder->tree, request->chip, path, head);
    text_add(head, "struct Args {\n");
    for (size_t i = 0; i < request->arg_count; i++) {
        text_add(head, "    uint32_t %s;\n", request->args[i]);
    }
    text_add(head, "};\n#include \"%s\"\n#include \"" GUEST "dispatch.h\"\n", name);
}

/* The variants from `first` to before `end` that nothing is known against. */
static size_t count_live(const struct attempt *attempt, size_t first, size_t end)
{
    size_t count = 0;
    for (size_t i = first; i < end; i++) {
        count += attempt->build->variants[i].status == VARIANT_BUILT;
    }
    return count;
}

static void add_variants(const struct attempt *attempt, size_t first, size_t end, struct text *source)
{
    const struct driver_request *request = attempt->request;
    struct text table = {0};
    text_add(source, "namespace " BLAME_NAMESPACE " {\n#line 1 \"" BLAME_FILE "\"\n");
    for (size_t i = 0; i < request->variant_count; i++) {
        if (i >= first && i < end && attempt->build->variants[i].status == VARIANT_BUILT) {
            const size_t start = source->size;
            text_add(source, "struct " BLAME_TYPE "%zu { %s };", i, request->variants[i]);
            for (char *newline = source->bytes + start; (newline = strchr(newline, '\n')) != NULL;) {
                *newline = ' ';
            }
            text_add(&table, "::run<" BLAME_TYPE "%zu>,\n", i);
        } else {
            text_add(&table, "nullptr,\n");
        }
        text_add(source, "\n");
    }
    text_add(source, "const Entry variants[] = {\n#line 1 \"" BLAME_FILE "\"\n%snullptr};\n}\n", text_string(&table));
    text_free(&table);
}

/* Compiles an image of the live variants from `first` to before `end`. */
static bool compile_range(struct attempt *attempt, size_t first, size_t end, struct compile_result *result,
                          struct error *error)
{
    struct text source = {0};
    text_add_bytes(&source, attempt->head.bytes, attempt->head.size);
    add_variants(attempt, first, end, &source);
    attempt->job.files[0].contents = source.bytes;
    const bool done = compiler_run(attempt->builder->compiler, &attempt->job, &attempt->build->arena, result, error);
    text_free(&source);
    attempt->build->compiles += done && !result->cached;
    for (size_t i = 0; done && i < result->source_count; i++) {
        const char *name = compile_tree_file(result->sources[i], &attempt->build->arena);
        if (name) {
            shput(attempt->tree_files, name, true);
        }
    }
    return done;
}

static void fail_range(struct attempt *attempt, size_t first, size_t end, struct variant_build verdict)
{
    for (size_t i = first; i < end; i++) {
        if (attempt->build->variants[i].status == VARIANT_BUILT) {
            attempt->build->variants[i] = verdict;
        }
    }
}

static bool settle(struct attempt *attempt, size_t first, size_t end, const char **elf_path, struct error *error);

/* For an error that names no variant. Either the driver fails with none at all, or halving the range finds them. */
static bool search_range(struct attempt *attempt, size_t first, size_t end, struct variant_build verdict,
                         struct error *error)
{
    const size_t live = count_live(attempt, first, end);
    struct compile_result bare = {0};
    if (live > 1 && !compile_range(attempt, 0, 0, &bare, error)) {
        return false;
    }
    if (bare.output) {
        const char *ignored;
        const size_t middle = first + (end - first) / 2;
        if (!settle(attempt, first, middle, &ignored, error) || !settle(attempt, middle, end, &ignored, error)) {
            return false;
        }
        verdict.status = VARIANT_BROKEN; /* if it comes to that, they build apart and not together */
    }
    if (count_live(attempt, first, end) == live) {
        fail_range(attempt, first, end, verdict);
    }
    return true;
}

/* Drops variants from the range until the rest build together. Each round after the first drops at least one. */
static bool settle(struct attempt *attempt, size_t first, size_t end, const char **elf_path, struct error *error)
{
    struct driver_build *build = attempt->build;
    *elf_path = NULL;
    while (count_live(attempt, first, end) > 0) {
        struct compile_result result;
        if (!compile_range(attempt, first, end, &result, error)) {
            return false;
        }
        *elf_path = result.output;
        if (result.output) {
            break;
        }
        struct variant_build verdict = {VARIANT_BROKEN, NOWHERE, "the compiler failed"};
        const size_t blamed =
            blame_read(result.messages, build->variants, attempt->request->variant_count, &verdict, &build->arena);
        if (!attempt->job.wants_graph && count_live(attempt, first, end) > 1) {
            attempt->job.wants_graph = true; /* it costs another run of the compiler, and one failure is the rule */
        } else if (blamed == 0 && !search_range(attempt, first, end, verdict, error)) {
            return false;
        }
    }
    return true;
}

static bool build_at(struct builder *builder, const struct driver_request *request, unsigned needs,
                     struct driver_build *build, struct error *error)
{
    build->variants = arena_new(&build->arena, request->variant_count, sizeof *build->variants);
    struct attempt attempt = {builder, request, build, needs};
    if (!tree_llk_folder(builder->tree, request->chip)) {
        const char *reason = arena_format(&build->arena, "the tree has no library for %s", chip_name(request->chip));
        fail_range(&attempt, 0, request->variant_count, (struct variant_build){VARIANT_BROKEN, NOWHERE, reason});
        return true;
    }
    prepare_job(&attempt);
    prepare_head(&attempt);
    const bool done = settle(&attempt, 0, request->variant_count, &build->elf_path, error);
    build->tree_file_count = shlenu(attempt.tree_files);
    build->tree_files = arena_new(&build->arena, build->tree_file_count, sizeof *build->tree_files);
    for (size_t i = 0; i < build->tree_file_count; i++) {
        build->tree_files[i] = attempt.tree_files[i].key;
    }
    shfree(attempt.tree_files);
    text_free(&attempt.head);
    compile_job_free(&attempt.job);
    return done;
}

bool builder_build_driver(struct builder *builder, const struct driver_request *request, struct driver_build *build,
                          struct error *error)
{
    *build = (struct driver_build){0};
    if (!request->with_variables) {
        return build_at(builder, request, 0, build, error);
    }
    /* Optimisation loses variables, but some of the library's inline assembly needs it. */
    if (!build_at(builder, request, 1U << NEED_VARIABLES | 1U << NEED_NO_OPTIMISATION, build, error)) {
        return false;
    }
    bool broken = false;
    for (size_t i = 0; i < request->variant_count; i++) {
        broken |= build->variants[i].status == VARIANT_BROKEN;
    }
    return !broken || build_at(builder, request, 1U << NEED_VARIABLES, build, error);
}
