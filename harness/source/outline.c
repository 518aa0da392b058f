#include "harness/source/outline.h"

#include <xxhash.h>

#include "harness/source/lexical.h"
#include "harness/source/source.h"

struct reader {
    const struct source *source;
    struct outline *outline;
    uint32_t *owners;       /* for each character: the part that it lies in */
    bool *names;            /* for each character: whether the name of a definition starts there */
    const char *assert_end; /* of the latest assert */
    const char *frame_end;  /* of the latest directive whose effect outlasts the function that holds it */
    char last;              /* the latest character of code that is no space */
};

uint64_t outline_key(const char *word, size_t length)
{
    return XXH3_64bits(word, length);
}

static bool is_parameter(const struct definition_span *macro, const char *word)
{
    const size_t length = (size_t)(skip_word(word) - word);
    const char *end = *macro->body == '(' ? skip_brackets(macro->body) : macro->body;
    for (const char *at = macro->body; at < end; at = is_word(*at) ? skip_word(at) : at + 1) {
        if (strncmp(at, word, length) == 0 && !is_word(at[length])) {
            return true;
        }
    }
    return text_starts_with(word, "__VA_");
}

static const char **pastes_of(const struct definition_span *macro, struct arena *arena)
{
    const char **patterns = NULL, *pattern = "";
    if (!memmem(macro->body, (size_t)(macro->end - macro->body), "##", 2)) {
        return NULL;
    }
    for (const char *at = macro->body; at < macro->end; at = is_word(*at) ? skip_word(at) : at + 1) {
        const bool goes_on = is_word(*at) && text_starts_with(skip_space(skip_word(at)), "##");
        if (goes_on || (is_word(*at) && *pattern)) {
            pattern = is_parameter(macro, at) ? arena_format(arena, "%s*", pattern)
                                              : arena_format(arena, "%s%.*s", pattern, (int)(skip_word(at) - at), at);
            if (!goes_on) {
                arrput(patterns, pattern);
                pattern = "";
            }
        }
    }
    return patterns;
}

/* A macro that is defined within a function ends first, and keeps its characters. */
static void find_parts(struct reader *reader, struct arena *arena)
{
    const char *code = reader->source->code;
    struct definition_span *spans = source_definitions(reader->source);
    arrput(reader->outline->parts, ((struct outline_part){0}));
    for (const struct definition_span *span = spans; span < spans + arrlenu(spans); span++) {
        const size_t length = (size_t)(skip_word(span->name) - span->name);
        const uint32_t index = (uint32_t)arrlenu(reader->outline->parts);
        arrput(reader->outline->parts, ((struct outline_part){arena_format(arena, "%.*s", (int)length, span->name),
                                                              outline_key(span->name, length), span->is_macro}));
        arrlast(reader->outline->parts).pastes = span->is_macro ? pastes_of(span, arena) : NULL;
        reader->names[span->name - code] = true;
        for (ptrdiff_t at = span->body - code; at < span->end - code; at++) {
            reader->owners[at] = reader->owners[at] ? reader->owners[at] : index;
        }
    }
    arrfree(spans);
}

/* Where the text that a build without asserts ignores ends, if an assert starts at `at`; else NULL. An assert that is a
 * whole statement goes with its semicolon, so that adding one changes nothing else. */
static const char *end_of_assert(const char *at, char before)
{
    const char *end = source_skip_assert(at);
    return end && strchr(";{}", before) && *skip_space(end) == ';' ? skip_space(skip_space(end) + 1) : end;
}

static void read_directive(struct reader *reader, const char *hash)
{
    const char *keyword = skip_space(hash + 1);
    if (word_is(keyword, "define") || word_is(keyword, "undef") || text_starts_with(keyword, "include")) {
        reader->frame_end = hash + strcspn(hash, "\n");
    }
    reader->outline->has_computed_include |= word_is(keyword, "include") && is_word(*skip_space(skip_word(keyword)));
}

static void add_to_hashes(struct outline_part *part, bool in_assert, const char *text, size_t size)
{
    for (enum view view = in_assert ? VIEW_ASSERTS_ON : 0; view < VIEW_COUNT; view++) {
        part->hashes[view] = XXH3_64bits_withSeed(text, size, part->hashes[view]);
    }
}

/* Takes in the word, the run of white space or the one character at `at`, and returns where to go on. */
static const char *read_token(struct reader *reader, const char *at)
{
    const ptrdiff_t offset = at - reader->source->code;
    const char *text = reader->source->text.bytes + offset;
    struct outline_part *parts = reader->outline->parts, *part = &parts[reader->owners[offset]];
    size_t size = (size_t)((is_word(*at) ? skip_word(at) : at + 1) - at);
    if (*at == '#' && !part->is_macro) {
        read_directive(reader, at);
    }
    if (at >= reader->assert_end && part != parts && !part->is_macro && is_word(*at)) {
        const char *end = end_of_assert(at, reader->last);
        reader->assert_end = end ? end : reader->assert_end;
    }
    const bool in_assert = at < reader->assert_end;
    struct outline_part *hashed = at < reader->frame_end ? parts : part;
    if (isspace((unsigned char)*text)) {
        size = (size_t)(skip_space(text) - text);
        add_to_hashes(hashed, in_assert, memchr(text, '\n', size) ? "\n" : " ", 1);
        return at + size;
    }
    add_to_hashes(hashed, in_assert, text, size);
    if (is_word(*at) && !isdigit((unsigned char)*at) && !reader->names[offset]) {
        arrput(part->words[in_assert ? VIEW_ASSERTS_ON : VIEW_ASSERTS_OFF], outline_key(at, size));
    }
    reader->last = at[size - 1];
    return at + size;
}

void outline_read(const char *contents, struct arena *arena, struct outline *outline)
{
    struct source source;
    source_parse(contents, &source);
    *outline = (struct outline){.headers = source_named_headers(source.text.bytes, arena)};
    struct reader reader = {&source,
                            outline,
                            memory_new(source.text.size + 1, sizeof *reader.owners),
                            memory_new(source.text.size + 1, sizeof *reader.names),
                            source.code,
                            source.code,
                            ';'};
    find_parts(&reader, arena);
    for (const char *at = source.code; *at != '\0';) {
        at = read_token(&reader, at);
    }
    free(reader.owners);
    free(reader.names);
    source_free(&source);
}

void outline_free(struct outline *outline)
{
    for (size_t i = 0; i < arrlenu(outline->parts); i++) {
        arrfree(outline->parts[i].pastes);
        for (enum view view = 0; view < VIEW_COUNT; view++) {
            arrfree(outline->parts[i].words[view]);
        }
    }
    arrfree(outline->parts);
    arrfree(outline->headers);
}
