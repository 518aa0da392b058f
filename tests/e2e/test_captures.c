/* Captures replayed on edited trees, in older versions, and cut short. */
#include <unistd.h>

#include "base/files.h"
#include "harness/capture/journal.h"
#include "tests/support/ttnn.h"

#define WRONG_PAGE                                                                                                     \
    {                                                                                                                  \
        TILE_READER, NULL, "= i}", "= i ^ 1}"                                                                          \
    }
#define HARMLESS                                                                                                       \
    {                                                                                                                  \
        TILE_READER, NULL, BARRIER, BARRIER BARRIER                                                                    \
    }
/* In column 17 of each tile, for a row from 16. */
#define SPOILS_ROW(row)                                                                                                \
    {                                                                                                                  \
        TILE_READER, NULL, BARRIER,                                                                                    \
            BARRIER " ((volatile uint16_t *)src_dfb.get_write_ptr())[16 * (" #row " + 32) + 1] = 0x4000;"              \
    }

static struct arena arena;

static const char *record(const char *choice)
{
    const struct command live = LLKFUZZ("run", "--arch", "wh", "--asserts", "off", PYTEST(choice));
    ck_assert_status(live, 0);
    return output_of(&live, "capture");
}

#define REPLAY(what, ...) LLKFUZZ("run", what, "--asserts", "off", "--tree", EDITED_TREE(__VA_ARGS__))

static const json_t *wrong_result(struct command replay)
{
    const json_t *finding = command_new_finding(&replay, "WRONG-RESULT");
    ck_assert_status(replay, 1);
    ck_assert_msg(finding, "%.3500s", replay.output);
    return finding;
}

START_TEST(a_wrong_page_is_a_wrong_result_whose_reproducer_replays)
{
    const char *capture = record("copy"), *smallest = scratch_path("smallest.yaml");
    const struct command replay = REPLAY(capture, WRONG_PAGE);
    const json_t *finding = wrong_result(replay);
    ck_assert_holds(json_field(finding, "message"),
                    "element [0, 0] of the tensor (bfloat16 [32, 64] in DRAM, from ttnn.clone");
    ck_assert_holds(json_field(finding, "message"),
                    "is 2, and was -30 when recorded. write_kernel.cpp wrote it in launch 2");
    ck_assert_holds(json_field(finding, "message"), "Changed since the recording: " TILE_READER);
    ck_assert_str_eq(json_field(finding, "file"), TILE_WRITER);
    ck_assert_str_eq(json_field(finding, "op"), "ttnn.clone");
    ck_assert_status(REPLAY(capture, HARMLESS), 0);

    ck_assert_status(LLKFUZZ("minimize", capture, "--tree", EDITED_TREE(WRONG_PAGE), "-o", smallest), 0);
    ck_assert_holds(contents_of(smallest), "launches: [2]");
    const char *const cases[] = {command_reproducer(&replay, finding), smallest};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_str_eq(json_field(wrong_result(REPLAY(cases[i], WRONG_PAGE)), "id"), json_field(finding, "id"));
        ck_assert_status(REPLAY(cases[i], HARMLESS), 0);
    }
}
END_TEST

START_TEST(the_first_launch_to_differ_is_named_and_one_left_out_is_no_alarm)
{
    const char *capture = record("chain"), *second = arena_format(&arena, "%s/second.yaml", capture);
    const char *text = "llkfuzz: 1\narch: wormhole\ncapture: .\nlaunches: [2]\n";
    ck_assert(file_write(second, text, strlen(text), &(struct error){0}));
    ck_assert_holds(json_field(wrong_result(REPLAY(second, WRONG_PAGE)), "message"),
                    "The first output to differ is that of launch 1, ttnn.clone");
    ck_assert_status(REPLAY(second, HARMLESS), 0);
}
END_TEST

START_TEST(padding_is_not_compared_and_the_last_row_is)
{
    const char *capture = record("padded");
    ck_assert_status(REPLAY(capture, SPOILS_ROW(20)), 0);
    ck_assert_holds(json_field(wrong_result(REPLAY(capture, SPOILS_ROW(19))), "message"), "element [19, 17]");
}
END_TEST

START_TEST(a_result_that_is_unwritten_unknown_or_unread_is_no_pass)
{
    const struct command unwritten =
        REPLAY(record("copy_tiles"), {TILE_WRITER, NULL, "noc.async_write(", "if (i != 1) noc.async_write("});
    ck_assert_holds(json_field(wrong_result(unwritten), "message"), "[0, 32]");
    ck_assert_holds(json_field(wrong_result(unwritten), "message"), "is never written");

    const struct command unknown = REPLAY(record("transpose"), UNKNOWN_TRANSPOSE);
    ck_assert_status(unknown, 3);
    ck_assert_holds(unknown.output, "results that cannot be compared");

    const char *capture = record("unread");
    const struct command unread = REPLAY(capture, WRONG_PAGE);
    ck_assert_status(unread, 3);
    ck_assert_holds(unread.output, "is not as recorded");
    ck_assert_status(REPLAY(capture, HARMLESS), 0);
}
END_TEST

/* Where each record ends. `old` gets the journal as version 1 had it. */
static size_t *record_ends(const char *path, struct text *old)
{
    struct journal journal;
    struct error error;
    size_t *ends = NULL;
    ck_assert(journal_open(&journal, path, &error));
    text_add_bytes(old, (const uint32_t[]){JOURNAL_VERSION, 0, 1, 0}, sizeof journal.record);
    while (journal_next(&journal, noc_grid(CHIP_WORMHOLE), &error) && journal.record.kind != JOURNAL_END) {
        arrput(ends, (size_t)ftell(journal.file));
        if (journal.record.kind <= JOURNAL_TEST) {
            text_add_bytes(old, &journal.record, sizeof journal.record);
            text_add_bytes(old, journal.bytes.bytes, journal.bytes.size);
        }
    }
    journal_close(&journal);
    return ends;
}

static void assert_cut(const char *capture, size_t size)
{
    ck_assert_int_eq(truncate(arena_format(&arena, "%s/journal", capture), (off_t)size), 0);
    const struct command replay = LLKFUZZ("run", capture, "--asserts", "off");
    ck_assert_status(replay, 3);
    ck_assert_holds(replay.output, "its journal is cut short");
}

START_TEST(a_journal_that_is_cut_short_is_no_pass)
{
    const char *capture = record("copy");
    struct text old = {0};
    size_t *ends = record_ends(arena_format(&arena, "%s/journal", capture), &old);
    const size_t count = arrlenu(ends),
                 sizes[] = {ends[count - 1] - 1, ends[count - 2], ends[count - 9], ends[count / 2] + 5, 16, 7, 0};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        assert_cut(capture, sizes[i]);
    }
}
END_TEST

START_TEST(a_version_1_capture_replays_and_vouches_only_for_the_releases_kernels)
{
    const char *capture = record("copy"), *path = arena_format(&arena, "%s/journal", capture);
    struct text old = {0}, again = {0};
    record_ends(path, &old);
    ck_assert(file_write(path, old.bytes, old.size, &(struct error){0}));
    const struct command same = LLKFUZZ("run", capture, "--asserts", "off"), edited = REPLAY(capture, WRONG_PAGE);
    ck_assert_status(same, 0);
    ck_assert_holds(same.output, "3 cases");
    ck_assert_holds(same.output, "holds no results");
    ck_assert_status(edited, 3);
    ck_assert_holds(edited.output, "holds no results");
    ck_assert_status(REPLAY(capture, {TILE_READER, NULL, BARRIER, ""}), 1);

    size_t *ends = record_ends(path, &again), last = 0;
    for (size_t i = 0; i + 1 < arrlenu(ends); i++) {
        last = old.bytes[ends[i]] == JOURNAL_LAUNCH ? ends[i] : last;
    }
    assert_cut(capture, old.size - 1);
    assert_cut(capture, last);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, a_wrong_page_is_a_wrong_result_whose_reproducer_replays);
    tcase_add_test(tests, the_first_launch_to_differ_is_named_and_one_left_out_is_no_alarm);
    tcase_add_test(tests, padding_is_not_compared_and_the_last_row_is);
    tcase_add_test(tests, a_result_that_is_unwritten_unknown_or_unread_is_no_pass);
    tcase_add_test(tests, a_journal_that_is_cut_short_is_no_pass);
    tcase_add_test(tests, a_version_1_capture_replays_and_vouches_only_for_the_releases_kernels);
}
