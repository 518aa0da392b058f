#include "harness/capture/edits.h"

#include <string.h>

#include "base/files.h"
#include "base/path.h"
#include "harness/capture/build.h"
#include "harness/tree/cache.h"

#define TREE "tree/"

enum { NAMED_MAX = 3 };

static uint64_t hash_file(const char *folder, const char *name, struct arena *arena)
{
    const char *path = arena_format(arena, "%s%s", folder, strchr(name, '/'));
    return file_exists(path) ? file_hash(path, 0) : 0;
}

void edits_see_build(struct edits *edits, const struct kernel_recipe *recipe, const struct tree *tree)
{
    struct arena arena = {0};
    for (size_t i = 0; i < recipe->source_count; i++) {
        const char *name = path_tidy(&arena, recipe->sources[i]);
        const char *folder = text_starts_with(name, TREE)        ? tree_root(tree)
                             : text_starts_with(name, BUILD_OWN) ? recipe->folder
                                                                 : NULL;
        if (folder && shgeti(edits->now, name) < 0) {
            shputs(edits->now,
                   ((struct source_hash){arena_string(&edits->arena, name), hash_file(folder, name, &arena)}));
        }
    }
    arena_free(&arena);
}

void edits_store(struct edits *edits, struct journal *journal)
{
    struct text text = {0};
    for (; edits->stored < shlenu(edits->now); edits->stored++) {
        text_clear(&text);
        text_add_bytes(&text, &edits->now[edits->stored].value, sizeof edits->now->value);
        text_add(&text, "%s", edits->now[edits->stored].key);
        journal_add(journal, (struct journal_record){JOURNAL_SOURCE, {.size = (uint32_t)text.size}}, text.bytes);
    }
    text_free(&text);
}

void edits_load(struct edits *edits, const struct journal *journal)
{
    struct source_hash source = {arena_string(&edits->arena, journal->bytes.bytes + sizeof source.value)};
    memcpy(&source.value, journal->bytes.bytes, sizeof source.value);
    if (shgeti(edits->recorded, source.key) < 0) {
        shput(edits->recorded, source.key, source.value);
    }
}

void edits_free(struct edits *edits)
{
    shfree(edits->now);
    shfree(edits->recorded);
    arena_free(&edits->arena);
}

const char *edits_since_recording(struct edits *edits, struct arena *arena)
{
    const char *list = NULL;
    size_t count = 0;
    for (const struct source_hash *source = edits->now; source < edits->now + shlen(edits->now); source++) {
        if (shget(edits->recorded, source->key) != source->value && ++count <= NAMED_MAX) {
            list = arena_format(arena, "%s%s%s", list ? list : "", list ? ", " : "", strchr(source->key, '/') + 1);
        }
    }
    return count > NAMED_MAX ? arena_format(arena, "%s and %zu more", list, count - NAMED_MAX) : list;
}

bool edits_match_release(const struct edits *edits, const char *release)
{
    struct arena arena = {0};
    const char *cache = "";
    bool match = !strchr(release, '/') && cache_open(&arena, &cache, &(struct error){0});
    const char *root = arena_format(&arena, "%s/releases/%s/ttnn", cache, release);
    for (const struct source_hash *source = edits->now; match && source < edits->now + shlen(edits->now); source++) {
        match = text_starts_with(source->key, TREE) && hash_file(root, source->key, &arena) == source->value;
    }
    arena_free(&arena);
    return match;
}
