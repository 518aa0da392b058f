#include "harness/program/kernels.h"

#include <string.h>

#include "base/data.h"
#include "base/files.h"
#include "base/path.h"
#include "harness/program/descriptors.h"
#include "harness/program/layers.h"
#include "harness/toolchain/diagnostics.h"

#define GUEST "llkfuzz/harness/guest/"

static void define_count(const char *name, uint32_t count, struct text *text)
{
    text_add(text, "#define %s %u\n", name, count);
    if (count & (count - 1)) {
        text_add(text, "#define IS_NOT_POW2_%s 1\n", name);
    } else {
        text_add(text, "#define LOG_BASE_2_OF_%s %d\n", name, __builtin_ctz(count));
    }
}

/* N-BANK-2. L1 banks go to the usable workers row by row. */
static void define_banks(const struct noc_grid *grid, bool dram, struct text *text)
{
    const uint32_t count = dram ? grid->dram_bank_count : grid->usable.x * grid->usable.y;
    define_count(dram ? "NUM_DRAM_BANKS" : "NUM_L1_BANKS", count, text);
    text_add(text, "#define LLKFUZZ_%s_BANKS {", dram ? "DRAM" : "L1");
    for (uint32_t noc = 0; noc < noc_count(grid); noc++) {
        text_add(text, "{");
        for (uint32_t bank = 0; bank < count; bank++) {
            const struct noc_xy logical = {bank % grid->usable.x, bank / grid->usable.x};
            const struct noc_xy at = dram ? noc_dram_virtual(grid, bank, noc) : noc_worker_virtual(grid, logical);
            text_add(text, "%u,", (at.y << 6 | at.x) << (grid->chip == CHIP_WORMHOLE ? 4 : 0));
        }
        text_add(text, "},");
    }
    text_add(text, "}\n");
}

static void define_grid(const struct noc_grid *grid, struct text *text)
{
    define_banks(grid, true, text);
    define_banks(grid, false, text);
    text_add(text, "#define LLKFUZZ_DRAM_OFFSETS {");
    for (uint32_t bank = 0; bank < grid->dram_bank_count; bank++) {
        text_add(text, "%u,", grid->dram_banks[bank].offset);
    }
    text_add(text, "}\n#define LLKFUZZ_COLUMNS {");
    for (uint32_t x = 0; x < grid->usable.x; x++) {
        text_add(text, "%u,", noc_worker_virtual(grid, (struct noc_xy){x, 0}).x);
    }
    text_add(text, "}\n#define LLKFUZZ_ROWS {");
    for (uint32_t y = 0; y < grid->usable.y; y++) {
        text_add(text, "%u,", noc_worker_virtual(grid, (struct noc_xy){0, y}).y);
    }
    text_add(text, "}\n#define PCIE_NOC_X %u\n#define PCIE_NOC_Y %u\n#define DISPATCH_MESSAGE_ADDR 0\n", grid->pcie.x,
             grid->pcie.y);
}

static void define_kernel(const struct program *program, const struct program_kernel *kernel, struct text *text)
{
    text_add(text, "#define NOC_MODE %d\n", program->dynamic_noc);
    if (!processor_computes(kernel->processor)) {
        text_add(text, "#define NOC_INDEX %u\n%s", kernel->noc,
                 program->l1_cache ? "#define ENABLE_L1_DATA_CACHE 1\n" : "");
    }
    for (size_t i = 0; i < kernel->compile_args.count; i++) {
        text_add(text, "%s%uu", i == 0 ? "#define KERNEL_COMPILE_TIME_ARGS " : ",", kernel->compile_args.words[i]);
    }
    for (size_t i = 0; i < kernel->named_arg_count; i++) {
        text_add(text, "%s{\"%s\", %s}", i == 0 ? "\n#define KERNEL_COMPILE_TIME_ARG_MAP " : ",",
                 kernel->named_args[i].name, kernel->named_args[i].value);
    }
    text_add(text, "\n");
    for (size_t i = 0; i < kernel->define_count; i++) {
        text_add(text, "#define %s %s\n", kernel->defines[i].name, kernel->defines[i].value);
    }
}

struct kernel_recipe kernel_recipe(const struct program *program, const struct program_kernel *kernel,
                                   const struct tree *tree, struct arena *arena)
{
    struct kernel_recipe recipe = {.chip = program->grid->chip,
                                   .processor = kernel->processor,
                                   .node = kernel->node,
                                   .is_reproducer = program->is_reproducer};
    const char *source = kernel->source;
    if (kernel->root == SOURCE_IN_CASE) {
        const char *slash = *source == '/' ? strrchr(source, '/') : NULL;
        recipe.folder = slash ? arena_format(arena, "%.*s/.", (int)(slash - source), source) : program->folder;
        source = slash ? slash + 1 : source;
    }
    const bool in_tree = kernel->root == SOURCE_IN_TREE;
    recipe.include = arena_format(arena, "%s/%s", recipe.folder ? "case" : in_tree ? "tree" : "llkfuzz", source);
    recipe.path = arena_format(arena, "%s/%s",
                               recipe.folder ? recipe.folder
                               : in_tree     ? tree_root(tree)
                                             : data_folder(),
                               source);
    struct text text = {0};
    define_grid(program->grid, &text);
    define_kernel(program, kernel, &text);
    recipe.definitions = arena_string(arena, text_string(&text));
    text_clear(&text);
    descriptors_write(program, kernel, &text);
    recipe.descriptors = arena_string(arena, text_string(&text));
    recipe.key =
        arena_format(arena, "%s\n%d%s%s", recipe.path, recipe.processor, recipe.definitions, recipe.descriptors);
    text_free(&text);
    return recipe;
}

/* Names the first error, at the innermost place that is the user's own if there is one. */
static void note_failure(struct kernel_recipe *recipe, const struct tree *tree, const char *messages,
                         struct arena *arena)
{
    struct diagnostic *errors = diagnostics_parse(messages, arena);
    struct place place = errors[0].place;
    for (size_t i = 0; i < arrlenu(errors[0].callers) && !text_starts_with(place.file, "case/"); i++) {
        const struct place caller = errors[0].callers[i];
        place = text_starts_with(caller.file, "case/") ? caller : place;
    }
    const char *in_tree = compile_tree_file(place.file, arena);
    if (text_starts_with(place.file, "case/")) {
        recipe->failure_place =
            arena_format(arena, "%s/%s:%u", recipe->folder, place.file + strlen("case/"), place.line);
    } else if (in_tree != NULL) {
        recipe->failure_place = arena_format(arena, "%s/%s:%u", tree_root(tree), in_tree, place.line);
    } else {
        recipe->failure_place = recipe->path;
    }
    recipe->failure_reason = errors[0].words;
    diagnostics_free(errors);
}

void kernel_job(struct compile_job *job, const struct tree *tree, enum chip chip, enum processor processor,
                enum assert_mode mode, struct arena *arena)
{
    COMPILE_ADD(job->includes, ".");
    if (processor_computes(processor)) {
        job->source = GUEST "compute/firmware.cpp";
        compile_job_for_chip(job, tree, chip, mode, arena);
        compile_job_for_thread(job, chip, processor_thread(processor), arena);
        job->needs |= 1U << NEED_SFPU | 1U << NEED_EVERY_LINE;
    } else {
        /* The LLK's own asserts are no part of a data-movement kernel. */
        const uint32_t hart = processor_hart(processor);
        const bool is_wide = hart != 0;
        job->core = is_wide ? CORE_WIDE : CORE_PLAIN;
        job->source = is_wide ? GUEST "noc/quasar/firmware.cpp" : GUEST "noc/firmware.cpp";
        compile_job_for_chip(job, tree, chip, mode == ASSERTS_LLK ? ASSERTS_OFF : mode, arena);
        COMPILE_ADD(job->flags,
                    is_wide                        ? arena_format(arena, "-DCOMPILE_FOR_DM=%u", hart)
                    : processor == PROCESSOR_BRISC ? "-DCOMPILE_FOR_BRISC"
                                                   : "-DCOMPILE_FOR_NCRISC",
                    arena_format(arena, "-DPROCESSOR_INDEX=%u", is_wide ? hart : processor));
    }
    if (mode == ASSERTS_WATCHER) {
        /* Of the watcher's work, only its asserts are built. The model checks addresses itself. */
        COMPILE_ADD(job->flags, "-DWATCHER_DISABLE_WAYPOINT", "-DWATCHER_DISABLE_STACK_USAGE",
                    "-DWATCHER_DISABLE_PAUSE", "-DWATCHER_DISABLE_NOC_SANITIZE", "-DWATCHER_DISABLE_CB_SANITIZE",
                    "-DWATCHER_DISABLE_RING_BUFFER");
    }
    job->standard_headers = true;
    job->needs |= 1U << NEED_FRAMES | 1U << NEED_KERNEL;
    COMPILE_ADD(job->assembly, GUEST "string.s");
}

bool kernel_prepare(struct kernel_recipe *recipe, const struct tree *tree, enum assert_mode mode, struct arena *arena,
                    struct error *error)
{
    const char *includer = layers_includer(recipe->processor);
    struct compile_job *job = &recipe->job;
    if (!file_exists(recipe->path)) {
        return node_fail(recipe->node, error, "a source is relative to its case, or with tree: to the tree",
                         "there is no file %s", recipe->path);
    }
    if (recipe->folder != NULL) {
        arrput(job->roots, ((struct compile_root){"case", recipe->folder}));
    }
    arrput(job->files, ((struct compile_file){"llkfuzz_program.h", recipe->definitions}));
    arrput(job->files, ((struct compile_file){"defines_generated.h", ""}));
    arrput(job->files, ((struct compile_file){"chlkc_descriptors.h", recipe->descriptors}));
    arrput(job->files,
           ((struct compile_file){includer, arena_format(arena, "#include \"%s\"\n%s", recipe->include,
                                                         processor_computes(recipe->processor)
                                                             ? ""
                                                             : "#include \"" GUEST "noc/after_kernel.h\"\n")}));
    kernel_job(job, tree, recipe->chip, recipe->processor, mode, arena);
    COMPILE_ADD(job->includes,
                arena_format(arena, "%.*s", (int)(strrchr(recipe->include, '/') - recipe->include), recipe->include));
    return true;
}

bool kernel_build(struct builder *builder, const struct tree *tree, struct kernel_recipe *recipe, struct arena *arena,
                  struct error *error)
{
    struct compile_result result;
    layers_add(&recipe->job, tree, recipe->processor, arena);
    const bool ok = compiler_run(builder_compiler(builder), &recipe->job, arena, &result, error);
    if (ok && result.output == NULL) {
        note_failure(recipe, tree, result.messages, arena);
    }
    recipe->elf_path = ok ? result.output : NULL;
    recipe->sources = ok ? result.sources : NULL;
    recipe->source_count = ok ? result.source_count : 0;
    recipe->messages = ok ? result.messages : NULL;
    recipe->tree_files = arena_new(arena, ok ? result.source_count : 0, sizeof *recipe->tree_files);
    for (size_t i = 0; ok && i < result.source_count; i++) {
        const char *file = compile_tree_file(result.sources[i], arena);
        recipe->tree_files[recipe->tree_file_count] = file;
        recipe->tree_file_count += file != NULL;
    }
    return ok;
}

const char *kernel_source_path(const struct kernel_recipe *recipe, const struct tree *tree, const char *folder,
                               const char *file, struct arena *arena)
{
    const struct compile_root roots[] = {{"case/", folder}, {"tree/", tree_root(tree)}, {"llkfuzz/", data_folder()}};
    const char *wanted = path_tidy(arena, file);
    for (const struct compile_root *root = roots; root < roots + COUNT_OF(roots); root++) {
        for (size_t i = 0; root->folder && i < recipe->source_count; i++) {
            const char *name = recipe->sources[i];
            if (text_starts_with(name, root->name) && text_ends_with(name, basename(wanted)) &&
                strcmp(path_tidy(arena, name + strlen(root->name)), wanted) == 0) {
                return arena_format(arena, "%s/%s", root->folder, name + strlen(root->name));
            }
        }
    }
    return NULL;
}

struct kernel_image *kernel_image_open(const struct kernel_recipe *recipe, const struct tree *tree, struct error *error)
{
    struct binary *binary = binary_open(recipe->elf_path, tree_root(tree), error);
    if (binary == NULL) {
        return NULL;
    }
    struct kernel_image *image = memory_new(1, sizeof *image);
    image->recipe = recipe;
    image->binary = binary;
    image->code = hart_code_new(binary_image(binary));
    return image;
}

void kernel_image_free(struct kernel_image *image)
{
    if (image != NULL) {
        hart_code_free(image->code);
        binary_free(image->binary);
        free(image);
    }
}
