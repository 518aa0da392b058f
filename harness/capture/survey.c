#include "harness/capture/survey.h"

#include <fts.h>
#include <string.h>

#include "base/files.h"

#define COMMENT "capture: . # "
#define ON_RELEASE ", on release "

static bool check_entries(const char *capture, struct arena *arena, struct error *error)
{
    FTS *walk = fts_open((char *const[]){arena_string(arena, capture), NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    bool ok = true;
    for (const FTSENT *entry; ok && walk && (entry = fts_read(walk));) {
        ok = entry->fts_info == FTS_F || entry->fts_info == FTS_D || entry->fts_info == FTS_DP ||
             error_fail(error, entry->fts_path, "put a copy of the file in its place, or remove it",
                        "a capture may hold only folders and ordinary files that can be read, and no links");
    }
    if (walk) {
        fts_close(walk);
    }
    return ok;
}

/* A version 1 journal has no last record, so only this count shows one to be cut between two. */
static void read_comment(struct survey *survey, const char *capture, struct arena *arena)
{
    struct text text = {0};
    file_read(arena_format(arena, "%s/" CAPTURE_CASE, capture), YAML_BYTES_MAX, &text, &(struct error){0});
    const char *comment = strstr(text_string(&text), COMMENT), *release = comment ? strstr(comment, ON_RELEASE) : NULL;
    survey->is_cut |=
        survey->version == 1 && comment && strtoul(comment + strlen(COMMENT), NULL, 10) > survey->launches;
    if (release && !text_starts_with(release, ON_RELEASE "unknown")) {
        release += strlen(ON_RELEASE);
        survey->release = arena_format(arena, "%.*s", (int)strcspn(release, " \r\n"), release);
    }
    text_free(&text);
}

bool survey_take(struct survey *survey, const char *capture, enum chip chip, uint32_t launch, struct arena *arena,
                 struct error *error)
{
    const char *path = arena_format(arena, "%s/" CAPTURE_JOURNAL, capture);
    struct journal journal = {0};
    *survey = (struct survey){0};
    bool ok =
        (file_exists(path) || error_fail(error, path, "keep a capture's folder whole, and `capture` pointing at it",
                                         "there is no such file")) &&
        check_entries(capture, arena, error) && journal_open(&journal, path, error);
    while (ok && (ok = journal_next(&journal, noc_grid(chip), error)) && journal.record.kind != JOURNAL_END) {
        if (journal.record.kind == JOURNAL_LAUNCH && ++survey->launches <= launch) {
            survey->digest = journal.digest;
        } else if (journal.record.kind == JOURNAL_CLOSE && journal.bytes.size > 0) {
            survey->shortfall = arena_string(arena, journal.bytes.bytes);
        }
    }
    survey->version = journal.version;
    survey->is_cut = journal.is_cut;
    if (ok) {
        read_comment(survey, capture, arena);
    }
    journal_close(&journal);
    return ok;
}

bool survey_write_case(const char *capture, enum chip chip, uint32_t launches, const char *release, struct error *error)
{
    struct arena arena = {0};
    const char *text = arena_format(&arena, "llkfuzz: 1\narch: %s\n" COMMENT "%u launch%s" ON_RELEASE "%s\n",
                                    chip_name(chip), launches, launches == 1 ? "" : "es", release);
    const bool ok = file_write(arena_format(&arena, "%s/" CAPTURE_CASE, capture), text, strlen(text), error);
    arena_free(&arena);
    return ok;
}
