#include "harness/ops/function_runner.h"

#include <string.h>

#include "harness/ops/compute_job.h"

/* No function takes a fifth of these steps. */
enum { SECTION_STEPS_MAX = 1000000 };
enum { INPUT_ADDRESS = 0x20000, OUTPUT_ADDRESS = 0x100000, PAGE_BYTES = 4096, LAUNCH_SECTIONS_MAX = 16 };
enum { NO_BUFFER = 0xFF };

/* The driver's arguments, and their names. A set of bytes has one for each tile. */
struct arguments {
    uint32_t input, output, sections, copied, input_buffers, output_buffers, places, out, p, q, one_over_p, m, n;
};
static const char *const argument_names[] = {"input",          "output", "sections", "copied", "input_buffers",
                                             "output_buffers", "places", "out",      "p",      "q",
                                             "one_over_p",     "m",      "n"};

/* The other threads have no part in most functions, so one variant of each serves them all. */
static bool has_part(const struct sfpu_function *function, enum thread thread)
{
    return thread == THREAD_MATH || strstr(function->op.summary, "buffer_of(") ||
           (thread == THREAD_PACK && strstr(function->op.summary, "ON_PACK("));
}

static const char *variant_of(const struct sfpu_case *sfpu_case, enum thread thread, struct arena *arena)
{
    const bool takes_part = has_part(sfpu_case->function, thread);
    const char *body =
        arena_format(arena,
                     "static void init() { using namespace statements; %s; } "
                     "static void call() { using namespace statements; %s; }",
                     takes_part ? sfpu_case->function->init : "", takes_part ? sfpu_case->function->op.summary : "");
    return !strstr(body, "FORMAT") ? body
                                   : arena_format(arena, "static constexpr auto FORMAT = DataFormat::%s; %s",
                                                  formats[sfpu_case->format].name, body);
}

/* A header that the tree lacks breaks only the functions that need it. */
static void add_headers(const struct sfpu_function *function, struct text *text)
{
    for (const char *at = function->header; *at; at += strspn(at, " ")) {
        const int length = (int)strcspn(at, " ");
        const char *folder = memmem(at, (size_t)length, "ckernel_", strlen("ckernel_")) ? "" : "api/compute/";
        text_add(text, "#if __has_include(\"%s%.*s\")\n#include \"%s%.*s\"\n#endif\n", folder, length, at, folder,
                 length, at);
        at += length;
    }
}

void function_runner_format_source(const struct sfpu_function *function, struct text *text)
{
    text_add(text, "#include \"api/compute/common.h\"\n#include \"api/compute/compute_kernel_api.h\"\n");
    add_headers(function, text);
    text_add(text, "void calls()\n{\n%s;\n%s;\n}\n", function->init, function->op.summary);
}

static void add_modes(unsigned modes, struct text *text)
{
    text_add(text, "%s%sstruct Args;\nconstexpr bool DST_ACCUM_MODE = %d, APPROX = %d;\n",
             modes & SFPU_DISABLE_SFPLOADMACRO ? "#define DISABLE_SFPLOADMACRO 1\n" : "",
             modes & SFPU_INP_FLOAT32 ? "#define INP_FLOAT32 1\n" : "", (modes & SFPU_32_BIT_DEST) != 0,
             (modes & SFPU_APPROX) != 0);
    text_add(text, "#include \"llkfuzz/generators/kernels/" FUNCTION_DRIVER "\"\n");
}

static bool build_image(struct function_runner *runner, struct builder *builder, enum thread thread, size_t count,
                        struct error *error)
{
    struct function_image *image = &runner->images[thread];
    struct arena arena = {0};
    struct text headers = {0}, definitions = {0};
    const char **variants = NULL;
    for (const struct sfpu_case *sfpu_case = runner->cases; sfpu_case < runner->cases + count; sfpu_case++) {
        const char *variant = variant_of(sfpu_case, thread, &arena);
        uint32_t at = 0;
        while (at < arrlenu(variants) && strcmp(variants[at], variant) != 0) {
            at++;
        }
        arrput(image->variants, at);
        if (at == arrlenu(variants)) {
            arrput(variants, variant);
            if (has_part(sfpu_case->function, thread)) {
                add_headers(sfpu_case->function, &headers);
            }
        }
    }
    add_modes(runner->cases->modes & (headers.size > 0 ? ~0U : SFPU_32_BIT_DEST), &definitions);
    text_add(&definitions, "%s", text_string(&headers));
    const struct driver_request request = {
        .chip = runner->chip,
        .thread = thread,
        .mode = ASSERTS_OFF,
        .with_sfpu = true,
        .driver = FUNCTION_DRIVER,
        .definitions = text_string(&definitions),
        .args = argument_names,
        .arg_count = COUNT_OF(argument_names),
        .variants = variants,
        .variant_count = arrlenu(variants),
    };
    const bool ok = builder_build_driver(builder, &request, &image->build, error);
    arrfree(variants);
    text_free(&headers);
    text_free(&definitions);
    arena_free(&arena);
    return ok;
}

bool function_runner_init(struct function_runner *runner, struct builder *builder, const struct tree *tree,
                          enum chip chip, const struct sfpu_case *cases, size_t count, struct error *error)
{
    *runner = (struct function_runner){chip, cases, .machine = compute_job_new(chip),
                                       .staged = memory_new((size_t)LAUNCH_SECTIONS_MAX * SFPU_TILES, PAGE_BYTES)};
    for (enum thread thread = 0; thread < COUNT_OF(runner->images); thread++) {
        struct function_image *image = &runner->images[thread];
        if (!build_image(runner, builder, thread, count, error) ||
            (image->build.elf_path && !(image->binary = binary_open(image->build.elf_path, tree_root(tree), error)))) {
            return false;
        }
    }
    function_runner_forget(runner);
    return true;
}

void function_runner_free(struct function_runner *runner)
{
    for (struct function_image *image = runner->images; image < runner->images + FUNCTION_THREADS; image++) {
        hart_code_free(image->program);
        binary_free(image->binary);
        arrfree(image->variants);
        arena_free(&image->build.arena);
    }
    compute_job_free(runner->machine);
    free(runner->staged);
}

const struct variant_build *function_runner_unbuilt(const struct function_runner *runner, size_t index)
{
    for (const struct function_image *image = runner->images; image < runner->images + FUNCTION_THREADS; image++) {
        if (image->build.variants[image->variants[index]].status != VARIANT_BUILT) {
            return &image->build.variants[image->variants[index]];
        }
    }
    return NULL;
}

bool function_image_executed(void *image, uint32_t pc)
{
    return hart_code_executed(((struct function_image *)image)->program, pc);
}

void function_runner_forget(struct function_runner *runner)
{
    for (struct function_image *image = runner->images; image < runner->images + FUNCTION_THREADS; image++) {
        hart_code_free(image->program);
        image->program = image->binary ? hart_code_new(binary_image(image->binary)) : NULL;
    }
}

/* Some sections of a case, with their tiles in the same places. */
struct launch {
    const struct sfpu_case *sfpu_case;
    size_t first, sections;
    unsigned copied, packed; /* sets of tiles. The result of an element-wise function is packed as the first */
    uint8_t places[SFPU_TILES], out;
};

static struct launch plan_launch(const struct sfpu_case *sfpu_case, size_t first, size_t all, unsigned turn)
{
    /* The tiles' places, and the tile that takes the result. */
    static const uint8_t layouts[][SFPU_TILES + 1] = {
        {0, 1, 2, 3, 0}, {2, 3, 0, 1, 3}, {1, 3, 2, 0, 1}, {3, 1, 2, 0, 0}, {1, 0, 3, 2, 0}};
    const struct sfpu_function *function = sfpu_case->function;
    const unsigned every = (1 << SFPU_TILES) - 1, operands = (1U << function->operands) - 1;
    if (function->operands == 0) {
        const unsigned tiles = function->stimulus == SFPU_SUMMANDS_AND_ROWS ? every >> 1 : every;
        return (struct launch){sfpu_case, 0, all, tiles, tiles, {0, 1, 2, 3}};
    }
    const bool is_last = first == all - 1;
    const uint8_t *layout = layouts[function->has_fixed_tiles ? 0 : is_last ? COUNT_OF(layouts) - 1 : turn];
    struct launch launch = {sfpu_case, first, is_last ? 1 : (all + 2) / 4, operands, 1};
    memcpy(launch.places, layout, sizeof launch.places);
    launch.out = layout[strstr(function->op.summary, ", out") ? layout[SFPU_TILES] : 0];
    launch.copied |= is_last ? sfpu_bystanders(sfpu_case) : 0;
    launch.packed |= is_last ? sfpu_bystanders(sfpu_case) : 0;
    return launch;
}

/* In the driver's order. */
static uint32_t buffer_of(enum format format)
{
    static const enum format order[] = {FORMAT_Float16_b, FORMAT_Float32, FORMAT_Int32, FORMAT_UInt32, FORMAT_UInt16};
    uint32_t buffer = 0;
    while (buffer < COUNT_OF(order) && order[buffer] != format) {
        buffer++;
    }
    return buffer;
}

static struct arguments arguments_of(const struct launch *launch)
{
    const struct sfpu_case *sfpu_case = launch->sfpu_case;
    struct arguments arguments = {INPUT_ADDRESS,
                                  OUTPUT_ADDRESS,
                                  (uint32_t)launch->sections,
                                  launch->copied,
                                  .out = launch->out,
                                  .p = sfpu_bits(FORMAT_Float32, sfpu_case->p),
                                  .q = sfpu_bits(FORMAT_Float32, sfpu_case->q),
                                  .one_over_p = sfpu_bits(FORMAT_Float32, 1 / sfpu_case->p),
                                  .m = sfpu_bits(FORMAT_UInt32, sfpu_case->p),
                                  .n = sfpu_bits(FORMAT_UInt32, sfpu_case->q)};
    for (unsigned tile = 0; tile < SFPU_TILES; tile++) {
        const uint32_t output =
            launch->packed >> tile & 1 ? buffer_of(sfpu_case_output_format(sfpu_case, tile)) : NO_BUFFER;
        arguments.input_buffers |= buffer_of(sfpu_case_input_format(sfpu_case, tile)) << 8 * tile;
        arguments.output_buffers |= output << 8 * tile;
        arguments.places |= (uint32_t)launch->places[tile] << 8 * tile;
    }
    return arguments;
}

/* Returns how many tiles there are. */
static size_t stage_inputs(struct function_runner *runner, const struct launch *launch,
                           const struct sfpu_operands *operands, struct l1_input *inputs)
{
    const unsigned tiles = launch->sfpu_case->function->operands ? launch->copied : ~0U;
    size_t count = 0;
    for (uint32_t page = 0; page < launch->sections * SFPU_TILES; page++) {
        const unsigned tile = page % SFPU_TILES,
                       size = formats[sfpu_case_input_format(launch->sfpu_case, tile)].bits / 8;
        const uint32_t *bits = &operands->bits[tile][(launch->first + page / SFPU_TILES) * SFPU_TILE_DATUMS];
        uint8_t *bytes = runner->staged + (size_t)page * PAGE_BYTES;
        if (!(tiles >> tile & 1)) {
            continue;
        }
        for (size_t i = 0; i < SFPU_TILE_DATUMS; i++) {
            memcpy(bytes + i * size, &bits[i], sizeof *bits); /* the next overwrites what is too much */
        }
        inputs[count++] = (struct l1_input){INPUT_ADDRESS + page * PAGE_BYTES, size * SFPU_TILE_DATUMS, bytes};
    }
    return count;
}

static void read_results(const struct function_runner *runner, const struct launch *launch,
                         struct sfpu_results *results)
{
    for (uint32_t page = 0; page < launch->sections * SFPU_TILES; page++) {
        const unsigned tile = page % SFPU_TILES, width = formats[sfpu_case_output_format(launch->sfpu_case, tile)].bits;
        const size_t first = (launch->first + page / SFPU_TILES) * SFPU_TILE_DATUMS;
        uint8_t bytes[PAGE_BYTES] = {0}, flags[PAGE_BYTES] = {0};
        if (!(launch->packed >> tile & 1)) {
            continue;
        }
        compute_read_l1(runner->machine, OUTPUT_ADDRESS + page * PAGE_BYTES, width / 8 * SFPU_TILE_DATUMS, bytes,
                        flags);
        for (size_t i = 0; i < SFPU_TILE_DATUMS; i++) {
            uint32_t bits, unknown;
            memcpy(&bits, bytes + i * (width / 8), sizeof bits);
            memcpy(&unknown, flags + i * (width / 8), sizeof unknown);
            unknown &= UINT32_MAX >> (32 - width);
            results->bits[tile][first + i] = bits & UINT32_MAX >> (32 - width);
            results->unknown_flags[tile][first + i] = (uint8_t)(unknown | unknown >> 8 | unknown >> 16 | unknown >> 24);
        }
    }
}

/* Keeps in `all` the latest ends, and the first fault of each kind that matters. Returns whether the run finished. */
static bool add_outcome(struct outcome *all, const struct outcome *outcome)
{
    bool finished = true;
    for (size_t thread = 0; thread < FUNCTION_THREADS; thread++) {
        all->threads[thread] = outcome->threads[thread];
        finished &= outcome->threads[thread].end == THREAD_FINISHED;
    }
    for (enum fault_kind kind = 0; kind < FAULT_STALE_LOAD; kind++) {
        if (!all->faults[kind].rule && !outcome->faults[kind].minor) {
            all->faults[kind] = outcome->faults[kind];
        }
    }
    return finished && !outcome->faults[FAULT_GAP].rule;
}

bool function_runner_run(struct function_runner *runner, size_t index, const struct sfpu_operands *operands,
                         struct sfpu_results *results, struct outcome *outcome)
{
    *outcome = (struct outcome){0};
    for (size_t first = 0, turn = 0; first < operands->sections; turn++) {
        const struct launch launch = plan_launch(&runner->cases[index], first, operands->sections, (unsigned)turn);
        const struct arguments arguments = arguments_of(&launch);
        struct l1_input inputs[LAUNCH_SECTIONS_MAX * SFPU_TILES];
        const struct compute_data data = {inputs, stage_inputs(runner, &launch, operands, inputs)};
        struct compute_launch run = {.steps_max = arguments.sections * SECTION_STEPS_MAX, .data = &data};
        for (size_t thread = 0; thread < FUNCTION_THREADS; thread++) {
            const struct function_image *image = &runner->images[thread];
            run.threads[thread] = (struct core_program){image->program, image->variants[index], &arguments.input,
                                                        COUNT_OF(argument_names)};
        }
        struct outcome latest;
        compute_run(runner->machine, &run, &latest);
        if (!add_outcome(outcome, &latest)) {
            return false;
        }
        read_results(runner, &launch, results);
        first += launch.sections;
    }
    return true;
}
