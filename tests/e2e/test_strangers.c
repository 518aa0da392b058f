/* Cases, reproducers and captures from someone else: they run no program, and read nothing that is not theirs. */
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/inotify.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/files.h"
#include "base/memory.h"
#include "base/process.h"
#include "tests/support/ttnn.h"

#define SECRET "swordfish"
#define KERNEL(text)                                                                                                   \
    "#include \"api/dataflow/dataflow_api.h\"\n" text                                                                  \
    "\nvoid kernel_main() { noc_async_read(get_noc_addr(0x40000), 0x50000, 16); }\n"
#define HEAD "llkfuzz: 1\narch: wormhole\n"
#define KERNELS(source, more) "kernels: [{source: '" source "', processor: brisc, cores: {x: 0, y: 0}" more "}]\n"
#define SCHEDULE "schedule: {picks: []}\n"

static struct arena arena;

/* An @ stands for the test's own folder. */
static const char *placed(const char *folder, const char *text)
{
    const char *at = strchr(text, '@');
    return at ? arena_format(&arena, "%.*s%s%s", (int)(at - text), text, folder, at + 1) : text;
}

static void put(const char *folder, const char *name, const char *text)
{
    ck_assert(file_write(arena_format(&arena, "%s/%s", folder, name), text, strlen(text), &(struct error){0}));
}

static void put_link(const char *folder, const char *name, const char *target)
{
    ck_assert_int_eq(symlink(placed(folder, target), arena_format(&arena, "%s/%s", folder, name)), 0);
}

static const char *make_home(void)
{
    const char *home = mkdtemp(arena_string(&arena, scratch_path("home-XXXXXX")));
    ck_assert_ptr_nonnull(home);
    put(home, "private/key", SECRET "\n");
    put(home, "private/key.h", "#error " SECRET "\n");
    return home;
}

/* As on a Linux that has none. */
static void take_landlock_away(void)
{
    struct sock_filter filter[] = {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
                                   BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_landlock_create_ruleset, 0, 1),
                                   BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
                                   BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
    ck_assert_int_eq(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), 0);
    ck_assert_int_eq(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){COUNT_OF(filter), filter}), 0);
    ck_assert(!process_can_confine());
}

static struct command run_guarded(const char *home, const char *name)
{
    const int watch = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    char events[4096];
    ck_assert_int_ge(inotify_add_watch(watch, placed(home, "@/private/key"), IN_ACCESS), 0);
    const struct command run = LLKFUZZ("run", arena_format(&arena, "%s/%s", home, name));
    ck_assert_msg(!strstr(run.output, SECRET), "%.3500s", run.output);
    ck_assert(!run.report || !strstr(json_dumps(run.report, 0), SECRET));
    ck_assert(!process_can_confine() || read(watch, events, sizeof events) < 0);
    close(watch);
    return run;
}

static const struct {
    const char *text, *kernel;
} prying[] = {
    {KERNELS("k.cpp", ""), KERNEL("#include \"../private/key\"")},
    {KERNELS("k.cpp", ""), KERNEL("#include \"@/private/key.h\"")},
    {KERNELS("k.cpp", ""), KERNEL("#include \"link.h\"")},
    {KERNELS("k.cpp", ""), KERNEL("asm(\".inc\" \"bin \\\"@/private/key\\\"\");")},
    {KERNELS("k.cpp", ""), KERNEL("asm(\".include \\\"@/private/key\\\"\");")},
    {KERNELS("k.cpp", ""), KERNEL("#include \"@/private/key\"\n#include \"missing.h\"")},
    {KERNELS("k.cpp", ", defines: {NAME: '<@/private/key>'}"), KERNEL("#include NAME")},
    {KERNELS("../private/key", ""), ""},
    {KERNELS("tree:../../../../../../../../../../../../..@/private/key", ""), ""},
    {"folder: @/private\n" KERNELS("key", ""), ""},
    {"folder: @/private\n" SCHEDULE KERNELS("key.h", ""), ""},
    {SCHEDULE KERNELS("k.cpp", ""), KERNEL("#include \"../private/key.h\"")},
};

START_TEST(a_case_reads_nothing_private)
{
    const char *home = make_home();
    put(home, "case/case.yaml", arena_format(&arena, HEAD "%s", placed(home, prying[_i / 2].text)));
    put(home, "case/k.cpp", placed(home, prying[_i / 2].kernel));
    put_link(home, "case/link.h", "@/private/key");
    if (_i % 2) {
        take_landlock_away();
    }
    const struct command run = run_guarded(home, "case/case.yaml");
    ck_assert_status(run, 2);
    ck_assert_msg(strstr(run.output, "is not read for a case") ||
                      (!process_can_confine() && strstr(run.output, "does not compile")),
                  "%.3500s", run.output);
}
END_TEST

START_TEST(a_line_directive_has_nothing_quoted)
{
    const char *home = make_home();
    put(home, "case/case.yaml", HEAD KERNELS("k.cpp", ""));
    put(home, "case/k.cpp",
        "#include \"api/dataflow/dataflow_api.h\"\nvoid kernel_main() {\n#line 1 \"../private/key\"\nasm(\"ebreak\"); "
        "}\n");
    const struct command run = run_guarded(home, "case/case.yaml");
    ck_assert_ptr_nonnull(command_new_finding(&run, "ASSERT"));
}
END_TEST

START_TEST(a_folder_of_cases_is_not_left_through_a_link)
{
    const char *home = make_home();
    put(home, "case/case.yaml", HEAD KERNELS("k.cpp", ""));
    put_link(home, "case/another.yaml", "@/private/key");
    ck_assert_holds(run_guarded(home, "case").output, "leads out of the folder");
}
END_TEST

START_TEST(a_projects_own_layout_works_and_so_does_its_reproducer)
{
    const char *home = make_home();
    put(home, "cases/case.yaml", HEAD KERNELS("../kernels/k.cpp", ", defines: {NAME: '\"near.h\"'}"));
    put(home, "kernels/k.cpp", KERNEL("#include \"../common/shared.h\"\n#include NAME"));
    put(home, "kernels/near.h", "static_assert(SHARED == 1);\n");
    put(home, "common/shared.h", "#include \"deep/more.hpp\"\n");
    put(home, "common/deep/more.hpp", "#define SHARED 1\n");
    const struct command run = run_guarded(home, "cases/case.yaml");
    const json_t *finding = command_new_finding(&run, NULL);
    ck_assert_msg(finding, "%.3500s", run.output);
    ck_assert_holds(LLKFUZZ("run", command_reproducer(&run, finding)).output, json_field(finding, "id"));
}
END_TEST

/* Edits of a capture's first build: the file, the old text, the new, and the refusal. %s is the test's own folder. */
static const char *const forged[][4] = {
    {"build", "flags:", "flags:\n  - -include\n  - '@r.h'", "may not have the flag"},
    {"build", "flags:", "flags:\n  - '-D@r.h'", "may not have the flag"},
    {"build", "flags:", "flags:\n  - -wrapper\n  - /bin/true", "may not have the flag"},
    {"build", "includes:", "includes:\n  - '@r.h'", "may not name"},
    {"build", "includes:", "includes:\n  - case/../../private", "may not name"},
    {"build", "files:", "files:\n  - ../../../private/key.h", "is no such file"},
    {"kernel_includes.hpp", "#include", "#include \"%s/private/key.h\"\n#include", "is not read for"},
    {"kernel_includes.hpp", "#include", "asm(\".incbin \\\"%s/private/key\\\"\");\n#include", "is not read for"},
};

START_TEST(a_capture_names_no_program_and_nothing_outside_itself)
{
    const char *home = make_home();
    ck_assert_status(LLKFUZZ("run", "--out", home, "--arch", "wh", PYTEST("copy_tiles")), 0);
    for (size_t i = 0; i < COUNT_OF(forged); i++) {
        const char *name = arena_format(&arena, "capture/builds/0/%s", forged[i][0]);
        const char *text = contents_of(arena_format(&arena, "%s/%s", home, name)), *at = strstr(text, forged[i][1]);
        const char *hole = strstr(forged[i][2], "%s");
        const char *edit =
            hole ? arena_format(&arena, "%.*s%s%s", (int)(hole - forged[i][2]), forged[i][2], home, hole + 2)
                 : forged[i][2];
        ck_assert_ptr_nonnull(at);
        put(home, name, arena_format(&arena, "%.*s%s%s", (int)(at - text), text, edit, at + strlen(forged[i][1])));
        const struct command run = run_guarded(home, "capture");
        ck_assert_status(run, 2);
        ck_assert_holds(run.output, forged[i][3]);
        put(home, name, text);
    }
    put(home, "sent/case.yaml", HEAD "capture: ../capture\n");
    ck_assert_holds(run_guarded(home, "sent/case.yaml").output, "has no `digest`");
    put(home, "case.yaml", HEAD "capture: capture\n");
    ck_assert_status(run_guarded(home, "case.yaml"), 0);
    put_link(home, "capture/builds/0/link.h", "@/private/key");
    ck_assert_holds(run_guarded(home, "capture").output, "and no links");
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, a_case_reads_nothing_private, 0, 2 * COUNT_OF(prying));
    tcase_add_test(tests, a_line_directive_has_nothing_quoted);
    tcase_add_test(tests, a_folder_of_cases_is_not_left_through_a_link);
    tcase_add_test(tests, a_projects_own_layout_works_and_so_does_its_reproducer);
    tcase_add_test(tests, a_capture_names_no_program_and_nothing_outside_itself);
}
