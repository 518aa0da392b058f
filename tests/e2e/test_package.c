/* The Debian package, unpacked in a folder with a space in its name and used from another. */
#include <glob.h>
#include <sys/stat.h>

#include "base/data.h"
#include "base/files.h"
#include "base/memory.h"
#include "tests/support/ttnn.h"

static struct arena arena;

static const char *installed(const char *name)
{
    return arena_format(&arena, "%s/usr/%s", scratch_path("my root"), name);
}

#define INSTALLED(...) PROGRAM(scratch_path("elsewhere"), installed("bin/llkfuzz"), __VA_ARGS__)

/* A test cannot remove the checkout, so it spoils the checkout's path wherever a program holds it. */
static void forget_checkout(const char *program)
{
    struct text bytes = {0};
    struct error error;
    const char *checkout = data_folder();
    ck_assert(file_read(program, SIZE_MAX, &bytes, &error));
    for (char *at = bytes.bytes;
         (at = memmem(at, bytes.size - (size_t)(at - bytes.bytes), checkout, strlen(checkout)));) {
        at[1] = '?';
    }
    ck_assert(file_write(program, bytes.bytes, bytes.size, &error));
    ck_assert_int_eq(chmod(program, 0755), 0);
    text_free(&bytes);
}

static void unpack(void)
{
    glob_t found;
    struct error error;
    const struct command packed = PROGRAM(LLKFUZZ_BUILD_DIR, "cpack", "-B", scratch_path("package"));
    ck_assert_status(packed, 0);
    ck_assert_int_eq(glob(scratch_path("package/llkfuzz_*.deb"), 0, NULL, &found), 0);
    const struct command depends = PROGRAM(NULL, "dpkg-deb", "--field", found.gl_pathv[0], "Depends");
    ck_assert_holds(depends.output, "python3-pip");
    ck_assert_holds(depends.output, "libjansson");
    ck_assert_int_eq(PROGRAM(NULL, "dpkg-deb", "--extract", found.gl_pathv[0], scratch_path("my root")).status, 0);
    globfree(&found);
    ck_assert_int_eq(glob(installed("lib/llkfuzz/*"), GLOB_MARK, NULL, &found), 0);
    ck_assert_int_eq(glob(installed("lib/llkfuzz/simulator/*/libttsim.so"), GLOB_APPEND, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        if (!text_ends_with(found.gl_pathv[i], "/")) {
            forget_checkout(found.gl_pathv[i]);
        }
    }
    globfree(&found);
    ck_assert(folder_make(scratch_path("elsewhere"), &error));
}

START_TEST(doctor_finds_every_part)
{
    const struct command doctor = INSTALLED("doctor", "--arch", "wormhole");
    ck_assert_status(doctor, 0);
    ck_assert_holds(doctor.output, "my root/usr/share/llkfuzz\n");
    ck_assert_msg(!strstr(doctor.output, "optional"), "%s", doctor.output);
}
END_TEST

START_TEST(doctor_says_how_to_get_what_is_missing)
{
    setenv("PATH", scratch_path("elsewhere"), 1);
    setenv("XDG_CACHE_HOME", scratch_path("empty cache"), 1);
    const struct command doctor = INSTALLED("doctor");
    ck_assert_status(doctor, 2);
    ck_assert_holds(doctor.output, "MISSING  compiler");
    ck_assert_holds(doctor.output, "python3-pip");
}
END_TEST

START_TEST(it_signs_off_with_the_shipped_waivers_and_finds_their_faults_without)
{
    const struct command waived = INSTALLED("conform", "--check", "asserts", "--arch", "wormhole", "--only", "pack");
    ck_assert_status(waived, 0);
    ck_assert(file_exists(scratch_path("elsewhere/llkfuzz-out/report.html")));
    const struct command bare =
        INSTALLED("conform", "--check", "asserts", "--arch", "wormhole", "--only", "pack", "--no-waivers");
    ck_assert_status(bare, 1);
    ck_assert_holds(bare.output, "MISSING-ASSERT");
}
END_TEST

START_TEST(it_checks_a_shipped_example)
{
    const struct command run =
        INSTALLED("run", "--arch", "wormhole", installed("share/llkfuzz/corpora/examples/noc/mailbox.yaml"));
    ck_assert_status(run, 0);
    ck_assert_holds(run.output, "SAFE");
}
END_TEST

START_TEST(it_runs_a_script_with_no_compiler_on_the_path)
{
    setenv("PATH", scratch_path("elsewhere"), 1);
    const struct command run = INSTALLED("run", "--arch", "wormhole", "--compiler", "clang", PYTEST("copy_tiles"));
    ck_assert_status(run, 0);
    ck_assert_holds(run.output, "SAFE");
}
END_TEST

/* The words that the shell offers for the last of those typed, each followed by a space. */
static const char *offered(const char *typed)
{
    static const char script[] = "source \"$0\"; COMP_WORDS=(\"$1\" $2); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); "
                                 "_llkfuzz \"$1\"; printf '%s ' \"${COMPREPLY[@]}\"";
    return PROGRAM(NULL, "bash", "-c", script, installed("share/bash-completion/completions/llkfuzz"),
                   installed("bin/llkfuzz"), typed)
        .output;
}

START_TEST(the_shell_completes_commands_options_and_choices)
{
    ck_assert_str_eq(offered("pro"), "profile ");
    ck_assert_str_eq(offered("run --pro"), "--profile ");
    ck_assert_str_eq(offered("run --asserts l"), "llk lightweight ");
    ck_assert_str_eq(offered("conform --arch = b"), "blackhole ");
    ck_assert_str_eq(offered("conform --check le"), "leaked-state ");
    ck_assert_str_eq(offered("audit re"), "reconfig-stall ");
    ck_assert_str_eq(offered("fuzz s"), "sequences ");
}
END_TEST

START_TEST(the_man_page_has_every_command_and_option)
{
    static const char script[] =
        "page=$(LC_ALL=C groff -man -ww -Tascii -rLL=999n -P-cbou \"$0\")\n"
        "for command in $(\"$1\" --help | awk '/^  [a-z]/ {print $1}'); do\n"
        "    for word in \"llkfuzz $command\" $(\"$1\" $command --usage | grep -oE -- '--[a-z-]+'); do\n"
        "        [[ $page == *\"$word\"* ]] || echo \"no $word\"\n"
        "    done\n"
        "done\n"
        "echo $command";
    const struct command read =
        PROGRAM(NULL, "bash", "-ec", script, installed("share/man/man1/llkfuzz.1"), installed("bin/llkfuzz"));
    ck_assert_str_eq(read.output, "doctor\n");
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_unchecked_fixture(tests, unpack, NULL);
    tcase_add_test(tests, doctor_finds_every_part);
    tcase_add_test(tests, doctor_says_how_to_get_what_is_missing);
    tcase_add_test(tests, it_signs_off_with_the_shipped_waivers_and_finds_their_faults_without);
    tcase_add_test(tests, it_checks_a_shipped_example);
    tcase_add_test(tests, it_runs_a_script_with_no_compiler_on_the_path);
    tcase_add_test(tests, the_shell_completes_commands_options_and_choices);
    tcase_add_test(tests, the_man_page_has_every_command_and_option);
}
