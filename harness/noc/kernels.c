#include "harness/noc/kernels.h"

#include <string.h>

#include "base/data.h"
#include "base/files.h"
#include "harness/build/diagnostics.h"

#define GUEST "llkfuzz/harness/guest/"
enum { TILE_SIDE = 32, FACE_SIDE = 16, NO_FORMAT = 255 };

static const char *const flags[] = {
    /* The site of an event is found by following frame pointers (arch/noc/machine.c). */
    "-fno-omit-frame-pointer", "-fno-shrink-wrap",
    /* Liveness relies on the calling convention (arch/noc/liveness.c). */
    "-fno-ipa-ra",
    /* A polling loop whose first turn is not copied out of it is one wait, and needs no search. */
    "-fno-tree-ch", "-fno-thread-jumps", "-freorder-blocks-algorithm=simple",
    /* What is unused may name what only the real firmware has. */
    "-ffunction-sections", "-fdata-sections", "-Wl,--gc-sections",
    /* The kernel is included from a generated file, and so gets ./ before its root. */
    "-ffile-prefix-map=./case/=", "-ffile-prefix-map=./tree/=", "-ffile-prefix-map=./llkfuzz/=", NULL};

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
    for (uint32_t noc = 0; noc < NOC_COUNT; noc++) {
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
    text_add(text,
             "#define COMPILE_FOR_%s 1\n#define PROCESSOR_INDEX %d\n#define NOC_INDEX %u\n#define NOC_MODE %d\n%s",
             kernel->processor == PROCESSOR_BRISC ? "BRISC" : "NCRISC", kernel->processor, kernel->noc,
             program->dynamic_noc, program->l1_cache ? "#define ENABLE_L1_DATA_CACHE 1\n" : "");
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

/* The format of the circular buffer with this index on the kernel's cores; NULL if they have none. */
static const struct format_info *format_at(const struct program *program, const struct program_kernel *kernel,
                                           uint32_t index)
{
    for (const struct program_cb *cb = program->cbs; cb < program->cbs + program->cb_count; cb++) {
        for (size_t i = 0; cb->index == index && i < COUNT_OF(cb->cores.bits); i++) {
            if (cb->cores.bits[i] & kernel->cores.bits[i]) {
                return &formats[cb->format];
            }
        }
    }
    return NULL;
}

static uint32_t tile_bytes(const struct format_info *format)
{
    const uint32_t datums = TILE_SIDE * TILE_SIDE;
    return datums * format->bits / 8 + (format->family == FAMILY_BLOCK ? datums / FACE_SIDE : 0);
}

/* What tt-metal generates as chlkc_descriptors.h, for whole tiles. An unused index looks like the plainest format. */
static void describe_cbs(const struct program *program, const struct program_kernel *kernel, struct text *text)
{
    static const struct {
        const char *name;
        uint32_t value;
    } shapes[] = {{"tile_r_dim", TILE_SIDE},
                  {"tile_c_dim", TILE_SIDE},
                  {"tile_face_r_dim", FACE_SIDE},
                  {"tile_num_faces", 4},
                  {"num_faces_r_dim", 2},
                  {"num_faces_c_dim", 2},
                  {"partial_face", 0},
                  {"narrow_tile", 0},
                  {"src_format"},
                  {"dst_format"},
                  {"tile_size"}};
    text_add(text, "#pragma once\n#include <cstdint>\n");
    for (size_t row = 0; row < 2 * COUNT_OF(shapes); row++) {
        const char *name = shapes[row / 2].name;
        text_add(text, "constexpr uint16_t %spack_%s[] = {", row % 2 ? "un" : "", name);
        for (uint32_t index = 0; index < program->grid->cb_count; index++) {
            const struct format_info *format = format_at(program, kernel, index);
            text_add(text, "%u,",
                     text_ends_with(name, "format")
                         ? (format ? (uint32_t)format->codes[program->grid->chip] : NO_FORMAT)
                     : text_ends_with(name, "size") ? tile_bytes(format ? format : &formats[FORMAT_Float16_b])
                                                    : shapes[row / 2].value);
        }
        text_add(text, "};\n");
    }
}

struct kernel_recipe kernel_recipe(const struct program *program, const struct program_kernel *kernel,
                                   const struct tree *tree, struct arena *arena)
{
    struct kernel_recipe recipe = {.chip = program->grid->chip, .node = kernel->node};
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
    describe_cbs(program, kernel, &text);
    recipe.descriptors = arena_string(arena, text_string(&text));
    recipe.key = arena_format(arena, "%s\n%s%s", recipe.path, recipe.definitions, recipe.descriptors);
    text_free(&text);
    return recipe;
}

static struct place rooted(struct place place)
{
    place.file += text_starts_with(place.file, "./") ? 2 : 0;
    return place;
}

/* Names the first error, at the innermost place that is the user's own if there is one. */
static void note_failure(struct kernel_recipe *recipe, const struct tree *tree, const char *messages,
                         struct arena *arena)
{
    struct diagnostic *errors = diagnostics_parse(messages, arena);
    struct place place = rooted(errors[0].place);
    for (size_t i = 0; i < arrlenu(errors[0].callers) && !text_starts_with(place.file, "case/"); i++) {
        const struct place caller = rooted(errors[0].callers[i]);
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

bool kernel_build(struct builder *builder, const struct tree *tree, enum assert_mode mode, struct kernel_recipe *recipe,
                  struct arena *arena, struct error *error)
{
    struct compile_job job = {.source = GUEST "noc/firmware.cpp", .standard_headers = true};
    struct compile_result result;
    if (!file_exists(recipe->path)) {
        return node_fail(recipe->node, error, "a source is relative to its case, or with tree: to the tree",
                         "there is no file %s", recipe->path);
    }
    if (recipe->folder != NULL) {
        arrput(job.roots, ((struct compile_root){"case", recipe->folder}));
    }
    arrput(job.files, ((struct compile_file){"llkfuzz_program.h", recipe->definitions}));
    arrput(job.files, ((struct compile_file){"chlkc_descriptors.h", recipe->descriptors}));
    arrput(job.files,
           ((struct compile_file){"kernel_includes.hpp", arena_format(arena, "#include \"%s\"\n", recipe->include)}));
    COMPILE_ADD(job.includes, ".");
    compile_job_for_chip(&job, tree, recipe->chip, mode, arena);
    COMPILE_ADD(job.includes,
                arena_format(arena, "%.*s", (int)(strrchr(recipe->include, '/') - recipe->include), recipe->include));
    compile_list_add(&job.flags, flags);
    COMPILE_ADD(job.inputs, GUEST "string.s", GUEST "guest.ld");
    const bool ok = compiler_run(builder_compiler(builder), &job, arena, &result, error);
    if (ok && result.output == NULL) {
        note_failure(recipe, tree, result.messages, arena);
    }
    recipe->elf_path = ok ? result.output : NULL;
    recipe->tree_files = arena_new(arena, ok ? result.source_count : 0, sizeof *recipe->tree_files);
    for (size_t i = 0; ok && i < result.source_count; i++) {
        const char *file = compile_tree_file(result.sources[i], arena);
        recipe->tree_files[recipe->tree_file_count] = file;
        recipe->tree_file_count += file != NULL;
    }
    compile_job_free(&job);
    return ok;
}

struct kernel_image *kernel_image_open(const struct kernel_recipe *recipe, const struct tree *tree, struct error *error)
{
    struct binary *binary = binary_open(recipe->elf_path, tree_root(tree), error);
    if (binary == NULL) {
        return NULL;
    }
    struct kernel_image *image = memory_new(1, sizeof *image);
    image->binary = binary;
    noc_code_init(&image->code, binary_image(binary));
    return image;
}

void kernel_image_free(struct kernel_image *image)
{
    if (image != NULL) {
        noc_code_free(&image->code);
        binary_free(image->binary);
        free(image);
    }
}
