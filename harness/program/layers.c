#include "harness/program/layers.h"

#include <string.h>

#include "base/files.h"

#define ARGUMENTS "api/compile_time_args.h"
#define REAL_ARGUMENTS "tt_metal/hw/inc/" ARGUMENTS
#define DESCRIPTORS "chlkc_descriptors.h"
#define WRAPPERS "tree/tt_metal/hw/firmware/src/"
#define CONSTANT "constexpr "

const char *layers_includer(enum processor processor)
{
    static const char *const includers[PROGRAM_THREADS] = {"chlkc_unpack.cpp", "chlkc_math.cpp", "chlkc_pack.cpp"};
    return processor_computes(processor) ? includers[processor_thread(processor)] : "kernel_includes.hpp";
}

/* Each table goes to `tables`, and leaves a declaration. Both texts keep the conditions. */
static void split_descriptors(const char *at, struct text *declarations, struct text *tables)
{
    for (size_t length; *at; at += length + (at[length] != '\0')) {
        length = strcspn(at, "\n");
        const size_t head = strcspn(at, "=\n");
        if (text_starts_with(at, CONSTANT) && at[head] == '=' && memchr(at, '[', head)) {
            length = strcspn(at, ";");
            text_add(declarations, "extern const %.*s;\n", (int)(head - strlen(CONSTANT)), at + strlen(CONSTANT));
            text_add(tables, "%.*s;\n", (int)length, at);
            continue;
        }
        text_add(declarations, "%.*s\n", (int)length, at);
        if (text_starts_with(at, "#if") || text_starts_with(at, "#e")) {
            text_add(tables, "%.*s\n", (int)length, at);
        }
    }
}

static void add_declarations(struct compile_job *job, struct arena *arena)
{
    struct text declarations = {0}, tables = {0};
    for (size_t i = 0; i < arrlenu(job->files); i++) {
        if (strcmp(job->files[i].name, DESCRIPTORS) == 0) {
            split_descriptors(job->files[i].contents, &declarations, &tables);
            arrput(job->declarations,
                   ((struct compile_file){DESCRIPTORS, arena_string(arena, text_string(&declarations))}));
        }
    }
    arrput(job->declarations,
           ((struct compile_file){ARGUMENTS,
                                  "#pragma once\n#include \"llkfuzz/harness/guest/argument_declarations.h\"\n"}));
    job->definitions = arena_format(arena,
                                    "#include \"llkfuzz_program.h\"\n"
                                    "#pragma clang diagnostic push\n"
                                    "#pragma clang diagnostic error \"-Wmacro-redefined\"\n"
                                    "#include \"tree/" REAL_ARGUMENTS "\"\n"
                                    "#pragma clang diagnostic pop\n%s",
                                    text_string(&tables));
    text_free(&declarations);
    text_free(&tables);
}

static void add_piece(struct compile_job *job, unsigned layer, const char *leading, const char *text)
{
    arrput(job->pieces, ((struct compile_piece){layer, leading, text}));
}

void layers_add(struct compile_job *job, const struct tree *tree, enum processor processor, struct arena *arena)
{
    if (job->pieces || !file_exists(arena_format(arena, "%s/" REAL_ARGUMENTS, tree_root(tree)))) {
        return;
    }
    add_declarations(job, arena);
    add_piece(job, 1, job->source, NULL);
    if (processor_computes(processor)) {
        add_piece(job, 1, WRAPPERS "tt-1xx/trisck.cc", NULL);
        add_piece(job, 1, arena_format(arena, "tree/%s/common/chlkc_list.h", tree_api_folder(tree, job->chip)), NULL);
        add_piece(job, 2, NULL, "using namespace ckernel;\n#include \"" DESCRIPTORS "\"\n");
    } else {
        add_piece(job, 1,
                  job->core == CORE_WIDE         ? WRAPPERS "tt-2xx/dmk.cc"
                  : processor == PROCESSOR_BRISC ? WRAPPERS "tt-1xx/brisck.cc"
                                                 : WRAPPERS "tt-1xx/ncrisck.cc",
                  NULL);
    }
    add_piece(job, 2, layers_includer(processor), NULL);
}
