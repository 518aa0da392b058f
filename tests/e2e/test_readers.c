/* Others' programs read our files. `./dev test` installs them, from requirements.txt. */
#include "base/files.h"
#include "harness/tree/release.h"
#include "reports/folder.h"
#include "tests/support/command.h"
#include "tests/support/sample_report.h"

static struct arena arena;

static const char *write_sample(void)
{
    struct report report = sample_report(HOSTILE_TEXT);
    struct error error = {0};
    ck_assert_msg(file_exists(PYTHON), "the readers are not installed; run ./dev test");
    ck_assert(report_write_folder(&report, scratch_path("sample"), NULL, 0, &error));
    return scratch_path("sample");
}

START_TEST(junitparser_finds_each_result_with_its_text)
{
    const struct command read = PROGRAM(write_sample(), PYTHON, "-c",
                                        "import junitparser\n"
                                        "xml = junitparser.JUnitXml.fromfile('junit.xml')\n"
                                        "print('stated', xml.tests, xml.failures, xml.errors, xml.skipped)\n"
                                        "xml.update_statistics()\n"
                                        "print('counted', xml.tests, xml.failures, xml.errors, xml.skipped)\n"
                                        "for suite in xml:\n"
                                        "    for result in (result for case in suite for result in case.result):\n"
                                        "        print(suite.name, type(result).__name__, result.message)\n");
    ck_assert_status(read, 0);
    ck_assert_holds(read.output, "stated 6 1 1 2\ncounted 6 1 1 2\n");
    ck_assert_holds(read.output,
                    "wormhole.noc-sync Failure =1+1, \"a\" 'b' </script><script>alert(1)</script> & ]]> %s");
    ck_assert_holds(read.output, "wormhole.asserts Skipped waived: =1+1, \"a\"");
    ck_assert_holds(read.output, "blackhole.asserts Error =1+1");
}
END_TEST

START_TEST(sarif_pydantic_finds_each_result_with_its_text)
{
    const struct command read =
        PROGRAM(write_sample(), PYTHON, "-c",
                "import sarif_pydantic, urllib.parse\n"
                "sarif = sarif_pydantic.Sarif.model_validate_json(open('report.sarif').read())\n"
                "run = sarif.runs[0]\n"
                "for result in run.results:\n"
                "    place = result.locations[0].physical_location\n"
                "    print(sarif.version, result.level.value, run.tool.driver.rules[result.rule_index].id,\n"
                "          result.partial_fingerprints['primaryLocationLineHash'], place.region.start_line,\n"
                "          urllib.parse.unquote(place.artifact_location.uri))\n");
    ck_assert_status(read, 0);
    ck_assert_str_eq(read.output, "2.1.0 error DATA-RACE/N-1 race 7 " HOSTILE_TEXT
                                  "\n2.1.0 warning LATENT/N-1 latent 7 " HOSTILE_TEXT "\n");
}
END_TEST

/* Tenstorrent's figures for each RISC's zones, each as the end of a row of ours. */
static const char statistics_script[] =
    "from tracy import device_post_proc_config, process_device_log\n"
    "def between(risc, zone):\n"
    "    start, end = ({'risc': risc, 'zone_name': zone, 'zone_phase': phase} for phase in ('ZONE_START', "
    "'ZONE_END'))\n"
    "    return {'across': 'core', 'type': 'adjacent', 'start': start, 'end': end}\n"
    "setup = device_post_proc_config.default_setup()\n"
    "setup.deviceInputLog, setup.detectOps = 'profile_log_device.csv', False\n"
    "setup.timerAnalysis = {f'{risc} {zone}': between(risc, zone) for risc in ('BRISC', 'NCRISC')\n"
    "                       for zone in ('TEST-FULL', risc + '-KERNEL', risc + '-FW')}\n"
    "device = process_device_log.import_log_run_stats(setup)['devices'][0]['cores']['DEVICE']\n"
    "for name, analysis in device['analysis'].items():\n"
    "    figures = ('%d' % analysis['stats'][key] for key in ('Count', 'Sum', 'Min', 'Median', 'Max'))\n"
    "    print('row', name.split()[0], *figures, sep=',')\n";

START_TEST(tenstorrents_parser_gives_the_durations_that_we_do)
{
    const char *package;
    struct error error = {0};
    struct text ours = {0};
    const struct command run = LLKFUZZ("run", "--profile", project_path("corpora/examples/profile/zones.yaml"));
    ck_assert_status(run, 0);
    ck_assert_holds(run.output, "warning: NCRISC of core (1, 1) on chip 0: the buffer was full");
    const struct command summary = LLKFUZZ("profile", run.folder);
    ck_assert_status(summary, 0);
    ck_assert_holds(summary.output, "modelled");
    ck_assert(file_read(arena_format(&arena, "%s/profile_zones.csv", summary.folder), SIZE_MAX, &ours, &error));

    ck_assert(release_get(TREE_PINNED_RELEASE, &(struct tree_request){0}, &arena, &package, &error));
    setenv("PYTHONPATH", package, 1);
    setenv("PYTHONDONTWRITEBYTECODE", "1", 1);
    const struct command parsed = PROGRAM(run.folder, PYTHON, "-m", "tracy.process_device_log", "-d",
                                          "profile_log_device.csv", "-s", "test_full_buffer", "--no-artifacts");
    ck_assert_status(parsed, 0);
    ck_assert_holds(parsed.output, " 250\n");
    const struct command theirs = PROGRAM(run.folder, PYTHON, "-c", statistics_script);
    size_t count = 0;
    ck_assert_status(theirs, 0);
    for (const char *row = theirs.output; (row = strstr(row, "row,")); count++) {
        row += strlen("row");
        ck_assert_holds(ours.bytes, arena_format(&arena, "%.*s", (int)strcspn(row, "\n"), row));
    }
    ck_assert_uint_eq(count, 6);
    ck_assert_holds(theirs.output, "row,BRISC,125,");
    ck_assert_holds(theirs.output, "row,NCRISC,125,");
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, junitparser_finds_each_result_with_its_text);
    tcase_add_test(tests, sarif_pydantic_finds_each_result_with_its_text);
    tcase_add_test(tests, tenstorrents_parser_gives_the_durations_that_we_do);
}
