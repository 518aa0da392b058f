#include "harness/impact/impact.h"

#include <fnmatch.h>
#include <string.h>

#include "base/data.h"
#include "base/files.h"
#include "base/index_map.h"
#include "base/path.h"
#include "harness/toolchain/compiler.h"

#define KERNELS "generators/kernels"

enum { SOURCE_BYTES_MAX = 16 << 20 };

/* What the start-up code calls, and what the language calls without naming it. */
static const char *const entry_points[] = {"llkfuzz_main", "run", "begin", "end", "get"};
static const char *const guest_files[] = {"harness/guest/prelude.h", "harness/guest/dispatch.h"};

struct edit {
    size_t part;
    bool in[VIEW_COUNT];
};

struct file {
    const char *path, *tree_path; /* the latter only if it has changed */
    struct outline outline;
    bool is_recast; /* it changed outside its functions' bodies */
    struct edit *edits;
    struct file **included[CHIP_COUNT];
    bool resolved[CHIP_COUNT];
    unsigned visit; /* the latest walk that included it */
};

struct definition {
    struct file *file;
    size_t part;
};

/* The definitions of one word. */
struct entry {
    struct definition *definitions;
    unsigned visit; /* the latest walk that mentioned it */
};

/* The defined words that a pasting macro can form. */
struct paste {
    char *key;       /* its pattern */
    uint64_t *words; /* stb_ds array */
    size_t entries_tried;
};

struct impact {
    const struct tree *tree;
    const struct changes *changes;
    bool is_total; /* a file of the library's is gone, or a whole submodule has changed */
    struct {
        char *key;
        const char *value; /* from the tree's root */
    } * unread;            /* the changed files that are not yet in `changed` */
    struct {
        char *key;
        struct file *value; /* NULL if there is no such file */
    } * files;
    struct file **changed;
    struct index_map words; /* from a key to its place in `entries` */
    struct entry *entries;
    struct paste *pastes; /* stb_ds map */
    const char **search[CHIP_COUNT];
    unsigned visit;
    struct arena arena;
};

static void index_definitions(struct impact *impact, struct file *file)
{
    for (size_t i = 1; i < arrlenu(file->outline.parts); i++) {
        const uint64_t key = file->outline.parts[i].key;
        if (index_map_get(&impact->words, key) == INDEX_NONE) {
            index_map_put(&impact->words, key, (uint32_t)arrlenu(impact->entries));
            arrput(impact->entries, ((struct entry){0}));
        }
        struct entry *entry = &impact->entries[index_map_get(&impact->words, key)];
        arrput(entry->definitions, ((struct definition){file, i}));
    }
}

static void compare(struct file *file, const struct outline *old)
{
    const struct outline_part *parts = file->outline.parts;
    file->is_recast = !parts || !old->parts || arrlenu(old->parts) != arrlenu(parts) ||
                      old->parts[0].hashes[VIEW_ASSERTS_ON] != parts[0].hashes[VIEW_ASSERTS_ON];
    for (size_t i = 1; !file->is_recast && i < arrlenu(parts); i++) {
        struct edit edit = {i};
        for (enum view view = 0; view < VIEW_COUNT; view++) {
            edit.in[view] = parts[i].hashes[view] != old->parts[i].hashes[view];
        }
        if (edit.in[VIEW_ASSERTS_ON]) {
            arrput(file->edits, edit);
        }
    }
}

/* Only files that some driver may include are compared, since asking git for each costs time. */
static void compare_if_changed(struct impact *impact, struct file *file)
{
    file->tree_path = shget(impact->unread, file->path);
    if (!file->tree_path) {
        return;
    }
    struct text contents = {0};
    struct outline old = {0};
    if (changes_read_base(impact->changes, file->tree_path, &contents)) {
        outline_read(text_string(&contents), &impact->arena, &old);
    }
    compare(file, &old);
    arrput(impact->changed, file);
    (void)shdel(impact->unread, file->path);
    outline_free(&old);
    text_free(&contents);
}

static struct file *file_at(struct impact *impact, const char *folder, const char *name)
{
    struct arena scratch = {0};
    char *path = path_tidy(&scratch, arena_format(&scratch, "%s/%s", folder, name));
    if (shgeti(impact->files, path) < 0) {
        struct text contents = {0};
        struct error ignored;
        struct file *file = NULL;
        if (file_exists(path) && file_read(path, SOURCE_BYTES_MAX, &contents, &ignored)) {
            file = arena_new(&impact->arena, 1, sizeof *file);
            file->path = arena_string(&impact->arena, path);
            outline_read(text_string(&contents), &impact->arena, &file->outline);
            index_definitions(impact, file);
            compare_if_changed(impact, file);
        }
        shput(impact->files, path, file);
        text_free(&contents);
    }
    struct file *file = shget(impact->files, path);
    arena_free(&scratch);
    return file;
}

struct impact *impact_new(const struct changes *changes)
{
    const struct tree *tree = changes->tree;
    const char **paths = changes->paths;
    struct impact *impact = memory_new(1, sizeof *impact);
    impact->tree = tree;
    impact->changes = changes;
    sh_new_arena(impact->files);
    sh_new_arena(impact->pastes);
    for (size_t i = 0; i < arrlenu(paths); i++) {
        char *path = path_tidy(&impact->arena, arena_format(&impact->arena, "%s/%s", tree_root(tree), paths[i]));
        shput(impact->unread, path, paths[i]);
        impact->is_total |= text_starts_with(paths[i], "tt_metal") && (!file_exists(path) || folder_exists(path));
    }
    return impact;
}

void impact_free(struct impact *impact)
{
    if (!impact) {
        return;
    }
    for (size_t i = 0; i < shlenu(impact->files); i++) {
        struct file *file = impact->files[i].value;
        if (file) {
            for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
                arrfree(file->included[chip]);
            }
            arrfree(file->edits);
            outline_free(&file->outline);
        }
    }
    for (size_t i = 0; i < arrlenu(impact->entries); i++) {
        arrfree(impact->entries[i].definitions);
    }
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        arrfree(impact->search[chip]);
    }
    for (size_t i = 0; i < shlenu(impact->pastes); i++) {
        arrfree(impact->pastes[i].words);
    }
    shfree(impact->pastes);
    shfree(impact->unread);
    shfree(impact->files);
    arrfree(impact->changed);
    arrfree(impact->entries);
    index_map_free(&impact->words);
    arena_free(&impact->arena);
    free(impact);
}

static const char **search_path(struct impact *impact, enum chip chip)
{
    if (!impact->search[chip]) {
        struct compile_job job = {0};
        compile_job_for_chip(&job, impact->tree, chip, ASSERTS_OFF, &impact->arena);
        arrput(impact->search[chip], arena_format(&impact->arena, "%s/harness/guest/include", data_folder()));
        for (size_t i = 0; i < arrlenu(job.includes); i++) {
            arrput(impact->search[chip],
                   arena_format(&impact->arena, "%s%s", tree_root(impact->tree), job.includes[i] + strlen("tree")));
        }
        compile_job_free(&job);
    }
    return impact->search[chip];
}

/* Every file that has a header's name counts, and not only the first, so that #include_next needs no care. */
static void resolve_headers(struct impact *impact, enum chip chip, struct file *file)
{
    const char **search = search_path(impact, chip);
    const char *beside = arena_format(&impact->arena, "%.*s", (int)(strrchr(file->path, '/') - file->path), file->path);
    for (size_t i = 0; i < arrlenu(file->outline.headers); i++) {
        for (size_t place = 0; place <= arrlenu(search); place++) {
            struct file *header = file_at(impact, place ? search[place - 1] : beside, file->outline.headers[i] + 1);
            if (header) {
                arrput(file->included[chip], header);
            }
        }
    }
    file->resolved[chip] = true;
}

/* One call of impact_affects. The lists are stb_ds arrays. */
struct walk {
    struct impact *impact;
    enum view view;
    struct file **files;
    const struct outline_part **parts;
    bool is_blind; /* it met an #include that it cannot follow */
};

static void include(struct walk *walk, struct file *file)
{
    if (file && file->visit != walk->impact->visit) {
        file->visit = walk->impact->visit;
        walk->is_blind |= file->outline.has_computed_include;
        arrput(walk->files, file);
        arrput(walk->parts, file->outline.parts);
    }
}

static struct entry *entry_of(const struct impact *impact, uint64_t key)
{
    const uint32_t index = index_map_get(&impact->words, key);
    return index == INDEX_NONE ? NULL : &impact->entries[index];
}

static void mention(struct walk *walk, uint64_t key)
{
    struct entry *entry = entry_of(walk->impact, key);
    if (!entry || entry->visit == walk->impact->visit) {
        return;
    }
    entry->visit = walk->impact->visit;
    for (const struct definition *at = entry->definitions; at < entry->definitions + arrlenu(entry->definitions);
         at++) {
        if (at->file->visit == walk->impact->visit) {
            arrput(walk->parts, &at->file->outline.parts[at->part]);
        }
    }
}

static void mention_matching(struct walk *walk, const char *pattern)
{
    struct impact *impact = walk->impact;
    if (shgeti(impact->pastes, pattern) < 0) {
        shputs(impact->pastes, ((struct paste){arena_string(&impact->arena, pattern)}));
    }
    struct paste *paste = shgetp(impact->pastes, pattern);
    for (; paste->entries_tried < arrlenu(impact->entries); paste->entries_tried++) {
        const struct definition *first = impact->entries[paste->entries_tried].definitions;
        const struct outline_part *part = &first->file->outline.parts[first->part];
        if (fnmatch(pattern, part->name, 0) == 0) {
            arrput(paste->words, part->key);
        }
    }
    for (size_t i = 0; i < arrlenu(paste->words); i++) {
        mention(walk, paste->words[i]);
    }
}

/* Whatever the driver defines is there to be called. */
static void follow_mentions(struct walk *walk, const struct file *driver)
{
    for (size_t i = 1; driver && i < arrlenu(driver->outline.parts); i++) {
        mention(walk, driver->outline.parts[i].key);
    }
    for (size_t i = 0; i < COUNT_OF(entry_points); i++) {
        mention(walk, outline_key(entry_points[i], strlen(entry_points[i])));
    }
    for (size_t i = 0; i < arrlenu(walk->parts); i++) {
        const struct outline_part *part = walk->parts[i];
        for (size_t paste = 0; paste < arrlenu(part->pastes); paste++) {
            mention_matching(walk, part->pastes[paste]);
        }
        for (enum view view = 0; view <= walk->view; view++) {
            for (size_t word = 0; word < arrlenu(part->words[view]); word++) {
                mention(walk, part->words[view][word]);
            }
        }
    }
}

static void include_all(struct walk *walk, enum chip chip, struct file *driver)
{
    struct impact *impact = walk->impact;
    impact->visit++;
    include(walk, driver);
    for (size_t i = 0; i < COUNT_OF(guest_files); i++) {
        include(walk, file_at(impact, data_folder(), guest_files[i]));
    }
    for (size_t i = 0; i < arrlenu(walk->files); i++) {
        struct file *file = walk->files[i];
        if (!file->resolved[chip]) {
            resolve_headers(impact, chip, file);
        }
        for (size_t header = 0; header < arrlenu(file->included[chip]); header++) {
            include(walk, file->included[chip][header]);
        }
    }
}

static bool runs_edits_of(const struct walk *walk, struct file *file)
{
    const unsigned visit = walk->impact->visit;
    if (file->visit != visit && !walk->is_blind) {
        return false;
    }
    bool runs = file->is_recast;
    for (struct edit *edit = file->edits; edit < file->edits + arrlenu(file->edits); edit++) {
        if (walk->is_blind || entry_of(walk->impact, file->outline.parts[edit->part].key)->visit == visit) {
            runs |= edit->in[walk->view];
        }
    }
    return runs;
}

static struct file *driver_at(struct impact *impact, const char *driver)
{
    return file_at(impact, *driver == '/' ? "" : arena_format(&impact->arena, "%s/" KERNELS, data_folder()), driver);
}

static struct file *driver_of_source(struct impact *impact, const char *source)
{
    struct file *file = arena_new(&impact->arena, 1, sizeof *file);
    file->path = arena_format(&impact->arena, "%s/" KERNELS "/generated %zu", data_folder(), shlenu(impact->files));
    outline_read(source, &impact->arena, &file->outline);
    index_definitions(impact, file);
    shput(impact->files, file->path, file);
    return file;
}

bool impact_affects(struct impact *impact, enum chip chip, struct impact_question question)
{
    if (impact->is_total) {
        return true;
    }
    struct file *driver =
        question.source ? driver_of_source(impact, question.source) : driver_at(impact, question.driver);
    struct walk walk = {impact, question.view, .is_blind = !driver};
    bool affected = false;
    include_all(&walk, chip, driver);
    follow_mentions(&walk, driver);
    for (struct file **file = impact->changed; file < impact->changed + arrlenu(impact->changed); file++) {
        affected |= runs_edits_of(&walk, *file);
    }
    arrfree(walk.files);
    arrfree(walk.parts);
    return affected;
}

bool impact_has_edited(const struct impact *impact, struct place function)
{
    bool edited = impact->is_total;
    for (size_t i = 0; i < shlenu(impact->unread); i++) {
        edited |= strcmp(impact->unread[i].value, function.file) == 0;
    }
    for (size_t i = 0; i < arrlenu(impact->changed); i++) {
        const struct file *file = impact->changed[i];
        if (strcmp(file->tree_path, function.file) != 0) {
            continue;
        }
        edited |= file->is_recast;
        for (size_t edit = 0; edit < arrlenu(file->edits); edit++) {
            edited |= strcmp(file->outline.parts[file->edits[edit].part].name, function.function) == 0;
        }
    }
    return edited;
}
