/* Fuzz jobs, and what is done with their results. No test waits on a clock: each job ends at a planted fault. */
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/files.h"
#include "generators/catalog.h"
#include "harness/fuzz/corpus.h"
#include "oracles/validity.h"
#include "tests/support/command.h"
#include "tests/support/edited_tree.h"

#define ADDRESS_CHECK "LLK_ASSERT(is_valid_L1_address(address)"
#define FUZZ "fuzz", "asserts", "--arch", "wh", "--only", "datacopy", "--jobs", "1", "--no-seeds"

static struct arena arena;

/* Fires for one address in 90,000, and only with one format. */
static const char *tree_with_needle(void)
{
    return EDITED_TREE({WORMHOLE_LLK "llk_lib/llk_unpack_A.h", NULL, ADDRESS_CHECK,
                        ADDRESS_CHECK " && !(address == 0x7a5c && unpack_src_format == 6)"});
}

static const char *const engines[] = {"libfuzzer", "afl"};

START_TEST(each_engine_finds_a_needle_that_sign_off_cannot)
{
    const char *tree = tree_with_needle(), *corpus = scratch_path(engines[_i]);
    struct command fuzz = LLKFUZZ(FUZZ, "--tree", tree, "--engine", engines[_i], "--time", "600", "--stop-at-finding",
                                  "--corpus", corpus);
    ck_assert_status(fuzz, 1);
    json_t *finding = command_new_finding(&fuzz, "FALSE-ASSERT");
    ck_assert_holds(json_field(finding, "message"), "address=0x7a5d0");
    ck_assert_holds(fuzz.output, _i ? "stability 100.00%" : "fuzzed by libfuzzer");

    const char *findings = arena_format(&arena, "%s/asserts/findings", corpus);
    struct command unmended = LLKFUZZ("run", findings, "--check", "asserts", "--tree", tree);
    ck_assert_holds(unmended.output, "1 still fail, 0 known and waived, 0 fixed");
    struct command mended = LLKFUZZ("run", findings, "--check", "asserts");
    ck_assert_status(mended, 0);
    ck_assert_holds(mended.output, "0 still fail, 0 known and waived, 1 fixed");
}
END_TEST

static size_t count_in(const char *corpus, const char *folder)
{
    return corpus_count(arena_format(&arena, "%s/asserts/%s", corpus, folder));
}

START_TEST(a_killed_job_loses_nothing_that_it_announced)
{
    const char *tree = tree_with_needle(), *corpus = scratch_path(arena_format(&arena, "killed-%d", _i));
    int channel[2];
    ck_assert_int_eq(pipe(channel), 0);
    pid_t job = fork();
    if (job == 0) {
        dup2(channel[1], STDOUT_FILENO);
        execl(LLKFUZZ_PROGRAM, "llkfuzz", FUZZ, "--tree", tree, "--engine", engines[_i], "--time", "600", "--corpus",
              corpus, "--out", scratch_path("killed-out"), (char *)NULL);
        _exit(127);
    }
    close(channel[1]);
    char line[1024];
    FILE *said = fdopen(channel[0], "r");
    ck_assert_ptr_nonnull(fgets(line, sizeof line, said));
    ck_assert_holds(line, "found after");
    kill(job, SIGKILL);
    waitpid(job, NULL, 0);
    fclose(said);

    struct command resumed = LLKFUZZ(FUZZ, "--tree", tree, "--time", "0", "--corpus", corpus);
    ck_assert_status(resumed, 1);
    ck_assert_holds(line, json_field(command_new_finding(&resumed, NULL), "id"));
    ck_assert_uint_gt(count_in(corpus, "inputs"), 1);
}
END_TEST

START_TEST(corpora_merge_and_give_line_coverage)
{
    const char *seeds = project_path("corpora/seeds/asserts"), *corpus = scratch_path("merged");
    scratch_file("strays/one", "any bytes at all");
    scratch_file("strays/two", "any bytes at all, and then the same again");
    struct command command = LLKFUZZ(FUZZ, "--time", "0", "--corpus", corpus, "--import", seeds, "--import",
                                     scratch_path("strays"), "--coverage");
    ck_assert_status(command, 0);
    ck_assert_uint_eq(count_in(corpus, "inputs"), corpus_count(seeds) + 2);
    struct text lcov = {0};
    struct error error;
    ck_assert(file_read(arena_format(&arena, "%s/coverage.info", command.folder), 1 << 24, &lcov, &error));
    const char *unpack = strstr(lcov.bytes, "/llk_lib/llk_unpack_A.h\nDA:");
    ck_assert(unpack && strstr(unpack, ",1\n") && strstr(lcov.bytes, ",0\n"));
}
END_TEST

START_TEST(an_artifact_is_minimised_and_written_as_plain_calls)
{
    const char *artifact = scratch_path("crash-0"), *smallest = scratch_path("smallest.yaml"),
               *kernel = scratch_path("kernel.cpp");
    const char *noisy = scratch_file("noisy.yaml", "llkfuzz: 1\narch: bh\nops:\n  - {op: datacopy, face_r_dim: 12, "
                                                   "dst_sync: SyncFull, dst_index: 3, unpack_src_format: Bfp8_b}\n");
    struct text text = {0};
    struct error error;
    struct command command = LLKFUZZ("minimize", noisy, "-o", smallest, "--kernel", kernel);
    ck_assert_status(command, 0);
    ck_assert_holds(command.output, "(datacopy with face_r_dim=3)");
    ck_assert(file_read(kernel, 1 << 20, &text, &error));
    ck_assert_holds(text.bytes,
                    "    _llk_pack_init_<PackMode::Default, false, false, false, false>(5, 3, 32, 4, 1, false);\n");

    static struct space space;
    static struct validity validity;
    struct config config;
    space_init(&space, catalog_find("datacopy", CHIP_BLACKHOLE),
               &(struct chip_facts){CHIP_BLACKHOLE, 0x10000, 0x180000});
    validity_init(&validity, &space, "unknown");
    config_plainest(&space, &config);
    config.values[space_find_axis(&space, "face_r_dim")] = 6;
    struct gene gene = gene_of(&validity.constraints, &config, validity_judge(&validity, &config).use);
    ck_assert(file_write(artifact, &gene, sizeof gene, &error));
    command = LLKFUZZ("minimize", artifact, "-o", smallest);
    ck_assert_holds(command.output, "(datacopy with face_r_dim=3)");

    command = LLKFUZZ("minimize", scratch_file("fine.yaml", "llkfuzz: 1\narch: bh\nops: [datacopy]\n"), "-o",
                      scratch_path("none"));
    ck_assert_status(command, 2);
    ck_assert(!file_exists(scratch_path("none")));
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, each_engine_finds_a_needle_that_sign_off_cannot, 0, COUNT_OF(engines));
    tcase_add_loop_test(tests, a_killed_job_loses_nothing_that_it_announced, 0, COUNT_OF(engines));
    tcase_add_test(tests, corpora_merge_and_give_line_coverage);
    tcase_add_test(tests, an_artifact_is_minimised_and_written_as_plain_calls);
}
