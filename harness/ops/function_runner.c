#include "harness/ops/function_runner.h"

#include <assert.h>
#include <string.h>

#define DRIVER "sfpu/function.h"

/* No function takes a tenth of these steps. */
enum { INPUT_ADDRESS = 0x20000, OUTPUT_ADDRESS = 0x100000, TILE_STEPS_MAX = 4000000 };

static const char *const arguments[] = {"input", "output", "operands", "tiles", "p", "q"};

/* The other threads have no part in a function, so one image of each serves them all. */
static bool build_image(struct function_runner *runner, struct builder *builder, const struct tree *tree,
                        enum thread thread, size_t count, struct error *error)
{
    static const struct sfpu_function nothing = {.header = "common.h", .init = "", .call = ""};
    const struct function_setting *setting = &runner->setting;
    struct function_image *image = &runner->images[thread];
    struct arena arena = {0};
    struct text definitions = {0};
    const char **variants = NULL;
    text_add(&definitions,
             "struct Args;\nconstexpr bool DST_ACCUM_MODE = %d, APPROX = %d;\n#define INPUT_FORMAT DataFormat::%s\n"
             "#define OUTPUT_FORMAT DataFormat::%s\n#include \"llkfuzz/generators/kernels/" DRIVER "\"\n",
             setting->has_32_bit_dest, setting->approximates && thread == THREAD_MATH, formats[setting->input].name,
             formats[setting->output].name);
    for (size_t i = 0; i < (thread == THREAD_MATH ? count : 1); i++) {
        const struct sfpu_function *function = thread == THREAD_MATH ? runner->functions[i] : &nothing;
        text_add(&definitions, "#include \"api/compute/%s\"\n", function->header);
        arrput(variants, arena_format(&arena,
                                      "static void init(uint32_t p, uint32_t q) { %s; } "
                                      "static void call(uint32_t p, uint32_t q) { %s; }",
                                      function->init, function->call));
    }
    const struct driver_request request = {
        .chip = setting->chip,
        .thread = thread,
        .mode = ASSERTS_OFF,
        .with_sfpu = true,
        .driver = DRIVER,
        .definitions = text_string(&definitions),
        .args = arguments,
        .arg_count = COUNT_OF(arguments),
        .variants = variants,
        .variant_count = arrlenu(variants),
    };
    bool ok = builder_build_driver(builder, &request, &image->build, error);
    if (ok && image->build.elf_path != NULL) {
        image->binary = binary_open(image->build.elf_path, tree_root(tree), error);
        image->program = image->binary ? compute_program_new(binary_image(image->binary)) : NULL;
        ok = image->binary != NULL;
    }
    arrfree(variants);
    text_free(&definitions);
    arena_free(&arena);
    return ok;
}

bool function_runner_init(struct function_runner *runner, struct builder *builder, const struct tree *tree,
                          struct function_setting setting, const struct sfpu_function *const *functions, size_t count,
                          struct error *error)
{
    *runner = (struct function_runner){setting, functions, .machine = compute_machine_new(setting.chip)};
    for (enum thread thread = 0; thread < COUNT_OF(runner->images); thread++) {
        if (!build_image(runner, builder, tree, thread, count, error)) {
            return false;
        }
    }
    return true;
}

void function_runner_free(struct function_runner *runner)
{
    for (size_t i = 0; i < COUNT_OF(runner->images); i++) {
        compute_program_free(runner->images[i].program);
        binary_free(runner->images[i].binary);
        arena_free(&runner->images[i].build.arena);
    }
    compute_machine_free(runner->machine);
}

static uint32_t tile_bytes(enum format format)
{
    return FUNCTION_TILE_DATUMS * formats[format].bits / 8;
}

static void read_results(const struct function_runner *runner, struct function_run *run)
{
    const uint32_t size_bytes = tile_bytes(runner->setting.output);
    run->unknown_flags = 0;
    for (size_t tile = 0; tile < run->tiles; tile++) {
        uint8_t unknown_flags[4 * FUNCTION_TILE_DATUMS];
        compute_read_l1(runner->machine, OUTPUT_ADDRESS + (uint32_t)tile * size_bytes, size_bytes,
                        (uint8_t *)run->results + tile * size_bytes, unknown_flags);
        for (size_t i = 0; i < size_bytes; i++) {
            run->unknown_flags |= unknown_flags[i];
        }
    }
}

bool function_runner_run(struct function_runner *runner, struct function_run *run)
{
    assert(run->tiles <= FUNCTION_TILES_MAX && run->operands <= FUNCTION_OPERANDS_MAX);
    uint32_t args[COUNT_OF(arguments)] = {INPUT_ADDRESS, OUTPUT_ADDRESS, run->operands, run->tiles};
    const struct sfpu_function *function = runner->functions[run->function];
    memcpy(&args[COUNT_OF(args) - COUNT_OF(function->parameters)], function->parameters, sizeof function->parameters);
    const struct l1_input input = {INPUT_ADDRESS, run->operands * run->tiles * tile_bytes(runner->setting.input),
                                   run->inputs};
    struct compute_launch launch = {.steps_max = run->tiles * TILE_STEPS_MAX,
                                    .data = &(struct compute_data){&input, 1}};
    for (enum thread thread = 0; thread < COUNT_OF(runner->images); thread++) {
        const struct function_image *image = &runner->images[thread];
        const uint32_t variant = thread == THREAD_MATH ? (uint32_t)run->function : 0;
        if (image->build.variants[variant].status != VARIANT_BUILT) {
            return false;
        }
        launch.threads[thread] = (struct compute_thread){image->program, variant, args, COUNT_OF(args)};
    }
    compute_run(runner->machine, &launch, &run->outcome);
    read_results(runner, run);
    bool finished = true;
    for (enum thread thread = 0; thread < COUNT_OF(runner->images); thread++) {
        finished &= run->outcome.threads[thread].end == THREAD_FINISHED;
    }
    return finished;
}
