#include "harness/checks/sequences/combined_source.h"

#include <string.h>

#include "base/data.h"
#include "base/files.h"
#include "base/path.h"
#include "harness/toolchain/probes.h"

#define KERNELS "generators/kernels/"
#define BLANKS " \t"

enum { DRIVER_BYTES_MAX = 1 << 20, INCLUDE_DEPTH_MAX = 16 };

/* These add to the library's namespaces, or are what sequences/ builds on, so they are included once for all ops. */
static const char *const common_headers[] = {"tt1xx/buffer.h",         "tt1xx/lib.h",     "tt1xx/copy.h",
                                             "tt1xx/sfpu_functions.h", "quasar/common.h", "quasar/stages/sfpu.h"};

struct combiner {
    const char *op;
    struct text directives; /* all that the preprocessor must see to include the library's headers */
    struct text body, undefinitions;
    struct arena arena;
};

static const char *kernel_path(const char *name, struct arena *arena)
{
    return arena_format(arena, "%s/" KERNELS "%s", data_folder(), name);
}

static bool is_common(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(common_headers); i++) {
        if (strcmp(name, common_headers[i]) == 0) {
            return true;
        }
    }
    return false;
}

/* What follows the directive's name; NULL if the line is not that directive. */
static const char *directive(const char *line, const char *name)
{
    line += strspn(line, BLANKS);
    if (*line != '#' || !text_starts_with(line += 1 + strspn(line + 1, BLANKS), name)) {
        return NULL;
    }
    return line + strlen(name) + strspn(line + strlen(name), BLANKS);
}

/* The header's name among the kernels; NULL if it is the library's. */
static const char *own_header(const char *includer, const char *quoted, struct arena *arena)
{
    char *name = arena_format(arena, "%.*s/%.*s", (int)(strrchr(includer, '/') - includer), includer,
                              (int)strcspn(quoted + 1, "\""), quoted + 1);
    name = path_tidy(arena, name);
    return *quoted == '"' && file_exists(kernel_path(name, arena)) ? name : NULL;
}

static bool paste(struct combiner *combiner, const char *name, unsigned depth, struct error *error);

static bool paste_line(struct combiner *combiner, const char *name, const char *line, unsigned next_line,
                       unsigned depth, struct error *error)
{
    const char *included = directive(line, "include"), *defined = directive(line, "define");
    const char *header = included ? own_header(name, included, &combiner->arena) : NULL;
    if (header && !is_common(header)) {
        if (!paste(combiner, header, depth + 1, error)) {
            return false;
        }
    } else if (header) {
        text_add(&combiner->directives, "#include \"llkfuzz/" KERNELS "%s\"\n", header);
    } else if (!directive(line, "pragma once")) {
        text_add(&combiner->directives, "%s\n", directive(line, "") ? line : "");
        text_add(&combiner->body, "%s\n", included ? "" : line);
    }
    if (defined) {
        text_add(&combiner->undefinitions, "#undef %.*s\n", (int)strcspn(defined, BLANKS "(\n"), defined);
    }
    /* A branch that is skipped may hold pasted lines, which count all the same. */
    if (directive(line, "")) {
        text_add(&combiner->body, "#line %u \"llkfuzz/" KERNELS "%s\"\n", next_line, name);
    }
    return true;
}

static void add_guard(struct combiner *combiner, const char *name)
{
    char *guard = arena_format(&combiner->arena, "WOVEN_%s", name);
    for (char *at = guard; (at = strpbrk(at, "/.-")) != NULL;) {
        *at = '_';
    }
    text_add(&combiner->directives, "#ifndef %s\n#define %s\n", guard, guard);
    text_add(&combiner->body, "#ifndef %s\n#define %s\n#line 1 \"llkfuzz/" KERNELS "%s\"\n", guard, guard, name);
    text_add(&combiner->undefinitions, "#undef %s\n", guard);
}

static bool paste(struct combiner *combiner, const char *name, unsigned depth, struct error *error)
{
    const char *path = kernel_path(name, &combiner->arena);
    struct text text = {0};
    bool ok =
        (depth < INCLUDE_DEPTH_MAX || error_fail(error, path, "break the cycle", "its headers include one another")) &&
        file_read(path, DRIVER_BYTES_MAX, &text, error);
    unsigned next_line = 1;
    add_guard(combiner, name);
    for (const char *line = text_string(&text); ok && *line;) {
        const char *end = line;
        do {
            end += (end > line) + strcspn(end + (end > line), "\n");
            next_line++;
        } while (*end && end > line && end[-1] == '\\');
        ok = paste_line(combiner, name, arena_format(&combiner->arena, "%.*s", (int)(end - line), line), next_line,
                        depth, error);
        line = end + (*end != '\0');
    }
    text_add(&combiner->directives, "#endif\n");
    text_add(&combiner->body, "#endif\n");
    text_free(&text);
    return ok;
}

const char *combined_source_boundaries(enum chip chip)
{
    return chip == CHIP_QUASAR ? "sequences/quasar.h" : "sequences/tt1xx.h";
}

void combined_source_begin(struct tree *tree, enum chip chip, struct text *source)
{
    struct arena arena = {0};
    const char *name = combined_source_boundaries(chip);
    probes_define(tree, chip, kernel_path(name, &arena), source);
    text_add(source, "#include \"llkfuzz/" KERNELS "%s\"\n", name);
    arena_free(&arena);
}

bool combined_source_op(const struct op_runner *op_runner, struct text *source, struct error *error)
{
    const struct space *space = &op_runner->space;
    struct combiner combiner = {space->op->name};
    const bool ok = paste(&combiner, space->op->driver, 0, error) && paste(&combiner, "sequences/step.h", 0, error);
    probes_define(op_runner->session->tree, space->chip.chip, kernel_path(space->op->driver, &combiner.arena), source);
    text_add(source, "%s%snamespace op_%s {\nSEQUENCE_OP_PROLOGUE\nstruct Args {\n", text_string(&combiner.directives),
             text_string(&combiner.undefinitions), combiner.op);
    for (axis_set rest = op_runner->arguments; rest;) {
        text_add(source, "    uint32_t %s;\n", space->axes[axis_take(&rest)].axis->name);
    }
    text_add(source, "};\n%s}\n%s", text_string(&combiner.body), text_string(&combiner.undefinitions));
    text_free(&combiner.directives);
    text_free(&combiner.body);
    text_free(&combiner.undefinitions);
    arena_free(&combiner.arena);
    return ok;
}

void combined_source_variant(const struct op_runner *op_runner, enum thread thread, const struct config *config,
                             struct text *body)
{
    text_add(body, "using Op = op_%s::Op; ", op_runner->space.op->name);
    op_runner_add_variant(op_runner, thread, config, body);
}
