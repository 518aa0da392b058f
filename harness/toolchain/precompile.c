#include "harness/toolchain/precompile.h"

#include "harness/source/lexical.h"
#include "harness/toolchain/leading.h"
#include "harness/toolchain/pasted.h"
#include "harness/toolchain/respell.h"

enum { SPLIT_HEADERS_MIN = 16 };

struct layering {
    const struct run *run;
    struct precompiled *precompiled;
    struct leading leading;
    const char **flags; /* the macros that the layers so far are built with */
    struct text pasted; /* the names that they have been seen to put together */
    bool has_respelled;
};

void precompiled_free(struct precompiled *precompiled)
{
    arrfree(precompiled->outputs);
    arrfree(precompiled->files);
    arrfree(precompiled->sources);
    arrfree(precompiled->respelled);
}

static void add_result(struct precompiled *precompiled, const struct compile_result *result, struct arena *arena)
{
    arrput(precompiled->outputs, result->output);
    ARRAY_CLEAR(precompiled->sources);
    for (size_t i = 0; i < result->source_count; i++) {
        arrput(precompiled->sources, result->sources[i]);
    }
    precompiled->messages = arena_string(arena, result->messages);
}

/* GCC's holds the options for code that it was built with. clang's holds only those of the language and the target. */
static struct compile_job job_like(const struct run *run, const char *source)
{
    const struct compile_job *job = run->job;
    return (struct compile_job){job->chip, job->core,
                                job->needs &
                                    (run_is_clang(run) ? 1U << NEED_NO_OPTIMISATION | 1U << NEED_LAX_CONSTEXPR : ~0U),
                                .source = source};
}

static bool add_standard_headers(const struct run *run, struct precompiled *precompiled, struct error *error)
{
    const struct compile_job job = job_like(run, STAND_INS "/" STANDARD_HEADERS);
    struct compile_result result;
    if (!run_job(run->compiler, &job, NULL, run->arena, &result, error)) {
        return false;
    }
    if (result.output) {
        add_result(precompiled, &result, run->arena);
    }
    return true;
}

static bool holds(const char **words, const char *word)
{
    for (size_t i = 0; i < arrlenu(words); i++) {
        if (strcmp(words[i], word) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_mentioned(const struct layering *layering, const char *flag)
{
    const char *name = flag + strlen("-D");
    name = arena_format(layering->run->arena, "%.*s", (int)(skip_word(name) - name), name);
    for (size_t i = 0; i < arrlenu(layering->flags); i++) {
        if (text_mentions(layering->flags[i] + strlen("-D"), name)) {
            return true;
        }
    }
    return text_mentions(text_string(&layering->leading.text), name) ||
           text_mentions(text_string(&layering->pasted), name) ||
           include_closure_mentions(&layering->leading.closure, name);
}

/* One macro's value may name another. False if there are none to add. */
static bool choose_macros(struct layering *layering)
{
    const size_t before = arrlenu(layering->flags);
    const char **macros = layering->leading.macros;
    for (bool grew = true; grew;) {
        grew = false;
        for (size_t i = 0; i < arrlenu(macros); i++) {
            if (!holds(layering->flags, macros[i]) && is_mentioned(layering, macros[i])) {
                arrput(layering->flags, macros[i]);
                grew = true;
            }
        }
    }
    return arrlenu(layering->flags) > before;
}

/* The source will go through the layer's own #define lines again, and must find each macro as it was before. */
static const char *layer_text(const struct layering *layering)
{
    const struct leading *leading = &layering->leading;
    struct text text = {0};
    for (size_t i = 0; i < arrlenu(leading->defined); i++) {
        text_add(&text, "#pragma push_macro(\"%s\")\n", leading->defined[i]);
    }
    text_add(&text, "%s", text_string(&leading->text));
    for (size_t i = 0; i < arrlenu(leading->defined); i++) {
        text_add(&text, "#pragma pop_macro(\"%s\")\n", leading->defined[i]);
    }
    const char *whole = arena_string(layering->run->arena, text_string(&text));
    text_free(&text);
    return whole;
}

static struct compile_job layer_job(struct layering *layering)
{
    const size_t layer = arrlenu(layering->precompiled->outputs);
    const struct compile_job *whole = layering->run->job;
    const struct include_closure *closure = &layering->leading.closure;
    struct compile_job job = job_like(layering->run, arena_format(layering->run->arena, "llkfuzz_layer%zu.h", layer));
    arrput(job.files, ((struct compile_file){job.source, layer_text(layering)}));
    bool has_own = false;
    for (size_t i = 0; i < shlenu(closure->headers); i++) {
        const struct reached_header *header = &closure->headers[i];
        if (header->generated) {
            arrput(job.files, *header->generated);
        }
        has_own |=
            !header->generated && !text_starts_with(header->key, "tree/") && !text_starts_with(header->key, "llkfuzz/");
    }
    for (size_t i = 0; i < arrlenu(whole->includes); i++) {
        if (holds(closure->folders, whole->includes[i]) &&
            (has_own || !strchr(whole->includes[i], '/') || text_starts_with(whole->includes[i], "tree/") ||
             text_starts_with(whole->includes[i], "llkfuzz/"))) {
            arrput(job.includes, whole->includes[i]);
        }
    }
    for (size_t i = 0; has_own && i < arrlenu(whole->roots); i++) {
        arrput(job.roots, whole->roots[i]);
    }
    for (size_t i = 0; i < arrlenu(layering->flags); i++) {
        arrput(job.flags, layering->flags[i]);
    }
    job.is_confined = whole->is_confined;
    job.readable = whole->readable;
    job.readable_count = whole->readable_count;
    job.confinement_remedy = whole->confinement_remedy;
    return job;
}

/* A header that was named through a macro may mention one that the layer was built without. */
static bool read_as_foreseen(struct layering *layering, const struct compile_result *result)
{
    for (size_t i = 0; i < result->source_count; i++) {
        if (!text_starts_with(result->sources[i], "llkfuzz/harness/guest/") &&
            !include_closure_has(&layering->leading.closure, result->sources[i])) {
            return false;
        }
    }
    return true;
}

/* `*lacked_macros` if it has to be built again, with those that have now been chosen. */
static bool build_layer(struct layering *layering, bool *added, bool *lacked_macros, struct error *error)
{
    const struct run *run = layering->run;
    struct compile_job job = layer_job(layering);
    struct compile_result result;
    struct precompiled base = *layering->precompiled;
    base.respelled = NULL;
    for (size_t i = 0; i < arrlenu(layering->precompiled->respelled); i++) {
        if (include_closure_has(&layering->leading.closure, layering->precompiled->respelled[i].name)) {
            arrput(base.respelled, layering->precompiled->respelled[i]);
        }
    }
    const bool done = run_job(run->compiler, &job, &base, run->arena, &result, error);
    arrfree(base.respelled);
    layering->has_respelled =
        done && !result.output &&
        respell_errors(&layering->precompiled->respelled, run, result.messages, result.sources, result.source_count);
    *added = done && result.output && read_as_foreseen(layering, &result) &&
             pasted_read(run->compiler, result.output, &layering->pasted);
    *lacked_macros = *added && choose_macros(layering);
    if (*added && !*lacked_macros) {
        add_result(layering->precompiled, &result, run->arena);
        for (size_t i = 0; i < arrlenu(job.files); i++) {
            arrput(layering->precompiled->files, job.files[i]);
        }
    }
    compile_job_free(&job);
    return done;
}

/* False if the layer's pieces cannot be precompiled. */
static bool gather(struct layering *layering, unsigned layer, bool is_api_only)
{
    const struct compile_piece *pieces = layering->run->job->pieces;
    struct leading *leading = &layering->leading;
    bool is_fit = true;
    leading->is_api_only = is_api_only;
    text_clear(&leading->text);
    ARRAY_CLEAR(leading->defined);
    for (const struct compile_piece *piece = pieces; piece < pieces + arrlen(pieces); piece++) {
        if (piece->layer == layer && piece->leading) {
            leading_add_file(leading, piece->leading);
        } else if (piece->layer == layer) {
            is_fit &= leading_add_text(leading, piece->text);
        }
    }
    return is_fit;
}

/* `*added` is false if no later layer can be. */
static bool add_layer(struct layering *layering, unsigned layer, bool is_api_only, bool *added, struct error *error)
{
    const size_t reached = shlenu(layering->leading.closure.headers);
    *added = gather(layering, layer, is_api_only);
    if (!*added || shlenu(layering->leading.closure.headers) == reached) {
        return true;
    }
    choose_macros(layering);
    bool done = true;
    for (bool lacked_macros = true; lacked_macros;) {
        done = build_layer(layering, added, &lacked_macros, error);
    }
    return done;
}

static size_t count_mentioned(const struct layering *layering)
{
    size_t count = 0;
    for (size_t i = 0; i < arrlenu(layering->leading.macros); i++) {
        const char *macro = layering->leading.macros[i];
        count += !holds(layering->flags, macro) && is_mentioned(layering, macro);
    }
    return count;
}

/* An op's own headers may mention defines that change with each shape. What the kernel includes of the API before them
 * is then worth a layer to itself. */
static bool is_worth_splitting(struct layering *layering, unsigned layer)
{
    struct leading *leading = &layering->leading;
    const size_t reached = shlenu(leading->closure.headers), macro_count = arrlenu(leading->macros);
    gather(layering, layer, true);
    const size_t api_count = shlenu(leading->closure.headers) - reached, api_mentions = count_mentioned(layering);
    arrsetlen(leading->macros, macro_count);
    const bool is_worth =
        api_count >= SPLIT_HEADERS_MIN && gather(layering, layer, false) && count_mentioned(layering) > api_mentions;
    arrsetlen(leading->macros, macro_count);
    include_closure_cut(&leading->closure, reached);
    return is_worth;
}

static bool take_flags(struct leading *leading, const char **flags)
{
    bool are_macros = true;
    for (size_t i = 0; i < arrlenu(flags); i++) {
        if (text_starts_with(flags[i], "-D")) {
            arrput(leading->macros, flags[i]);
        } else {
            are_macros &= ++i < arrlenu(flags) && leading_take_macros(leading, flags[i]);
        }
    }
    return are_macros;
}

bool precompile(const struct run *run, bool with_layers, struct precompiled *precompiled, bool *again,
                struct error *error)
{
    const struct compile_job *job = run->job;
    struct layering layering = {run, precompiled, {{run}}};
    ARRAY_CLEAR(precompiled->outputs);
    ARRAY_CLEAR(precompiled->files);
    ARRAY_CLEAR(precompiled->sources);
    bool done = add_standard_headers(run, precompiled, error);
    bool added = with_layers && arrlenu(precompiled->outputs) > 0 && job->pieces && run_is_clang(run) &&
                 take_flags(&layering.leading, job->flags);
    for (unsigned layer = 1; done && added && layer <= arrlast(job->pieces).layer; layer++) {
        if (layer == arrlast(job->pieces).layer && is_worth_splitting(&layering, layer)) {
            done = add_layer(&layering, layer, true, &added, error);
        }
        done = done && (!added || add_layer(&layering, layer, false, &added, error));
    }
    for (size_t i = 0; arrlenu(precompiled->outputs) > 1 && i < arrlenu(job->declarations); i++) {
        arrput(precompiled->files, job->declarations[i]);
    }
    *again = layering.has_respelled;
    include_closure_free(&layering.leading.closure);
    arrfree(layering.leading.macros);
    arrfree(layering.leading.defined);
    text_free(&layering.leading.text);
    text_free(&layering.pasted);
    arrfree(layering.flags);
    return done;
}
