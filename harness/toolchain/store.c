#include "harness/toolchain/store.h"

#include <dirent.h>
#include <inttypes.h>
#include <sys/stat.h>

#include "base/files.h"
#include "harness/toolchain/eviction.h"
#include "harness/tree/cache.h"

/* Raise it when what is stored for a job changes and the job does not. */
#define FORMAT "llkfuzz: 2\n"

static const char *hex(const struct text *text, struct arena *arena)
{
    const XXH128_hash_t hash = XXH3_128bits(text->bytes, text->size);
    return arena_format(arena, "%016" PRIx64 "%016" PRIx64, hash.high64, hash.low64);
}

static void add_field(struct text *key, const char *field)
{
    text_add_bytes(key, field, strlen(field) + 1);
}

/* A precompiled header is large and is asked for again and again, so a file is read once for each time it is written.
 */
static uint64_t hash_output(const struct run *run, const char *output)
{
    struct compiler *compiler = run->compiler;
    struct stat status;
    if (stat(output, &status) != 0) {
        return 0;
    }
    const char *key = arena_format(run->arena, "%s %ju %jd %ld", output, (uintmax_t)status.st_ino,
                                   (intmax_t)status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
    pthread_mutex_lock(&compiler->lock);
    uint64_t hash = shget(compiler->outputs, key);
    pthread_mutex_unlock(&compiler->lock);
    if (hash == 0) {
        hash = file_hash(output, 0);
        pthread_mutex_lock(&compiler->lock);
        shput(compiler->outputs, key, hash);
        pthread_mutex_unlock(&compiler->lock);
    }
    return hash;
}

static void add_fields(struct text *key, const char **fields)
{
    for (size_t i = 0; i < arrlenu(fields); i++) {
        add_field(key, fields[i]);
    }
    add_field(key, "");
}

/* A generated file is in the key, and so are the places where the headers that it names are found. The precompiled
 * headers that a program is built from are not, since they only save time. */
void store_name_entry(struct run *run)
{
    const struct compile_job *job = run->job;
    struct text key = {0};
    add_field(&key, FORMAT);
    add_field(&key, run->compiler->toolchain.version);
    /* A GCC's own headers are listed by their real paths. */
    add_field(&key, run_is_clang(run) ? "" : run->compiler->toolchain.compile[0]);
    add_field(&key, run->compiler->toolchain.kind->link_flags);
    add_field(&key, job->source);
    add_fields(&key, run->options);
    add_fields(&key, job->flags);
    add_fields(&key, job->assembly);
    text_add(&key, "%d %d %d %" PRIx64, job->standard_headers, job->condense != NULL, job->wants_graph,
             run->base ? hash_output(run, arrlast(run->base->outputs)) : 0);
    for (size_t i = 0; run->base && i < arrlenu(run->base->respelled); i++) {
        add_field(&key, run->base->respelled[i].name);
        add_field(&key, run->base->respelled[i].contents);
    }
    for (size_t i = 0; i < arrlenu(run->job->files); i++) {
        add_field(&key, run->job->files[i].name);
        const XXH128_hash_t hash =
            sources_fingerprint_text(run->compiler->sources, run->job->files[i].contents, run->search_path);
        text_add_bytes(&key, &hash, sizeof hash);
    }
    run->entry = arena_format(run->arena, "%s/builds/%s", run->compiler->cache, hex(&key, run->arena));
    text_free(&key);
}

/* Sets the result's sources from `list`, which has a name on each line. */
static void split_sources(const struct run *run, const char *list, struct compile_result *result)
{
    size_t count = 0;
    for (const char *at = list; (at = strchr(at, '\n')) != NULL; at++) {
        count++;
    }
    result->sources = arena_new(run->arena, count, sizeof *result->sources);
    result->source_count = count;
    char *rest = arena_string(run->arena, list);
    for (size_t i = 0; i < count; i++) {
        result->sources[i] = strsep(&rest, "\n");
    }
}

/* The path, less its extension, of the result for the sources as they are now. */
static const char *result_stem(const struct run *run, const struct compile_result *result)
{
    struct text state = {0}, path = {0};
    text_add_bytes(&state, "", 0);
    for (size_t i = 0; i < result->source_count; i++) {
        const char *real = run_real_path(run, result->sources[i], &path);
        if (real) {
            const XXH128_hash_t hash = sources_fingerprint(run->compiler->sources, real, run->search_path);
            add_field(&state, result->sources[i]);
            text_add_bytes(&state, &hash, sizeof hash);
        }
    }
    const char *stem = arena_format(run->arena, "%s/%s", run->entry, hex(&state, run->arena));
    text_free(&state);
    text_free(&path);
    return stem;
}

/* A hash of the output and the messages, which shows either to be damaged or missing. */
static const char *result_heading(const struct run *run, const char *output, const char *messages)
{
    return arena_format(run->arena, "%016" PRIx64 "\n",
                        XXH3_64bits_withSeed(messages, strlen(messages), hash_output(run, output)));
}

static bool load_result(const struct run *run, struct compile_result *result)
{
    const char *stem = result_stem(run, result), *output = arena_format(run->arena, "%s.out", stem);
    const char *record = arena_format(run->arena, "%s.result", stem);
    struct text text = {0};
    struct error ignored;
    const char *newline = file_read(record, FILE_BYTES_MAX, &text, &ignored) ? strchr(text.bytes, '\n') : NULL;
    const bool whole = newline && text_starts_with(text.bytes, result_heading(run, output, newline + 1));
    if (whole) {
        result->messages = arena_string(run->arena, newline + 1);
        result->output = file_exists(output) ? output : NULL;
        eviction_note_use(record);
    }
    text_free(&text);
    return whole;
}

bool store_look_up(const struct run *run, struct compile_result *result)
{
    DIR *listing = opendir(run->entry);
    if (!listing) {
        return false;
    }
    struct text list = {0};
    struct error ignored;
    for (struct dirent *file; !result->cached && (file = readdir(listing)) != NULL;) {
        if (text_ends_with(file->d_name, ".sources") &&
            file_read(arena_format(run->arena, "%s/%s", run->entry, file->d_name), FILE_BYTES_MAX, &list, &ignored)) {
            split_sources(run, list.bytes, result);
            result->cached = load_result(run, result);
        }
    }
    text_free(&list);
    closedir(listing);
    return result->cached;
}

static bool check_unchanged(const struct run *run, const struct compile_result *result, struct timespec since,
                            struct error *error)
{
    struct text path = {0};
    bool unchanged = true;
    for (size_t i = 0; unchanged && i < result->source_count; i++) {
        const char *real = run_real_path(run, result->sources[i], &path);
        unchanged = !real || sources_unchanged(run->compiler->sources, real, since) ||
                    error_fail(error, real, "run again", "changed while llkfuzz was building from it");
    }
    text_free(&path);
    return unchanged;
}

bool store_keep(const struct run *run, const char *output, const struct text *list, struct timespec began,
                struct compile_result *result, struct error *error)
{
    split_sources(run, text_string(list), result);
    if (!check_unchanged(run, result, began, error)) {
        return false;
    }
    const char *stem = result_stem(run, result), *kept = arena_format(run->arena, "%s.out", stem);
    if (output && !cache_publish(output, kept, error)) {
        return false;
    }
    result->output = output ? kept : NULL;
    const char *text = arena_format(run->arena, "%s%s", result_heading(run, kept, result->messages), result->messages);
    struct stat status = {0};
    stat(kept, &status);
    eviction_note_growth(run->compiler->cache, (uint64_t)status.st_size + list->size, run->compiler->cache_limit_bytes);
    return file_write(arena_format(run->arena, "%s/%s.sources", run->entry, hex(list, run->arena)), list->bytes,
                      list->size, error) &&
           file_write(arena_format(run->arena, "%s.result", stem), text, strlen(text), error);
}
