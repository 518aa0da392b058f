#include <string.h>

#include "base/data.h"
#include "base/files.h"
#include "oracles/waivers.h"
#include "tests/support/suite.h"

#define HEAD "llkfuzz: 1\nwaivers:\n  - reason: known\n    tracked: case.yaml\n    covers:\n"

START_TEST(a_cover_names_only_what_it_says)
{
    struct waivers waivers = {0};
    struct error error;
    const char *path =
        scratch_file("one.yaml", HEAD "      - {arch: WH, verdict: missing-assert, rule: V-1, thread: pack}\n");
    ck_assert_msg(waivers_read(&waivers, path, &error), "%s", error.cause);
    const struct cause named = {CHIP_WORMHOLE, VERDICT_MISSING_ASSERT, "V-1", "any", "pack", "any"};
    struct cause others[] = {named, named, named, named};
    others[0].chip = CHIP_BLACKHOLE;
    others[1].verdict = VERDICT_FALSE_ASSERT;
    others[2].rule = "V-10";
    others[3].thread = NULL;
    ck_assert(cover_names(waivers.covers[0], &named, "id", NULL));
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        ck_assert(!cover_names(waivers.covers[0], &others[i], "id", NULL));
    }
    waivers_free(&waivers);
}
END_TEST

static const struct {
    const char *cover, *cause;
} mistakes[] = {
    {"{verdict: MISSING-ASSERT}", "too much"},
    {"{verdict: MISSING, rule: V-1}", "not a verdict"},
    {"{verdict: DEADLOCK, rule: V-1, where: {num_faces: 3}}", "needs the ops"},
    {"{verdict: DEADLOCK, rule: V-1, ops: datacpy}", "has no op"},
    {"{arch: wh, verdict: DEADLOCK, rule: V-1, ops: datacopy, where: {face_rows: 3}}", "unknown key 'face_rows'"},
};

START_TEST(a_cover_that_is_vague_or_misspelt_is_refused)
{
    struct waivers waivers = {0};
    struct error error;
    const char *text = arena_format(&waivers.arena, HEAD "      - %s\n", mistakes[_i].cover);
    ck_assert(!waivers_read(&waivers, scratch_file("bad.yaml", text), &error));
    ck_assert(text_ends_with(error.place, "bad.yaml:6"));
    ck_assert_msg(strstr(error.cause, mistakes[_i].cause), "%s", error.cause);
    waivers_free(&waivers);
}
END_TEST

START_TEST(every_shipped_waiver_is_tracked_somewhere_that_exists)
{
    struct waivers waivers = {0};
    struct error error;
    ck_assert_msg(waivers_read(&waivers, arena_format(&waivers.arena, "%s/corpora/waivers", data_folder()), &error),
                  "%s: %s", error.place, error.cause);
    for (size_t i = 0; i < arrlenu(waivers.covers); i++) {
        const char *tracked = waivers.covers[i]->tracked;
        ck_assert_msg(text_starts_with(tracked, "https://") ||
                          file_exists(arena_format(&waivers.arena, "%s/%s", data_folder(), tracked)),
                      "%s is missing", tracked);
    }
    waivers_free(&waivers);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, a_cover_names_only_what_it_says);
    tcase_add_loop_test(tests, a_cover_that_is_vague_or_misspelt_is_refused, 0, COUNT_OF(mistakes));
    tcase_add_test(tests, every_shipped_waiver_is_tracked_somewhere_that_exists);
}
