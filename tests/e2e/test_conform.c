/* The sign-off of the pinned release, as a whole. */
#include "base/files.h"
#include "base/memory.h"
#include "harness/fuzz/corpus.h"
#include "tests/support/command.h"

static bool has_fired(const json_t *site)
{
    return strcmp(json_field(site, "status"), "fired") == 0 || strcmp(json_field(site, "status"), "shadowed") == 0;
}

static void check_sites(const struct command *command, const char *chip, size_t expected)
{
    json_t *sites = json_object_get(json_object_get(command->report, "assert_sites"), chip), *site;
    size_t index, core = 0, fired = 0;
    json_array_foreach(sites, index, site)
    {
        if (strcmp(json_field(site, "layer"), "core") == 0) {
            core++;
            fired += has_fired(site);
            ck_assert_str_ne(json_field(site, "why"), "");
        }
    }
    ck_assert_uint_eq(core, expected);
    ck_assert_uint_ge(fired * 10, core * 9);
}

static void check_unspecified_share(const struct command *command, const char *chip)
{
    json_t *op;
    size_t index;
    json_int_t judged = 0, unspecified = 0;
    json_array_foreach(json_object_get(command->report, "ops"), index, op)
    {
        if (strcmp(json_field(op, "arch"), chip) == 0) {
            unspecified += json_integer_value(json_object_get(op, "unspecified"));
            judged +=
                json_integer_value(json_object_get(op, "valid")) + json_integer_value(json_object_get(op, "invalid"));
        }
    }
    ck_assert_int_lt(20 * unspecified, judged + unspecified);
}

/* The totals are "49 of the 695 functions". */
static void check_sfpu_share(const struct command *command)
{
    const json_t *table;
    size_t index, found = 0;
    json_array_foreach(json_object_get(command->report, "tables"), index, table)
    {
        if (strcmp(json_field(table, "check"), "results") == 0) {
            const size_t all = strtoul(strstr(json_field(table, "totals"), "the ") + strlen("the "), NULL, 10);
            ck_assert_uint_gt(all, 600);
            ck_assert_uint_le(10 * json_array_size(json_object_get(table, "rows")), all);
            found++;
        }
    }
    ck_assert_uint_eq(found, 1);
}

static void check_passes(const struct command *command)
{
    const json_t *finding;
    size_t index;
    json_array_foreach(json_object_get(command->report, "findings"), index, finding)
    {
        ck_assert_msg(json_is_true(json_object_get(finding, "waived")) ||
                          strcmp(json_field(finding, "verdict"), "WORKS-ANYWAY") == 0,
                      "%s: %s", json_field(finding, "id"), json_field(finding, "message"));
    }
    ck_assert_status(*command, 0);
    ck_assert_uint_gt(index, 0);
    ck_assert_msg(!json_array_size(json_object_get(command->report, "waiver_notes")), "%.3500s",
                  strstr(command->output, "note: "));
}

/* Tiles need every image built again with asserts off. To keep the tests short, only Wormhole has all of its judged
 * here; `./dev signoff` does the rest. */
START_TEST(the_pinned_release_passes_with_its_known_findings_and_no_idle_waiver)
{
    const struct command whole = LLKFUZZ("conform", "--arch", "wh");
    check_passes(&whole);
    check_sites(&whole, "wormhole", 115);
    check_unspecified_share(&whole, "wormhole");
    check_sfpu_share(&whole);

    const struct command others =
        LLKFUZZ("conform", "--arch", "bh", "--arch", "quasar", "--check", "asserts", "--check", "leaked-state",
                "--check", "reconfig-stall", "--check", "cfg-word-overlap", "--check", "noc-sync");
    check_passes(&others);
    check_sites(&others, "blackhole", 111);
    check_sites(&others, "quasar", 37);
    check_unspecified_share(&others, "blackhole");

    const struct command tiles = LLKFUZZ("conform", "--arch", "bh", "--arch", "quasar", "--check", "results", "--only",
                                         "datacopy", "--only", "matmul", "--only", "sfpu.*");
    check_sfpu_share(&tiles);
    ck_assert_status(tiles, 0);
}
END_TEST

/* test_sequences.c and test_scripts.c replay the other folders. */
static const char *const kept[][2] = {
    {"corpora/reproducers/layout", "asserts"},   {"corpora/reproducers/math", "asserts"},
    {"corpora/reproducers/movement", "asserts"}, {"corpora/reproducers/quasar", "asserts"},
    {"corpora/reproducers/results", "results"},  {"corpora/reproducers/noc", "noc-sync"},
    {"corpora/reproducers/sfpu", "results"},
};

START_TEST(every_kept_reproducer_still_shows_a_waived_finding)
{
    struct command command = LLKFUZZ("run", project_path(kept[_i][0]), "--check", kept[_i][1]);
    json_t *run;
    size_t index;
    ck_assert_status(command, 0);
    json_array_foreach(json_object_get(command.report, "runs"), index, run)
    {
        ck_assert_msg(*json_field(run, "finding"), "%s shows nothing on %s", json_field(run, "case"),
                      json_field(run, "arch"));
    }
    ck_assert_uint_gt(index, 0);
}
END_TEST

/* It needs every op's images, which the sign-off has built. */
START_TEST(minimising_a_corpus_drops_what_adds_nothing)
{
    const char *corpus = scratch_path("corpus"), *inputs = scratch_path("corpus/asserts/inputs");
    scratch_file("corpus/asserts/inputs/short", "gene");
    ck_assert(file_write(scratch_path("corpus/asserts/inputs/padded"), "gene\0\0", 6, &(struct error){0}));
    ck_assert_status(LLKFUZZ("fuzz", "asserts", "--time", "0", "--no-seeds", "--corpus", corpus, "--minimize-corpus"),
                     0);
    ck_assert_uint_eq(corpus_count(inputs), 1);
}
END_TEST

START_TEST(nothing_that_tenstorrent_sweeps_is_called_invalid)
{
    struct command command = LLKFUZZ("run", project_path("tests/sweeps"), "--dry-run");
    ck_assert_status(command, 0);
    ck_assert_holds(command.output, " 0 invalid");
    const char *invalid = strstr(command.output, "invalid by");
    while (invalid && invalid > command.output && invalid[-1] != '\n') {
        invalid--;
    }
    ck_assert_msg(!invalid, "%.500s", invalid);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, the_pinned_release_passes_with_its_known_findings_and_no_idle_waiver);
    tcase_add_loop_test(tests, every_kept_reproducer_still_shows_a_waived_finding, 0, COUNT_OF(kept));
    tcase_add_test(tests, minimising_a_corpus_drops_what_adds_nothing);
    tcase_add_test(tests, nothing_that_tenstorrent_sweeps_is_called_invalid);
}
