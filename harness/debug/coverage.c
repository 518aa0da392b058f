#include "harness/debug/coverage.h"

#include <pthread.h>

#include "harness/debug/debug_index.h"

struct coverage {
    pthread_mutex_t lock;
    struct coverage_file {
        char *key;
        uint8_t *value; /* stb_ds array, by line */
    } * files;
};

struct coverage *coverage_new(void)
{
    struct coverage *coverage = memory_new(1, sizeof *coverage);
    pthread_mutex_init(&coverage->lock, NULL);
    sh_new_strdup(coverage->files);
    return coverage;
}

void coverage_free(struct coverage *coverage)
{
    if (!coverage) {
        return;
    }
    for (size_t i = 0; i < shlenu(coverage->files); i++) {
        arrfree(coverage->files[i].value);
    }
    shfree(coverage->files);
    pthread_mutex_destroy(&coverage->lock);
    free(coverage);
}

/* One call of coverage_add. */
struct marking {
    struct coverage *coverage;
    const struct debug_index *index;
    size_t *places; /* for each of the binary's files: its place in the coverage's, plus one */
};

static void mark(struct marking *marking, struct position position, unsigned state)
{
    struct coverage *coverage = marking->coverage;
    const char *name = marking->index->files[position.file];
    if (!marking->places[position.file]) {
        if (shgeti(coverage->files, name) < 0) {
            shput(coverage->files, name, NULL);
        }
        marking->places[position.file] = (size_t)shgeti(coverage->files, name) + 1;
    }
    struct coverage_file *file = &coverage->files[marking->places[position.file] - 1];
    while (arrlenu(file->value) <= position.line) {
        arrput(file->value, 0);
    }
    file->value[position.line] |= (uint8_t)state;
}

void coverage_add(struct coverage *coverage, struct binary *binary, bool (*executed)(void *context, uint32_t pc),
                  void *context, unsigned how)
{
    if (!coverage) {
        return;
    }
    const struct debug_index *index = binary_index(binary);
    struct marking marking = {coverage, index, memory_new(arrlenu(index->files), sizeof *marking.places)};
    uint8_t *marked = memory_new(arrlenu(index->scopes), sizeof *marked);
    pthread_mutex_lock(&coverage->lock);
    for (uint32_t word = 0; word < index->word_count; word++) {
        const unsigned state = LINE_HAS_CODE | (executed(context, GUEST_CODE_BASE + 4 * word) ? how : 0);
        if (index->row_at[word] != 0) {
            mark(&marking, index->rows[index->row_at[word] - 1].position, state);
        }
        for (uint32_t scope = index->scope_at[word]; index->scopes[scope].parent != 0 && (state & ~marked[scope]);
             scope = index->scopes[scope].parent) {
            marked[scope] |= (uint8_t)state;
            mark(&marking, index->scopes[scope].call, state);
        }
    }
    pthread_mutex_unlock(&coverage->lock);
    free(marked);
    free(marking.places);
}

unsigned coverage_of(struct coverage *coverage, const char *file, unsigned first_line, unsigned last_line)
{
    unsigned state = 0;
    pthread_mutex_lock(&coverage->lock);
    const uint8_t *lines = shget(coverage->files, file);
    for (size_t line = first_line; line <= last_line && line < arrlenu(lines); line++) {
        state |= lines[line];
    }
    pthread_mutex_unlock(&coverage->lock);
    return state;
}

unsigned coverage_last_line(struct coverage *coverage, const char *file)
{
    pthread_mutex_lock(&coverage->lock);
    const uint8_t *lines = shget(coverage->files, file);
    const size_t count = arrlenu(lines);
    pthread_mutex_unlock(&coverage->lock);
    return count > 0 ? (unsigned)count - 1 : 0;
}

const char *coverage_file_at(const struct coverage *coverage, size_t index)
{
    return index < shlenu(coverage->files) ? coverage->files[index].key : NULL;
}

void coverage_format(const struct coverage *coverage, const char *tree_root, struct text *text)
{
    for (const struct coverage_file *file = coverage->files; file < coverage->files + shlenu(coverage->files); file++) {
        size_t found = 0, hit = 0;
        if (!text_starts_with(file->key, "tt_metal/")) {
            continue;
        }
        text_add(text, "SF:%s/%s\n", tree_root, file->key);
        for (size_t line = 1; line < arrlenu(file->value); line++) {
            if (file->value[line] != 0) {
                text_add(text, "DA:%zu,%d\n", line, (file->value[line] & LINE_RAN) != 0);
                found++;
                hit += (file->value[line] & LINE_RAN) != 0;
            }
        }
        text_add(text, "LF:%zu\nLH:%zu\nend_of_record\n", found, hit);
    }
}
