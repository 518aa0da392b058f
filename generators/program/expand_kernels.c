/* Reads a case's kernels. */
#include <inttypes.h>
#include <string.h>

#include "generators/program/reader.h"

const char *const processor_names[PROCESSOR_KINDS] = {"brisc", "ncrisc", "trisc0", "trisc1", "trisc2", "dm2",
                                                      "dm3",   "dm4",    "dm5",    "dm6",    "dm7"};
/* In a case, the third stands for all three compute threads. */
static const char *const case_processors[] = {"brisc", "ncrisc", "compute", "dm2", "dm3", "dm4", "dm5", "dm6", "dm7"};
enum { THREADS_LEFT_OUT = PROCESSOR_PACK - PROCESSOR_UNPACK };

static bool read_processor(struct reader *reader, const struct node *kernel, enum processor *processor)
{
    const struct noc_grid *grid = reader->program->grid;
    const struct node *node;
    uint32_t index = 0;
    if (!node_require(kernel, "processor", &node, reader->error) ||
        !reader_choice(reader, node, case_processors, COUNT_OF(case_processors), &index)) {
        return false;
    }
    *processor = (enum processor)(index > PROCESSOR_UNPACK ? index + THREADS_LEFT_OUT : index);
    return processor_computes(*processor) || (processor_hart(*processor) != 0) == grid->has_dm_cores ||
           node_fail(node, reader->error,
                     grid->has_dm_cores ? "write one of dm2 to dm7"
                                        : "write brisc or ncrisc, or give the case `arch: quasar`",
                     "%s has no %s", chip_name(grid->chip), case_processors[index]);
}

static bool read_source(struct reader *reader, const struct node *node, struct program_kernel *kernel)
{
    static const char *const prefixes[] = {[SOURCE_IN_TREE] = "tree:", [SOURCE_IN_LLKFUZZ] = "llkfuzz:"};
    if (!node_require(node, "source", &kernel->node, reader->error) ||
        !node_string(kernel->node, &kernel->source, reader->error)) {
        return false;
    }
    for (enum source_root root = SOURCE_IN_TREE; root <= SOURCE_IN_LLKFUZZ; root++) {
        if (text_starts_with(kernel->node->scalar, prefixes[root])) {
            kernel->root = root;
            kernel->source += strlen(prefixes[root]);
        }
    }
    while (text_starts_with(kernel->source, "./")) {
        kernel->source += 2;
    }
    return kernel->source[strcspn(kernel->source, "\"\r\n")] == '\0' ||
           node_fail(kernel->node, reader->error, "rename the file",
                     "C++ cannot include a file whose name has a double quote or a line break");
}

/* A define that is an expression is worked out; a plain number, and anything else, stays as it is written. */
static bool read_value(struct reader *reader, const struct node *item, bool numeric, const char **text)
{
    const struct scope scope = reader_scope(reader);
    int64_t value;
    uint32_t literal;
    if (expression_value(item, &scope, INT32_MIN, UINT32_MAX, &value, reader->error)) {
        *text = numeric ? arena_format(&reader->program->arena, "%uu", (uint32_t)value)
                : yaml_parse_number(item->scalar, &literal) ? item->scalar
                                                            : arena_format(&reader->program->arena, "%" PRId64, value);
        return true;
    }
    *text = item->scalar;
    return !numeric && *text != NULL &&
           (((*text)[strcspn(*text, "\r\n")] == '\0' && !text_ends_with(*text, "\\")) ||
            node_fail(item, reader->error, "put it on one line", "the value of %s has a line break", item->key));
}

static bool read_names(struct reader *reader, const struct node *map, bool numeric, struct program_define **defines,
                       size_t *count)
{
    if (node_length(map) == 0) {
        return true;
    }
    if (map->kind != NODE_MAP || map->count > PROGRAM_ARGS_MAX) {
        return node_fail(map, reader->error, "write {NAME: VALUE, ...}", "%s must be a map of at most %d names",
                         map->key, PROGRAM_ARGS_MAX);
    }
    *defines = arena_new(&reader->program->arena, map->count, sizeof **defines);
    for (*count = 0; *count < map->count; ++*count) {
        const struct node *item = &map->items[*count];
        (*defines)[*count].name = item->key;
        if (!expression_is_name(item->key)) {
            return node_fail(item, reader->error, "use up to 63 letters, digits and _", "'%.80s' cannot be a name",
                             item->key);
        }
        if (!read_value(reader, item, numeric, &(*defines)[*count].value)) {
            return false;
        }
    }
    return true;
}

static bool read_args(struct reader *reader, const struct node *node, struct program_kernel *kernel)
{
    struct program *program = reader->program;
    const uint32_t workers = program->grid->workers.x * program->grid->workers.y;
    kernel->args = arena_new(&program->arena, workers, sizeof *kernel->args);
    for (uint32_t worker = 0; worker < workers; worker++) {
        if (!core_set_has(&kernel->cores, worker)) {
            continue;
        }
        const struct noc_xy core = noc_worker_logical(program->grid, worker);
        for (const struct program_kernel *other = program->kernels; other < kernel; other++) {
            if (other->processor == kernel->processor && core_set_has(&other->cores, worker)) {
                return node_fail(node_get(node, "cores"), reader->error, "give it another processor, or other cores",
                                 "the %s of core (%u, %u) already runs %s", node_get(node, "processor")->scalar, core.x,
                                 core.y, other->source);
            }
        }
        reader->core = &core;
        const bool ok = reader_words(reader, node_get(node, "args"), PROGRAM_ARGS_MAX, &kernel->args[worker]);
        reader->core = NULL;
        if (!ok) {
            return false;
        }
    }
    return true;
}

static bool read_flag(struct reader *reader, const struct node *map, const char *key, bool *flag)
{
    const struct node *node = node_get(map, key);
    uint32_t number = 0;
    if (node == NULL || node_flag(node, flag, &(struct error){0})) {
        return true;
    }
    const bool ok = reader_number(reader, node, 0, 1, &number);
    *flag = number;
    return ok;
}

/* The defaults are ComputeConfig's. */
static bool read_compute_settings(struct reader *reader, const struct node *node, struct compute_settings *settings)
{
    static const char *const fidelities[] = {"HiFi4", "HiFi3", "HiFi2", "LoFi"};
    const struct node *to_dest = node_get(node, "unpack_to_dest");
    uint32_t fidelity = 0;
    size_t count = 0;
    bool ok = reader_choice(reader, node_get(node, "math_fidelity"), fidelities, COUNT_OF(fidelities), &fidelity) &&
              read_flag(reader, node, "fp32_dest_acc_en", &settings->fp32_dest_acc_en) &&
              read_flag(reader, node, "dst_full_sync_en", &settings->dst_full_sync_en) &&
              read_flag(reader, node, "math_approx_mode", &settings->math_approx_mode) &&
              read_flag(reader, node, "bfp8_pack_precise", &settings->bfp8_pack_precise) &&
              reader_length(reader, to_dest, reader->program->grid->cb_count, &count);
    settings->math_fidelity = fidelities[fidelity];
    for (size_t i = 0; ok && i < count; i++) {
        uint32_t index = 0;
        ok = reader_number(reader, node_at(to_dest, i), 0, reader->program->grid->cb_count - 1, &index);
        settings->unpack_to_dest |= UINT64_C(1) << index;
    }
    return ok;
}

/* The kernel that was read last is the unpack thread's. */
static void add_other_threads(struct program *program)
{
    for (enum processor processor = PROCESSOR_MATH; processor <= PROCESSOR_PACK; processor++) {
        program->kernels[program->kernel_count] = program->kernels[program->kernel_count - 1];
        program->kernels[program->kernel_count++].processor = processor;
    }
}

static bool read_kernel(struct reader *reader, const struct node *node, struct program_kernel *kernel)
{
#define COMMON_KEYS "source", "processor", "cores", "compile_args", "named_args", "defines", "args", "common_args"
    static const char *const keys[] = {COMMON_KEYS, "noc", NULL};
    static const char *const compute_keys[] = {
        COMMON_KEYS,        "math_fidelity",     "fp32_dest_acc_en", "dst_full_sync_en",
        "math_approx_mode", "bfp8_pack_precise", "unpack_to_dest",   NULL};
    if (!read_processor(reader, node, &kernel->processor)) {
        return false;
    }
    kernel->noc = kernel->processor == PROCESSOR_NCRISC;
    return node_check_keys(node, processor_computes(kernel->processor) ? compute_keys : keys, reader->error) &&
           read_source(reader, node, kernel) && read_compute_settings(reader, node, &kernel->compute) &&
           reader_number(reader, node_get(node, "noc"), 0, noc_count(reader->program->grid) - 1, &kernel->noc) &&
           reader_cores(reader, node, &kernel->cores) &&
           reader_words(reader, node_get(node, "compile_args"), PROGRAM_ARGS_MAX, &kernel->compile_args) &&
           reader_words(reader, node_get(node, "common_args"), PROGRAM_ARGS_MAX, &kernel->common_args) &&
           read_names(reader, node_get(node, "defines"), false, &kernel->defines, &kernel->define_count) &&
           read_names(reader, node_get(node, "named_args"), true, &kernel->named_args, &kernel->named_arg_count) &&
           read_args(reader, node, kernel);
}

bool reader_kernels(struct reader *reader)
{
    struct program *program = reader->program;
    const struct node *kernels;
    size_t count;
    if (!node_require(reader->source->root, "kernels", &kernels, reader->error) ||
        !reader_length(reader, kernels, PROGRAM_KERNELS_MAX, &count)) {
        return false;
    }
    program->kernels = arena_new(&program->arena, PROGRAM_THREADS * count, sizeof *program->kernels);
    for (size_t i = 0; i < count; i++) {
        struct program_kernel *kernel = &program->kernels[program->kernel_count];
        *kernel = (struct program_kernel){0};
        if (!read_kernel(reader, node_at(kernels, i), kernel)) {
            return false;
        }
        /* Some params may leave a kernel without cores. */
        const bool runs = memcmp(&kernel->cores, &(struct core_set){0}, sizeof kernel->cores) != 0;
        if (!runs && reader->source->param_count == 0) {
            return node_fail(node_get(node_at(kernels, i), "cores"), reader->error, "give it at least one",
                             "%s has no cores", kernel->source);
        }
        program->kernel_count += runs;
        if (runs && processor_computes(kernel->processor)) {
            add_other_threads(program);
        }
    }
    return program->kernel_count > 0 || node_fail(kernels, reader->error, "give a kernel at least one core",
                                                  "no kernel runs, so nothing is checked");
}
