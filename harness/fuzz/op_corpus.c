#include "harness/fuzz/op_corpus.h"

#include <sha1.h>
#include <string.h>
#include <unistd.h>

#include "base/files.h"
#include "harness/fuzz/corpus.h"

static const char *path_by_hash(const char *folder, const char *part, const void *bytes, size_t size,
                                struct arena *arena)
{
    char hash[SHA1_DIGEST_STRING_LENGTH];
    return arena_format(arena, "%s/%s/%s", folder, part, SHA1Data(bytes, size, hash));
}

bool op_corpus_keep_call(const char *folder, const struct call_trial *trial, struct error *error)
{
    struct arena arena = {0};
    struct text text = {0};
    const struct listed_call call = {*trial->call,         NULL,         ON_ALL,
                                     trial->judge != NULL, trial->files, arrlenu(trial->files)};
    call_file_format(&call, 1, trial->chip, NULL, &text);
    const bool ok = !folder || file_write(arena_format(&arena, "%s.yaml",
                                                       path_by_hash(folder, "calls", text.bytes, text.size, &arena)),
                                          text.bytes, text.size, error);
    text_free(&text);
    arena_free(&arena);
    return ok;
}

/* The old files go only once the new ones are there. */
static bool rewrite(const char *folder, const struct listed_call *calls, struct arena *arena, struct error *error)
{
    const char **old = corpus_files(folder, arena);
    struct text text = {0};
    bool ok = true;
    for (enum chip chip = 0; ok && chip < CHIP_COUNT; chip++) {
        const char *path = arena_format(arena, "%s/%s.yaml", folder, chip_name(chip));
        text_clear(&text);
        call_file_format(calls, arrlenu(calls), chip, "From llkfuzz fuzz ops --minimize-corpus.", &text);
        const bool has_calls = !text_ends_with(text.bytes, "calls:\n");
        ok = !has_calls || file_write(path, text.bytes, text.size, error);
        for (size_t i = 0; has_calls && i < arrlenu(old); i++) {
            old[i] = strcmp(old[i], path) == 0 ? "" : old[i];
        }
    }
    for (size_t i = 0; ok && i < arrlenu(old); i++) {
        if (text_ends_with(old[i], ".yaml")) {
            unlink(old[i]);
        }
    }
    arrfree(old);
    text_free(&text);
    return ok;
}

bool op_corpus_read_calls(const char *folder, bool minimizes, struct arena *arena, struct listed_call **calls,
                          struct error *error)
{
    folder = arena_format(arena, "%s/calls", folder);
    if (!call_file_read_folder(folder, arena, calls, error)) {
        return false;
    }
    if (minimizes) {
        call_file_minimize(calls);
    }
    return !minimizes || rewrite(folder, *calls, arena, error);
}

bool op_corpus_hold(const char *folder, const uint8_t *bytes, size_t size, struct arena *arena, const char **path,
                    struct error *error)
{
    *path = folder ? path_by_hash(folder, "pending", bytes, size, arena) : NULL;
    return !folder || file_write(*path, bytes, size, error);
}

static void add_heading(const struct session *session, struct text *text)
{
    struct arena arena = {0};
    text_add(text, "llkfuzz: 1\n%s %s\n", changes_fingerprint(session->tree, &arena),
             changes_kernels_fingerprint(session->tree, &arena));
    arena_free(&arena);
}

void op_corpus_load_novelty(const char *folder, const struct session *session, struct novelty *novelty)
{
    struct text path = {0}, heading = {0}, found = {0};
    text_add(&path, "%s/novelty", folder);
    add_heading(session, &heading);
    if (file_read(path.bytes, heading.size + sizeof *novelty, &found, &(struct error){0}) &&
        found.size == heading.size + sizeof *novelty && text_starts_with(found.bytes, heading.bytes)) {
        memcpy(novelty, found.bytes + heading.size, sizeof *novelty);
    }
    text_free(&path);
    text_free(&heading);
    text_free(&found);
}

bool op_corpus_save_novelty(const char *folder, const struct session *session, const struct novelty *novelty,
                            struct error *error)
{
    struct text path = {0}, text = {0};
    text_add(&path, "%s/novelty", folder);
    add_heading(session, &text);
    text_add_bytes(&text, novelty, sizeof *novelty);
    const bool ok = file_write(path.bytes, text.bytes, text.size, error);
    text_free(&path);
    text_free(&text);
    return ok;
}
