#include "harness/source/line_diff.h"

#include <xxhash.h>

#include "harness/source/lexical.h"

/* Past this many pairs of lines, all between the first difference and the last count as edited. */
enum { PAIRS_MAX = 1 << 24 };

struct line {
    const char *at;
    uint64_t hash;
};

/* Past the assert that starts at `at` and its semicolon, or else `at`. */
static const char *skip_assert(const char *at)
{
    const char *end = source_skip_assert(at);
    return !end ? at : *skip_space(end) == ';' ? skip_space(end) + 1 : end;
}

/* Those that hold code. A literal's contents are only in the text. */
static struct line *lines_of(const struct source *source, bool with_asserts)
{
    struct line *lines = NULL;
    bool starts_line = true, follows_space = false;
    for (const char *at = source->code, *end; *at != '\0'; at = end) {
        const char *text = source->text.bytes + (at - source->code);
        end = is_word(*at) ? skip_word(at) : at + 1;
        if (!with_asserts && is_word(*at) && skip_assert(at) != at) {
            end = skip_assert(at);
        } else if (isspace((unsigned char)*text)) {
            starts_line |= source_count_lines(at, end) > 0;
            follows_space = true;
        } else {
            if (starts_line) {
                arrput(lines, ((struct line){at}));
            }
            arrlast(lines).hash =
                XXH3_64bits_withSeed(text, (size_t)(end - at), arrlast(lines).hash + (follows_space && !starts_line));
            starts_line = follows_space = false;
        }
    }
    return lines;
}

/* The lines from each one on, to the end of their range. */
struct range {
    const struct line *lines;
    size_t count;
};

/* By their longest common subsequence. `next` is what follows the new range. */
static void compare(struct range old, struct range new, const char *next, struct edited_line **edits)
{
    const bool is_small = (old.count + 1) * (new.count + 1) <= PAIRS_MAX;
    const size_t width = new.count + 1;
    uint16_t *common = is_small ? memory_new((old.count + 1) * width, sizeof *common) : NULL;
    for (size_t i = old.count; common && i-- > 0;) {
        for (size_t j = new.count; j-- > 0;) {
            const uint16_t skipping_old = common[(i + 1) * width + j], skipping_new = common[i * width + j + 1];
            common[i * width + j] = old.lines[i].hash == new.lines[j].hash ? common[(i + 1) * width + j + 1] + 1
                                    : skipping_old > skipping_new          ? skipping_old
                                                                           : skipping_new;
        }
    }
    bool has_dropped = false;
    for (size_t i = 0, j = 0; i < old.count || j < new.count || has_dropped;) {
        const bool matches = common && i < old.count && j < new.count &&old.lines[i].hash == new.lines[j].hash;
        if (!matches && i < old.count &&
            (!common || j == new.count || common[(i + 1) * width + j] >= common[i * width + j + 1])) {
            has_dropped = true;
            i++;
            continue;
        }
        const bool is_new = !matches && j < new.count;
        if (is_new || has_dropped) {
            arrput(*edits, ((struct edited_line){j < new.count ? new.lines[j].at : next, !is_new}));
        }
        has_dropped = false;
        i += matches;
        j += j < new.count;
    }
    free(common);
}

static struct edited_line *diff(const struct source *before, const struct source *after, bool with_asserts)
{
    struct line *old_lines = lines_of(before, with_asserts), *new_lines = lines_of(after, with_asserts);
    struct range old = {old_lines, arrlenu(old_lines)}, new = {new_lines, arrlenu(new_lines)};
    const char *next = after->code + after->text.size;
    struct edited_line *edits = NULL;
    while (old.count > 0 && new.count > 0 && old.lines->hash == new.lines->hash) {
        old = (struct range){old.lines + 1, old.count - 1};
        new = (struct range){new.lines + 1, new.count - 1};
    }
    while (old.count > 0 && new.count > 0 && old.lines[old.count - 1].hash == new.lines[new.count - 1].hash) {
        old.count--;
        next = new.lines[--new.count].at;
    }
    compare(old, new, next, &edits);
    arrfree(old_lines);
    arrfree(new_lines);
    return edits;
}

struct edited_line *line_diff(const struct source *before, const struct source *after)
{
    struct edited_line *all = diff(before, after, true), *plain = diff(before, after, false), *edits = NULL;
    size_t next = 0;
    for (size_t i = 0; i <= arrlenu(all); i++) {
        bool is_plain = false;
        for (; next < arrlenu(plain) && (i == arrlenu(all) || plain[next].at <= all[i].at); next++) {
            arrput(edits, plain[next]);
            is_plain = i < arrlenu(all) && plain[next].at == all[i].at;
        }
        if (i < arrlenu(all) && !is_plain) {
            arrput(edits, ((struct edited_line){all[i].at, all[i].is_deletion, true}));
        }
    }
    arrfree(all);
    arrfree(plain);
    return edits;
}
