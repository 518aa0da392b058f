#include "harness/checks/sfpu/locate.h"

#include <string.h>

#include "base/files.h"
#include "harness/source/lexical.h"
#include "harness/source/line_diff.h"
#include "harness/source/scanned_file.h"
#include "oracles/finding.h"

enum { FRAMES_MAX = 48 };

/* A function of the tree's that ran, with the least of its lines that did. */
struct visited {
    struct place place;
    size_t instructions; /* that it is the outermost function of an SFPU header for */
};

static struct visited *visit(struct visited **all, struct place frame)
{
    for (struct visited *visited = *all; visited < *all + arrlen(*all); visited++) {
        if (strcmp(visited->place.function, frame.function) == 0 && strcmp(visited->place.file, frame.file) == 0) {
            visited->place.line = frame.line && frame.line < visited->place.line ? frame.line : visited->place.line;
            return visited;
        }
    }
    arrput(*all, ((struct visited){frame}));
    return &arrlast(*all);
}

static void visit_image(struct function_image *image, struct visited **all)
{
    const uint32_t end = GUEST_CODE_BASE + binary_image(image->binary)->code_bytes;
    for (uint32_t pc = GUEST_CODE_BASE; pc < end; pc += 4) {
        struct place frames[FRAMES_MAX];
        bool is_counted = false;
        for (size_t i = function_image_executed(image, pc) ? binary_frames(image->binary, pc, frames, FRAMES_MAX) : 0;
             i-- > 0;) {
            if (frames[i].file && frames[i].function && text_starts_with(frames[i].file, "tt_metal/")) {
                const bool counts = !is_counted && strstr(frames[i].file, "/ckernel_sfpu_");
                visit(all, frames[i])->instructions += counts;
                is_counted |= counts;
            }
        }
    }
}

/* Higher for a likelier one; 0 for an edit in a function that did not run. */
static unsigned rank_of(const struct scanned_file *file, const struct definition_span *span, const struct visited *all)
{
    const unsigned of_file = strstr(file->name, "sfpu") ? 2 : 1;
    if (!span || span->is_macro) {
        return of_file;
    }
    for (const struct visited *visited = all; visited < all + arrlen(all); visited++) {
        if (strcmp(visited->place.file, file->name) == 0 && visited->place.line >= scanned_line_of(file, span->head) &&
            visited->place.line <= scanned_line_of(file, span->end)) {
            return 2 + of_file;
        }
    }
    return 0;
}

struct search {
    const struct tree *tree, *release;
    const struct visited *all;
    struct arena *arena;
    struct place best;
    unsigned rank;
};

static void search_file(struct search *search, const char *name)
{
    struct arena scratch = {0};
    const char *ours = arena_format(&scratch, "%s/%s", tree_root(search->tree), name);
    const char *theirs = arena_format(&scratch, "%s/%s", tree_root(search->release), name);
    struct scanned_file file = {name};
    struct source before;
    struct error ignored;
    if (file_hash(ours, 0) != file_hash(theirs, 0) && source_read(ours, &file.source, &ignored)) {
        if (!source_read(theirs, &before, &ignored)) {
            source_parse("", &before);
        }
        scanned_file_index(&file);
        struct edited_line *edits = line_diff(&before, &file.source);
        for (const struct edited_line *edit = edits; edit < edits + arrlen(edits); edit++) {
            const struct definition_span *span = scanned_definition_around(&file, edit->at, edit->is_deletion);
            const unsigned rank = edit->only_asserts ? 0 : rank_of(&file, span, search->all);
            if (rank > search->rank) {
                const char *function = span ? span->name : "";
                search->rank = rank;
                search->best = (struct place){
                    arena_string(search->arena, name), scanned_line_of(&file, edit->at),
                    arena_format(search->arena, "%.*s", (int)(skip_word(function) - function), function)};
            }
        }
        arrfree(edits);
        source_free(&before);
        scanned_file_free(&file);
    }
    arena_free(&scratch);
}

struct sfpu_places sfpu_locate(struct function_runner *runner, const struct tree *tree, const struct tree *release,
                               struct arena *arena)
{
    struct visited *all = NULL, busiest = {{"generators/kernels/" FUNCTION_DRIVER, 0, "apply"}};
    for (size_t thread = 0; thread < FUNCTION_THREADS; thread++) {
        visit_image(&runner->images[thread], &all);
    }
    struct search search = {tree, release, all, arena};
    for (const struct visited *visited = all; visited < all + arrlen(all); visited++) {
        const struct visited *first = all;
        while (strcmp(first->place.file, visited->place.file) != 0) {
            first++;
        }
        if (release && first == visited) {
            search_file(&search, visited->place.file);
        }
        /* An init may have more code than the function that it serves. */
        if (visited->instructions > busiest.instructions && !strstr(visited->place.function, "init")) {
            busiest = *visited;
        }
    }
    arrfree(all);
    return (struct sfpu_places){place_copy(busiest.place, arena), search.best};
}
