#include "harness/toolchain/steps.h"

#include <errno.h>
#include <jansson.h>
#include <unistd.h>

#include "base/files.h"
#include "harness/toolchain/call_graph.h"
#include "harness/toolchain/command.h"
#include "harness/toolchain/confine.h"
#include "harness/toolchain/diagnostics.h"
#include "harness/toolchain/precompile.h"
#include "harness/toolchain/respell.h"
#include "harness/tree/cache.h"

#define UNROLL_HINT "#pragma GCC unroll"
#define OBJECT "main.o"
#define LISTING "sources.d"
#define ASSEMBLER_LISTING "assembled.d"
#define DEFINITIONS "llkfuzz_definitions.h"
#define OVERLAY "overlay.json"
#define INTERMEDIATE "intermediate.ii"

enum { INTERMEDIATE_BYTES_MAX = 1 << 30, ROUNDS_MAX = 12 };

struct steps {
    struct workplace place;
    struct precompiled from;
    struct arena *arena;
};

static const char *in_scratch(const struct steps *steps, const char *name)
{
    return arena_format(steps->arena, "%s/%s", steps->place.folder, name);
}

static bool make_link(const struct steps *steps, const char *target, const char *name, struct error *error)
{
    const char *link = in_scratch(steps, name);
    unlink(link);
    return symlink(target, link) == 0 ||
           error_fail(error, link, CACHE_REMEDY, "cannot make a link in the cache: %s", strerror(errno));
}

static bool write_files(const struct steps *steps, const struct compile_file *files, struct error *error)
{
    bool done = true;
    for (size_t i = 0; done && i < arrlenu(files); i++) {
        done = file_write(in_scratch(steps, files[i].name), files[i].contents, strlen(files[i].contents), error);
    }
    return done;
}

static const char *layer_name(const struct steps *steps, size_t layer)
{
    return run_is_clang(steps->place.run) ? arena_format(steps->arena, "layer%zu.pch", layer) : STANDARD_HEADERS ".gch";
}

static bool has_layers(const struct steps *steps)
{
    return arrlenu(steps->from.outputs) > 1;
}

/* The copies, and the map by which clang finds each under its original's name. */
static bool write_respelled(const struct steps *steps, struct error *error)
{
    json_t *roots = json_array();
    bool done = true;
    for (size_t i = 0; done && i < arrlenu(steps->from.respelled); i++) {
        const struct compile_file *file = &steps->from.respelled[i];
        const char *copy = arena_format(steps->arena, "respelled%zu", i);
        json_array_append_new(roots, json_pack("{ss ss+ ss+}", "type", "file", "name", WORKING_FOLDER "/", file->name,
                                               "external-contents", WORKING_FOLDER "/", copy));
        done = file_write(in_scratch(steps, copy), file->contents, strlen(file->contents), error);
    }
    json_t *overlay = json_pack("{si sb so}", "version", 0, "use-external-names", false, "roots", roots);
    char *text = json_dumps(overlay, 0);
    done = done && file_write(in_scratch(steps, OVERLAY), text, strlen(text), error);
    free(text);
    json_decref(overlay);
    return done;
}

static bool fill_scratch(struct steps *steps, struct error *error)
{
    const struct run *run = steps->place.run;
    const char *definitions = run->job->definitions;
    bool done = write_files(steps, run->job->files, error) && write_files(steps, steps->from.files, error) &&
                (!definitions || file_write(in_scratch(steps, DEFINITIONS), definitions, strlen(definitions), error)) &&
                (!steps->from.respelled || write_respelled(steps, error));
    for (size_t i = 0; done && i < arrlenu(run->roots); i++) {
        done = make_link(steps, run->roots[i].folder, run->roots[i].name, error);
    }
    for (size_t i = 0; done && i < arrlenu(steps->from.outputs); i++) {
        arrput(steps->place.built, steps->from.outputs[i]);
        done = make_link(steps, steps->from.outputs[i], layer_name(steps, i), error);
    }
    return done;
}

/* What every compilation of the source begins with. The cache has checked a precompiled header's files by content. */
static const char **opening_words(const struct steps *steps)
{
    const struct run *run = steps->place.run;
    const char **words = NULL;
    if (run_is_clang(run) && arrlenu(steps->from.outputs) > 0) {
        COMPILE_ADD(words, "-include-pch", layer_name(steps, arrlenu(steps->from.outputs) - 1), "-Xclang",
                    "-fno-validate-pch");
    } else if (run->job->standard_headers) {
        COMPILE_ADD(words, "-include", STANDARD_HEADERS);
    }
    if (has_layers(steps) && run->job->definitions) {
        COMPILE_ADD(words, "-include", DEFINITIONS);
    }
    if (steps->from.respelled) {
        COMPILE_ADD(words, "-ivfsoverlay", OVERLAY);
    }
    return words;
}

static bool compile_file(struct steps *steps, const char *source, struct error *error)
{
    const struct run *run = steps->place.run;
    const char **words = opening_words(steps);
    if (!text_ends_with(source, ".h")) {
        COMPILE_ADD(words, "-c", "-o", text_ends_with(source, ".s") ? STEPS_OUTPUT : OBJECT);
    } else {
        COMPILE_ADD(words, "-o", STEPS_OUTPUT, "-xc++-header",
                    run_is_clang(run) ? "-fpch-instantiate-templates" : NULL);
    }
    COMPILE_ADD(words, "-MD", "-MF", LISTING, source, run_is_clang(run) ? NULL : "-Wa,--MD," ASSEMBLER_LISTING);
    return command_compile(&steps->place, words, error);
}

/* Blanks each line of the preprocessor's output that is an unrolling hint. */
static bool drop_unroll_hints(const char *path, struct error *error)
{
    struct text text = {0};
    bool done = file_read(path, INTERMEDIATE_BYTES_MAX, &text, error);
    for (char *at = text.bytes; done && (at = strstr(at, "\n" UNROLL_HINT)) != NULL;) {
        at++;
        memset(at, ' ', strcspn(at, "\n"));
    }
    done = done && file_write(path, text.bytes, text.size, error);
    text_free(&text);
    return done;
}

/* GCC 12 refuses an unrolling hint whose count is a template parameter. The hints change no behaviour. */
static bool compile_with_gcc(struct steps *steps, struct error *error)
{
    struct workplace *place = &steps->place;
    const struct compile_job *job = place->run->job;
    if (!(job->needs >> NEED_SFPU & 1 && job->standard_headers &&
          place->run->compiler->toolchain.kind == &compiler_gcc)) {
        const bool done = compile_file(steps, job->source, error);
        if (!done || place->succeeded || !strstr(place->messages.bytes, "'" UNROLL_HINT "'")) {
            return done;
        }
    }
    const char **words = opening_words(steps);
    COMPILE_ADD(words, "-fpch-preprocess", "-E", "-o", INTERMEDIATE, "-MD", "-MF", LISTING, job->source);
    return command_compile(place, words, error) &&
           (!place->succeeded ||
            (drop_unroll_hints(in_scratch(steps, INTERMEDIATE), error) && compile_file(steps, INTERMEDIATE, error)));
}

/* Adds a line for each file that a make rule depends on. */
static bool read_rule(const char *path, struct text *list)
{
    struct text rule = {0};
    struct error ignored;
    const bool written =
        file_read(path, FILE_BYTES_MAX, &rule, &ignored) && text_ends_with(rule.bytes, "\n") && strchr(rule.bytes, ':');
    bool in_name = false;
    for (const char *at = written ? strchr(rule.bytes, ':') + 1 : ""; *at; at++) {
        const bool escaped = (at[0] == '\\' && (at[1] == ' ' || at[1] == '#')) || (at[0] == '$' && at[1] == '$');
        const bool gap = !escaped && (*at == ' ' || *at == '\n' || (at[0] == '\\' && at[1] == '\n'));
        at += escaped;
        text_add_bytes(list, gap ? "\n" : at, !gap || in_name);
        in_name = !gap;
    }
    text_free(&rule);
    return written;
}

struct listing {
    struct {
        const char *key;
        bool value;
    } * names;
};

/* The pinned compiler's own headers are held by its hash. What is generated is in the key. */
static void list_source(struct listing *listing, const struct run *run, const char *name)
{
    struct text path = {0};
    name += text_starts_with(name, WORKING_FOLDER "/") ? strlen(WORKING_FOLDER "/") : 0;
    while (text_starts_with(name, "./")) {
        name += 2;
    }
    const bool is_pinned = text_starts_with(name, TOOLCHAIN_ROOT "/");
    if (strstr(name, "..") || (!is_pinned && run_real_path(run, name, &path))) {
        shput(listing->names, name, true);
    }
    text_free(&path);
}

/* GNU's assembler lists what .incbin and .include bring in. */
static bool list_sources(const struct steps *steps, struct listing *listing)
{
    const struct run *run = steps->place.run;
    const struct compile_job *job = run->job;
    struct text read = {0};
    const bool is_listed = read_rule(in_scratch(steps, LISTING), &read) || text_ends_with(job->source, ".s");
    read_rule(in_scratch(steps, ASSEMBLER_LISTING), &read);
    for (char *rest = arena_string(steps->arena, read.bytes), *name; (name = strsep(&rest, "\n"));) {
        list_source(listing, run, name);
    }
    for (size_t i = 0; i < arrlenu(job->assembly); i++) {
        list_source(listing, run, job->assembly[i]);
    }
    for (size_t i = 0; i < arrlenu(steps->from.sources); i++) {
        list_source(listing, run, steps->from.sources[i]);
    }
    list_source(listing, run, job->source);
    list_source(listing, run, run->compiler->toolchain.kind->linker_scripts[job->core == CORE_WIDE]);
    text_free(&read);
    return is_listed;
}

static bool respell(struct steps *steps)
{
    struct listing listing = {0};
    list_sources(steps, &listing);
    const size_t count = shlenu(listing.names);
    const char **sources = arena_new(steps->arena, count, sizeof *sources);
    for (size_t i = 0; i < count; i++) {
        sources[i] = listing.names[i].key;
    }
    shfree(listing.names);
    return respell_errors(&steps->from.respelled, steps->place.run, steps->place.messages.bytes, sources, count);
}

/* Without Landlock, clang's assembler could read anything unseen, so its input is looked at first. */
static bool check_assembly(struct steps *steps, struct error *error)
{
    const struct run *run = steps->place.run;
    if (!run->job->is_confined || process_can_confine() || !text_ends_with(run->job->source, ".cpp")) {
        return steps->place.succeeded = true;
    }
    const char **words = opening_words(steps);
    struct text assembly = {0};
    COMPILE_ADD(words, "-S", "-g0", "-fno-integrated-as", "-o", INTERMEDIATE, "-MD", "-MF", LISTING, run->job->source);
    const bool done = command_compile(&steps->place, words, error) &&
                      (!steps->place.succeeded ||
                       (file_read(in_scratch(steps, INTERMEDIATE), INTERMEDIATE_BYTES_MAX, &assembly, error) &&
                        confine_check_assembly(run, assembly.bytes, error)));
    text_free(&assembly);
    return done;
}

static bool compile_with_clang(struct steps *steps, struct error *error)
{
    return check_assembly(steps, error) &&
           (!steps->place.succeeded || compile_file(steps, steps->place.run->job->source, error));
}

static bool link_program(struct steps *steps, struct error *error)
{
    const struct run *run = steps->place.run;
    const char **objects = NULL;
    bool done = true;
    for (size_t i = 0; done && i < arrlenu(run->job->assembly); i++) {
        const struct compile_job job = {run->job->chip, run->job->core, .source = run->job->assembly[i]};
        struct compile_result result;
        done = run_job(run->compiler, &job, NULL, steps->arena, &result, error) &&
               (result.output || error_fail(error, job.source, "install llkfuzz again", "%s", result.messages));
        arrput(steps->place.built, result.output);
        arrput(objects, result.output);
    }
    if (!done) {
        arrfree(objects);
        return false;
    }
    const char *said = arena_string(steps->arena, steps->place.messages.bytes);
    arrput(objects, OBJECT);
    done = command_link(&steps->place, objects, STEPS_OUTPUT, error);
    text_add(&steps->place.messages, "%s", steps->place.succeeded ? said : "");
    return done;
}

static bool build(struct steps *steps, struct error *error)
{
    const struct run *run = steps->place.run;
    unlink(in_scratch(steps, LISTING));
    return fill_scratch(steps, error) && (run_is_clang(run) ? compile_with_clang : compile_with_gcc)(steps, error) &&
           (!steps->place.succeeded || !text_ends_with(run->job->source, ".cpp") || link_program(steps, error));
}

/* GCC writes its graph in spite of errors, though not once it has loaded a precompiled header. */
static bool read_graph(struct steps *steps, struct call_graph *graph, struct error *error)
{
    const struct run *run = steps->place.run;
    const char **words = opening_words(steps), *source = run->job->source;
    if (run_is_clang(run)) {
        COMPILE_ADD(words, "-include", "llkfuzz/harness/guest/clang/call_graph.h", "-g0", "-S", "-emit-llvm", "-Xclang",
                    "-disable-llvm-passes", "-o", "graph");
    } else {
        unlink(in_scratch(steps, layer_name(steps, 0)));
        COMPILE_ADD(words, "-O0", "-S", "-fdump-ipa-cgraph=graph", "-o", "graph.s");
    }
    arrput(words, source);
    struct text dump = {0};
    const bool done = command_compile(&steps->place, words, error);
    if (done && file_read(in_scratch(steps, "graph"), INTERMEDIATE_BYTES_MAX, &dump, &(struct error){0})) {
        call_graph_read(graph, run->compiler->toolchain.kind->dialect, dump.bytes, steps->arena);
    }
    text_free(&dump);
    return done;
}

static bool condense(struct steps *steps, struct text *messages, struct error *error)
{
    const struct run *run = steps->place.run;
    struct call_graph graph = {0};
    struct diagnostic *errors = diagnostics_parse(messages->bytes, steps->arena);
    struct text path = {0};
    for (struct diagnostic *one = errors; one < errors + arrlen(errors); one++) {
        diagnostics_place_assert(one, run_real_path(run, one->place.file, &path));
    }
    text_free(&path);
    const bool done = !run->job->wants_graph || read_graph(steps, &graph, error);
    text_clear(messages);
    run->job->condense(run->job->context, errors, &graph, messages);
    diagnostics_free(errors);
    call_graph_free(&graph);
    return done;
}

/* What layers leave to be defined later may be why a source fails, so only a failure without them counts. */
static bool build_somehow(struct steps *steps, struct error *error)
{
    const struct run *run = steps->place.run;
    bool with_layers = true;
    for (unsigned round = 1;; round++) {
        const bool is_last = round == ROUNDS_MAX;
        bool again = false;
        for (size_t i = 0; i < arrlenu(steps->from.files); i++) {
            unlink(in_scratch(steps, steps->from.files[i].name));
        }
        if (run->job->standard_headers && !precompile(run, with_layers && !is_last, &steps->from, &again, error)) {
            return false;
        }
        if (again) {
            continue;
        }
        if (!build(steps, error)) {
            return false;
        }
        if (steps->place.succeeded || is_last || !run_is_clang(run)) {
            return true;
        }
        if (!respell(steps)) {
            if (!has_layers(steps)) {
                return true;
            }
            with_layers = false;
        }
    }
}

static bool take_steps(struct steps *steps, struct steps_outcome *outcome, struct error *error)
{
    const struct run *run = steps->place.run;
    if (!(run->base ? build : build_somehow)(steps, error)) {
        return false;
    }
    struct listing listing = {0};
    outcome->is_built = steps->place.succeeded;
    outcome->is_listed = list_sources(steps, &listing);
    for (size_t i = 0; i < shlenu(listing.names); i++) {
        text_add(&outcome->sources, "%s\n", listing.names[i].key);
    }
    shfree(listing.names);
    text_add(&outcome->messages, "%s%s", has_layers(steps) ? steps->from.messages : "", steps->place.messages.bytes);
    return outcome->is_built || !run->job->condense || condense(steps, &outcome->messages, error);
}

bool steps_build(const struct run *run, const char *scratch, struct steps_outcome *outcome, struct error *error)
{
    struct steps steps = {{run, scratch}, run->base ? *run->base : (struct precompiled){0}, run->arena};
    const bool done = take_steps(&steps, outcome, error);
    if (!run->base) {
        precompiled_free(&steps.from);
    }
    arrfree(steps.place.built);
    text_free(&steps.place.messages);
    return done;
}
