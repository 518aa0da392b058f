#include "harness/fuzz/corpus.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sha1.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/files.h"
#include "base/interrupt.h"

enum { INPUT_BYTES_MAX = 1 << 20 };

#define VERSION_TEXT "llkfuzz: 1\n"

static bool check_version(const char *folder, struct arena *arena, struct error *error)
{
    const char *path = arena_format(arena, "%s/version", folder);
    const struct node *root;
    return !file_exists(path) || (yaml_read(path, arena, &root, error) && node_check_version(root, 1, error));
}

bool corpus_open(struct corpus *corpus, const char *folder, struct error *error)
{
    *corpus = (struct corpus){.lock = -1};
    struct arena *arena = &corpus->arena;
    corpus->inputs = arena_format(arena, "%s/inputs", folder);
    corpus->findings = arena_format(arena, "%s/findings", folder);
    corpus->crashes = arena_format(arena, "%s/crashes", folder);
    corpus->afl = arena_format(arena, "%s/afl", folder);
    const char *version = arena_format(arena, "%s/version", folder);
    if (!check_version(folder, arena, error) || !folder_make(corpus->inputs, error) ||
        !folder_make(corpus->findings, error) || !folder_make(corpus->crashes, error)) {
        return false;
    }
    corpus->lock = open(folder, O_RDONLY | O_CLOEXEC);
    if (flock(corpus->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        return error_fail(error, folder, "give this job a --corpus of its own, and --import it afterwards",
                          "another job is using this corpus");
    }
    return (file_exists(version) || file_write(version, VERSION_TEXT, strlen(VERSION_TEXT), error)) &&
           corpus_collect(corpus, error);
}

void corpus_close(struct corpus *corpus)
{
    if (corpus->lock >= 0) {
        close(corpus->lock);
    }
    arena_free(&corpus->arena);
}

static int is_entry(const struct dirent *entry)
{
    return entry->d_name[0] != '.' && !text_ends_with(entry->d_name, ".partial") &&
           strcmp(entry->d_name, "README.txt") != 0;
}

const char **corpus_files(const char *folder, struct arena *arena)
{
    struct dirent **entries = NULL;
    const char **paths = NULL;
    int count = scandir(folder, &entries, is_entry, alphasort);
    for (int i = 0; i < count; i++) {
        arrput(paths, arena_format(arena, "%s/%s", folder, entries[i]->d_name));
        free(entries[i]);
    }
    free(entries);
    return paths;
}

size_t corpus_count(const char *folder)
{
    size_t count = 0;
    DIR *listing = opendir(folder);
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        count += (size_t)is_entry(entry);
    }
    if (listing) {
        closedir(listing);
    }
    return count;
}

/* Under `name` or, if that is NULL, under its hash. */
static bool store(const char *folder, const char *name, const void *bytes, size_t size, struct error *error)
{
    char hash[SHA1_DIGEST_STRING_LENGTH];
    struct text path = {0};
    text_add(&path, "%s/%s", folder, name ? name : SHA1Data(bytes, size, hash));
    bool ok = file_exists(path.bytes) || file_write(path.bytes, bytes, size, error);
    text_free(&path);
    return ok;
}

bool corpus_add(const struct corpus *corpus, const uint8_t *bytes, size_t size, struct error *error)
{
    return store(corpus->inputs, NULL, bytes, size, error);
}

static bool copy_files(const char *from, const char *to, bool keep_names, struct error *error)
{
    struct arena arena = {0};
    struct text bytes = {0};
    const char **paths = corpus_files(from, &arena);
    bool ok = true;
    for (size_t i = 0; ok && i < arrlenu(paths); i++) {
        ok = !file_exists(paths[i]) ||
             (file_read(paths[i], INPUT_BYTES_MAX, &bytes, error) &&
              store(to, keep_names ? basename(paths[i]) : NULL, text_string(&bytes), bytes.size, error));
    }
    arrfree(paths);
    text_free(&bytes);
    arena_free(&arena);
    return ok;
}

static bool copy_afl(const char *afl, const struct corpus *corpus, struct error *error)
{
    struct arena arena = {0};
    const char **instances = corpus_files(afl, &arena);
    bool ok = true;
    for (size_t i = 0; ok && i < arrlenu(instances); i++) {
        ok = copy_files(arena_format(&arena, "%s/queue", instances[i]), corpus->inputs, false, error) &&
             copy_files(arena_format(&arena, "%s/crashes", instances[i]), corpus->crashes, false, error) &&
             copy_files(arena_format(&arena, "%s/hangs", instances[i]), corpus->crashes, false, error);
    }
    arrfree(instances);
    arena_free(&arena);
    return ok;
}

bool corpus_import(const struct corpus *corpus, const char *folder, struct error *error)
{
    struct arena arena = {0};
    const char *inputs = arena_format(&arena, "%s/inputs", folder);
    bool ok =
        folder_exists(folder) || error_fail(error, folder, "name a corpus, or a folder of inputs", "no such folder");
    if (ok && folder_exists(inputs)) {
        ok = check_version(folder, &arena, error) && copy_files(inputs, corpus->inputs, false, error) &&
             copy_files(arena_format(&arena, "%s/findings", folder), corpus->findings, true, error) &&
             copy_afl(arena_format(&arena, "%s/afl", folder), corpus, error);
    } else if (ok) {
        ok = copy_files(folder, corpus->inputs, false, error);
    }
    arena_free(&arena);
    return ok;
}

bool corpus_collect(const struct corpus *corpus, struct error *error)
{
    if (!copy_afl(corpus->afl, corpus, error)) {
        return false;
    }
    folder_remove(corpus->afl);
    return true;
}

static bool flush(const char *path, struct error *error)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    bool ok = (file >= 0 && fsync(file) == 0) ||
              error_fail(error, path, "free some space", "cannot write: %s", strerror(errno));
    if (file >= 0) {
        close(file);
    }
    return ok;
}

bool corpus_keep_finding(const struct corpus *corpus, const struct finding *finding, struct error *error)
{
    struct text path = {0};
    text_add(&path, "%s/%s.yaml", corpus->findings, finding->id);
    bool ok = file_write(path.bytes, finding->reproducer, strlen(finding->reproducer), error) &&
              flush(path.bytes, error) && flush(corpus->findings, error);
    text_free(&path);
    return ok;
}

struct input {
    const char *path;
    struct text bytes;
};

static int smallest_first(const void *left, const void *right)
{
    const struct input *a = left, *b = right;
    return a->bytes.size != b->bytes.size ? (a->bytes.size < b->bytes.size ? -1 : 1) : strcmp(a->path, b->path);
}

bool corpus_replay(const struct corpus *corpus, struct worker *worker, bool prune, struct error *error)
{
    struct arena arena = {0};
    const char **paths = corpus_files(corpus->inputs, &arena);
    size_t count = arrlenu(paths);
    struct input *inputs = arena_new(&arena, count, sizeof *inputs);
    bool *seen = arena_new(&arena, FEEDBACK_FEATURES, sizeof *seen), ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        inputs[i].path = paths[i];
        ok = file_read(paths[i], INPUT_BYTES_MAX, &inputs[i].bytes, error);
    }
    if (ok) {
        qsort(inputs, count, sizeof *inputs, smallest_first);
    }
    for (size_t i = 0; ok && i < count && !interrupt_signal(); i++) {
        bool adds = false;
        ok = worker_run(worker, (const uint8_t *)text_string(&inputs[i].bytes), inputs[i].bytes.size, error) !=
             CHIP_COUNT;
        for (uint32_t at = 0; at < worker->feedback.count; at++) {
            adds = adds || !seen[worker->feedback.features[at]];
            seen[worker->feedback.features[at]] = true;
        }
        if (ok && prune && !adds) {
            unlink(inputs[i].path);
        }
    }
    for (size_t i = 0; i < count; i++) {
        text_free(&inputs[i].bytes);
    }
    arrfree(paths);
    arena_free(&arena);
    return ok;
}
