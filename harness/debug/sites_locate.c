/* From addresses to sites: the half of sites.h that reads binaries. */
#include <string.h>

#include "harness/debug/debug_index.h"
#include "harness/debug/sites.h"

/* The spans of one file: [begin, end). */
struct file_spans {
    size_t begin, end;
};

static struct file_spans spans_of_file(const struct sites *sites, const char *file)
{
    size_t low = 0, high = sites->span_count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (strcmp(sites->spans[middle].file, file) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    while (high < sites->span_count && strcmp(sites->spans[high].file, file) == 0) {
        high++;
    }
    return (struct file_spans){low, high};
}

static const struct site_span *span_at(const struct sites *sites, struct file_spans spans, unsigned line)
{
    for (size_t i = spans.begin; i < spans.end && sites->spans[i].line <= line; i++) {
        if (line <= sites->spans[i].last_line) {
            return &sites->spans[i];
        }
    }
    return NULL;
}

/* The lightweight trap and the watcher's hang are functions in the tree's debug/assert*.h. */
static bool implements_assert(struct place place)
{
    return strstr(place.file, "/debug/assert") != NULL;
}

const struct site *sites_find(const struct sites *sites, const struct place *stack, size_t depth, size_t *frame)
{
    for (*frame = 0; *frame < depth; ++*frame) {
        if (!implements_assert(stack[*frame])) {
            const struct site_span *span = span_at(sites, spans_of_file(sites, stack[*frame].file), stack[*frame].line);
            return span ? &sites->items[span->site] : NULL;
        }
    }
    return NULL;
}

const struct site *sites_locate(const struct sites *sites, struct binary *binary, struct trap trap,
                                struct place *blamed)
{
    /* The caller's frames are used only past a function that traps before it calls anything, so `ra` still holds. */
    struct place stack[2 * FRAMES_MAX];
    size_t depth = binary_frames(binary, trap.pc, stack, FRAMES_MAX);
    if (depth > 0) {
        depth += binary_frames(binary, trap.return_address - 4, stack + depth, FRAMES_MAX);
    }
    size_t frame;
    const struct site *site = sites_find(sites, stack, depth, &frame);
    if (site && site->traps_for_callers && frame + 1 < depth) {
        *blamed = stack[frame + 1];
    } else if (site && strcmp(site->place.file, stack[frame].file) == 0 && site->place.line <= stack[frame].line &&
               stack[frame].line <= site->last_line) {
        *blamed = site->place;
    } else {
        *blamed = depth == 0 ? (struct place){"", 0, ""} : stack[frame < depth ? frame : 0];
    }
    return site;
}

static void mark(const struct sites *sites, const struct file_spans *files, struct position position, bool *reached)
{
    struct file_spans left = files[position.file];
    for (const struct site_span *span; (span = span_at(sites, left, position.line));) {
        reached[span->site] = true;
        left.begin = (size_t)(span - sites->spans) + 1;
    }
}

void sites_mark_reached(const struct sites *sites, struct binary *binary, bool (*executed)(void *context, uint32_t pc),
                        void *context, bool *reached)
{
    const struct debug_index *index = binary_index(binary);
    struct file_spans *files = memory_new(arrlenu(index->files), sizeof *files);
    for (size_t i = 0; i < arrlenu(index->files); i++) {
        files[i] = spans_of_file(sites, index->files[i]);
    }
    for (size_t i = 0; i < arrlenu(index->rows); i++) {
        const struct line_row *row = &index->rows[i];
        if (row->begin == row->end && executed(context, row->begin)) {
            mark(sites, files, row->position, reached);
        }
    }
    /* All of a condition's code may belong to a function that it calls, so inlined calls count too. */
    bool *seen = memory_new(arrlenu(index->scopes), sizeof *seen);
    for (uint32_t word = 0; word < index->word_count; word++) {
        if (index->row_at[word] == 0 || !executed(context, GUEST_CODE_BASE + 4 * word)) {
            continue;
        }
        mark(sites, files, index->rows[index->row_at[word] - 1].position, reached);
        for (uint32_t scope = index->scope_at[word]; !seen[scope]; scope = index->scopes[scope].parent) {
            seen[scope] = true;
            mark(sites, files, index->scopes[scope].call, reached);
        }
    }
    free(seen);
    free(files);
}
