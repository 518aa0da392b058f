#include "harness/toolchain/sources.h"

#include <pthread.h>
#include <string.h>
#include <sys/stat.h>

#include "base/files.h"
#include "harness/source/lexical.h"
#include "harness/source/source.h"

enum { SOURCE_BYTES_MAX = 256 << 20 };

struct fingerprint {
    size_t search_path;
    XXH128_hash_t hash;
};

struct known_file {
    char *key;          /* the path */
    struct stat status; /* just before it was read; zeros if it is absent */
    XXH128_hash_t contents;
    const char **headers;
    struct fingerprint *fingerprints;
    bool has_words;
    struct index_map words;
};

struct search_path {
    const char **folders;
    size_t count;
};

struct sources {
    pthread_mutex_t lock; /* guards the rest */
    struct known_file *files;
    struct {
        char *key;
        bool value;
    } * present;
    struct search_path *search_paths;
    struct text scratch;
    struct arena arena;
};

struct sources *sources_new(void)
{
    struct sources *sources = memory_new(1, sizeof *sources);
    pthread_mutex_init(&sources->lock, NULL);
    sh_new_arena(sources->files);
    sh_new_arena(sources->present);
    return sources;
}

void sources_free(struct sources *sources)
{
    for (size_t i = 0; i < shlenu(sources->files); i++) {
        arrfree(sources->files[i].headers);
        arrfree(sources->files[i].fingerprints);
        index_map_free(&sources->files[i].words);
    }
    shfree(sources->files);
    shfree(sources->present);
    arrfree(sources->search_paths);
    text_free(&sources->scratch);
    arena_free(&sources->arena);
    pthread_mutex_destroy(&sources->lock);
    free(sources);
}

static bool same_folders(const struct search_path *known, const char *const *folders, size_t count)
{
    bool same = known->count == count;
    for (size_t i = 0; same && i < count; i++) {
        same = strcmp(known->folders[i], folders[i]) == 0;
    }
    return same;
}

size_t sources_search_path(struct sources *sources, const char *const *folders, size_t count)
{
    pthread_mutex_lock(&sources->lock);
    size_t number = 0;
    while (number < arrlenu(sources->search_paths) && !same_folders(&sources->search_paths[number], folders, count)) {
        number++;
    }
    if (number == arrlenu(sources->search_paths)) {
        struct search_path added = {arena_new(&sources->arena, count, sizeof *folders), count};
        for (size_t i = 0; i < count; i++) {
            added.folders[i] = arena_string(&sources->arena, folders[i]);
        }
        arrput(sources->search_paths, added);
    }
    pthread_mutex_unlock(&sources->lock);
    return number;
}

static struct known_file *read_once(struct sources *sources, const char *path)
{
    struct known_file *known = shgetp_null(sources->files, path);
    if (known) {
        return known;
    }
    struct known_file source = {arena_string(&sources->arena, path)};
    struct error ignored; /* the compiler will say what is wrong with the file */
    if (stat(path, &source.status) == 0 && S_ISREG(source.status.st_mode) &&
        file_read(path, SOURCE_BYTES_MAX, &sources->scratch, &ignored)) {
        source.contents = XXH3_128bits(sources->scratch.bytes, sources->scratch.size);
        source.headers = source_named_headers(sources->scratch.bytes, &sources->arena);
    }
    shputs(sources->files, source);
    return shgetp(sources->files, path);
}

static bool exists(struct sources *sources, const char *path)
{
    const ptrdiff_t known = shgeti(sources->present, path);
    if (known >= 0) {
        return sources->present[known].value;
    }
    const bool present = file_exists(path);
    shput(sources->present, path, present);
    return present;
}

static bool is_present(struct sources *sources, const char *folder, size_t folder_length, const char *header)
{
    struct text *path = &sources->scratch;
    text_clear(path);
    text_add_bytes(path, folder, folder_length);
    text_add_bytes(path, "/", 1);
    text_add_bytes(path, header, strlen(header));
    return exists(sources, path->bytes);
}

bool sources_present(struct sources *sources, const char *path)
{
    pthread_mutex_lock(&sources->lock);
    const bool present = exists(sources, path);
    pthread_mutex_unlock(&sources->lock);
    return present;
}

const char **sources_headers(struct sources *sources, const char *path)
{
    pthread_mutex_lock(&sources->lock);
    const char **headers = read_once(sources, path)->headers;
    pthread_mutex_unlock(&sources->lock);
    return headers;
}

uint64_t sources_word_key(const char *word, size_t length)
{
    return XXH3_64bits(word, length);
}

static void read_words(struct known_file *file)
{
    struct source source;
    struct error ignored;
    file->has_words = true;
    if (!S_ISREG(file->status.st_mode) || !source_read(file->key, &source, &ignored)) {
        return;
    }
    for (const char *at = source.code, *end; *at; at = end + (end == at)) {
        end = skip_word(at);
        if (end > at && !isdigit((unsigned char)*at)) {
            index_map_put(&file->words, sources_word_key(at, (size_t)(end - at)), 0);
        }
    }
    source_free(&source);
}

struct index_map sources_words(struct sources *sources, const char *path)
{
    pthread_mutex_lock(&sources->lock);
    struct known_file *file = read_once(sources, path);
    if (!file->has_words) {
        read_words(file);
    }
    const struct index_map words = file->words;
    pthread_mutex_unlock(&sources->lock);
    return words;
}

static XXH128_hash_t take_fingerprint(struct sources *sources, const struct known_file *source,
                                      const struct search_path *search)
{
    struct text summary = {0};
    text_add_bytes(&summary, &source->contents, sizeof source->contents);
    const size_t own_folder_length = source->key ? (size_t)(strrchr(source->key, '/') - source->key) : 0;
    for (size_t i = 0; i < arrlenu(source->headers); i++) {
        const char *header = source->headers[i] + 1;
        size_t found = 0; /* 0 for beside the file, else 1 + the place on the search path */
        if (!source->key || source->headers[i][0] == '<' ||
            !is_present(sources, source->key, own_folder_length, header)) {
            while (found < search->count &&
                   !is_present(sources, search->folders[found], strlen(search->folders[found]), header)) {
                found++;
            }
            found++;
        }
        text_add_bytes(&summary, &found, sizeof found);
    }
    const XXH128_hash_t hash = XXH3_128bits(summary.bytes, summary.size);
    text_free(&summary);
    return hash;
}

XXH128_hash_t sources_fingerprint(struct sources *sources, const char *path, size_t search_path)
{
    pthread_mutex_lock(&sources->lock);
    struct known_file *source = read_once(sources, path);
    size_t i = 0;
    while (i < arrlenu(source->fingerprints) && source->fingerprints[i].search_path != search_path) {
        i++;
    }
    if (i == arrlenu(source->fingerprints)) {
        const struct fingerprint taken = {search_path,
                                          take_fingerprint(sources, source, &sources->search_paths[search_path])};
        arrput(source->fingerprints, taken);
    }
    const XXH128_hash_t hash = source->fingerprints[i].hash;
    pthread_mutex_unlock(&sources->lock);
    return hash;
}

XXH128_hash_t sources_fingerprint_text(struct sources *sources, const char *text, size_t search_path)
{
    pthread_mutex_lock(&sources->lock);
    struct known_file source = {.contents = XXH3_128bits(text, strlen(text)),
                                .headers = source_named_headers(text, &sources->arena)};
    const XXH128_hash_t hash = take_fingerprint(sources, &source, &sources->search_paths[search_path]);
    pthread_mutex_unlock(&sources->lock);
    arrfree(source.headers);
    return hash;
}

static bool is_before(struct timespec early, struct timespec late)
{
    return early.tv_sec != late.tv_sec ? early.tv_sec < late.tv_sec : early.tv_nsec < late.tv_nsec;
}

bool sources_unchanged(struct sources *sources, const char *path, struct timespec since)
{
    pthread_mutex_lock(&sources->lock);
    const struct stat then = read_once(sources, path)->status;
    pthread_mutex_unlock(&sources->lock);
    struct stat now = {0};
    struct timespec clock;
    stat(path, &now);
    clock_gettime(CLOCK_REALTIME, &clock);
    /* A date in the future comes from another machine's clock, and not from an edit. */
    const bool written_meanwhile = is_before(since, now.st_mtim) && !is_before(clock, now.st_mtim);
    return !written_meanwhile && now.st_ino == then.st_ino && now.st_size == then.st_size &&
           now.st_mtim.tv_sec == then.st_mtim.tv_sec && now.st_mtim.tv_nsec == then.st_mtim.tv_nsec;
}
