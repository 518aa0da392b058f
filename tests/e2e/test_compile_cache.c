/* The real compiler and the cache, on a tree of a few lines. Each test has a cache of its own. */
#include <glob.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "harness/debug/binary.h"
#include "harness/runner/pool.h"
#include "harness/toolchain/compiler.h"
#include "harness/toolchain/toolchain.h"
#include "tests/support/command.h"
#include "tests/support/compilers.h"
#include "tests/support/mock.h"

#define EARLY "tt_metal/early/"
#define LATE "tt_metal/late/"
#define REAL_COMPILER "\"$REAL\" \"$@\""

static struct error error;
static struct arena arena;
static const char *cache, *root;
static struct compile_result result;

static const char *make_tree(const char *name)
{
    const char *made = mock_tree(mock_folder(), name);
    mock_file(made, LATE "outer.h", "#include <value.h>\n#if __has_include(\"more.h\")\n#define MORE\n#endif\n");
    mock_file(made, LATE "value.h", "#define VALUE 1\n");
    return made;
}

static void use_real_compiler(void)
{
    setenv(TOOLCHAIN_VARIABLE, pinned_compiler_folder(), 1);
}

static void set_up(void)
{
    use_real_compiler();
    cache = mock_cache();
    root = make_tree("tree");
}

static bool run_job(struct compiler *compiler, struct arena *into, struct compile_result *outcome, struct error *why)
{
    struct compile_job job = {.source = "main.cpp"};
    arrput(job.files, ((struct compile_file){"main.cpp", "#include \"outer.h\"\n"
                                                         "#ifdef MORE\n#undef VALUE\n#define VALUE 9\n#endif\n"
                                                         "extern \"C\" void _start() {\n"
                                                         "    asm(\".set value, %0\" :: \"n\"(VALUE));\n"
                                                         "}\n"}));
    COMPILE_ADD(job.includes, "tree/" EARLY, "tree/" LATE);
    const bool done = compiler_run(compiler, &job, into, outcome, why);
    compile_job_free(&job);
    return done;
}

static struct compiler *open_compiler(void)
{
    const struct tree *tree = tree_open(&(struct tree_request){root}, &error);
    return tree ? compiler_new(tree, NULL, &error) : NULL;
}

/* As one run of llkfuzz would. */
static bool build(void)
{
    struct compiler *compiler = open_compiler();
    const bool done = compiler && run_job(compiler, &arena, &result, &error);
    compiler_free(compiler);
    return done;
}

static void assert_builds(uint32_t expected, bool cached)
{
    ck_assert_msg(build(), "%s: %s", error.place, error.cause);
    ck_assert_msg(result.output, "%s", result.messages);
    struct binary *binary = binary_open(result.output, root, &error);
    uint32_t value, size_bytes;
    ck_assert(binary && binary_symbol(binary, "value", &value, &size_bytes));
    binary_free(binary);
    ck_assert_uint_eq(value, expected);
    ck_assert_int_eq(result.cached, cached);
    ck_assert_uint_eq(count_matches(cache, "scratch/*"), 0);
}

/* Runs `script` in place of each compilation. */
static void mock_compiler(const char *script)
{
    setenv(TOOLCHAIN_VARIABLE, mock_pinned_compiler(script), 1);
}

START_TEST(an_edit_is_noticed_and_undoing_it_finds_the_old_image)
{
    assert_builds(1, false);
    assert_builds(1, true);
    mock_file(root, LATE "value.h", "#define VALUE 2\n");
    assert_builds(2, false);
    mock_file(root, LATE "value.h", "#define VALUE 1\n");
    assert_builds(1, true);
}
END_TEST

START_TEST(a_new_header_counts_only_if_it_would_be_found)
{
    assert_builds(1, false);
    mock_file(root, EARLY "unrelated.h", "#error\n");
    mock_file(root, "tt_metal/elsewhere/value.h", "#error\n");
    assert_builds(1, true);
    mock_file(root, EARLY "value.h", "#define VALUE 3\n");
    assert_builds(3, false);
    mock_file(root, LATE "more.h", "");
    assert_builds(9, false);
    mock_file(root, EARLY "outer.h", "#define VALUE 4\n");
    assert_builds(4, false);
}
END_TEST

START_TEST(a_copy_in_a_folder_with_an_awkward_name_shares_the_cache)
{
    root = make_tree("my tree: $a=\"b\" #1");
    assert_builds(1, false);
    root = make_tree("another");
    assert_builds(1, true);
}
END_TEST

START_TEST(the_users_include_variables_do_not_reach_the_compiler)
{
    const char *folder = mock_folder();
    mock_file(folder, "more.h", "");
    setenv("CPATH", folder, 1);
    assert_builds(1, false);
}
END_TEST

START_TEST(a_header_that_does_not_compile_is_a_cached_result)
{
    mock_file(root, LATE "value.h", "static_assert(false, \"out of memory\");\n#define VALUE 1\n");
    ck_assert(build() && !result.output && !result.cached);
    ck_assert(build() && !result.output && result.cached);
    ck_assert_holds(result.messages, LATE "value.h:1:");
}
END_TEST

START_TEST(a_missing_header_fails_only_until_it_is_there)
{
    mock_file(root, LATE "value.h", "#define NAME \"later.h\"\n#include NAME\n");
    ck_assert(build() && !result.output);
    ck_assert_holds(result.messages, "'later.h' file not found");
    mock_file(root, EARLY "later.h", "#define VALUE 5\n");
    assert_builds(5, false);
}
END_TEST

static const char *const machine_failures[][2] = {
    {"kill -KILL $$", "Killed"},
    {"echo 'g++: fatal error: Killed signal terminated program cc1plus'; exit 1", "Killed signal"},
    {"echo 'ld: final link failed: No space left on device'; exit 1", "No space left"},
    {"echo 'cc1plus: out of memory allocating 64 bytes'; exit 1", "out of memory"},
    {"echo 'LLVM ERROR: out of memory'; exit 1", "out of memory"},
    {"echo 'fatal error: error in backend: IO failure on output stream: No space left on device'; exit 1", "No space"},
    {"exit 1", "said nothing"},
};

START_TEST(a_failure_of_the_machine_is_an_error_and_is_not_cached)
{
    mock_compiler(arena_format(&arena, "echo 'output: main.cpp' >sources.d; %s", machine_failures[_i][0]));
    ck_assert(!build());
    ck_assert_holds(error.cause, machine_failures[_i][1]);
    use_real_compiler();
    assert_builds(1, false);
}
END_TEST

START_TEST(an_interrupt_during_a_build_leaves_the_cache_whole)
{
    const pid_t child = fork();
    if (child == 0) {
        interrupt_watch();
        mock_compiler("echo half >output; kill -INT $PPID; sleep 100000");
        _exit(build() || strcmp(error.cause, "interrupted") != 0);
    }
    int status;
    ck_assert(waitpid(child, &status, 0) == child && status == 0);
    ck_assert_uint_eq(count_matches(cache, "builds/*/*"), 0);
    assert_builds(1, false);
}
END_TEST

START_TEST(a_header_edited_during_the_build_does_not_poison_the_cache)
{
    mock_compiler(REAL_COMPILER "; echo '#define VALUE 2' >tree/" LATE "value.h");
    ck_assert(!build());
    ck_assert_holds(error.place, "value.h");
    ck_assert_holds(error.cause, "changed while");
    use_real_compiler();
    assert_builds(2, false);
}
END_TEST

START_TEST(a_damaged_entry_is_built_again)
{
    assert_builds(1, false);
    glob_t found;
    const char *extension = (const char *[]){"out", "result", "sources"}[_i / 2];
    ck_assert_int_eq(glob(arena_format(&arena, "%s/builds/*/*.%s", cache, extension), 0, NULL, &found), 0);
    FILE *file = fopen(found.gl_pathv[0], "r+");
    ck_assert(_i % 2 ? ftruncate(fileno(file), 12) == 0 : fseek(file, 8, SEEK_SET) == 0 && fputs("xx", file) >= 0);
    fclose(file);
    globfree(&found);
    assert_builds(1, false);
    assert_builds(1, true);
}
END_TEST

static bool build_in_thread(void *compiler, size_t index, struct error *why)
{
    (void)index;
    struct arena own = {0};
    struct compile_result outcome;
    const bool built = run_job(compiler, &own, &outcome, why) && outcome.output;
    arena_free(&own);
    return built;
}

START_TEST(threads_of_two_processes_compile_a_job_once)
{
    const char *calls = mock_folder();
    mock_compiler(arena_format(&arena, "touch '%s/'$$; sleep 0.2; " REAL_COMPILER, calls));
    const pid_t other = fork();
    const bool built = pool_run(4, 4, build_in_thread, open_compiler(), &error);
    if (other == 0) {
        _exit(!built);
    }
    int status;
    ck_assert(built && waitpid(other, &status, 0) == other && status == 0);
    ck_assert_uint_eq(count_matches(calls, "*"), 1);
    assert_builds(1, true);
}
END_TEST

static const char *sources_listing(void)
{
    struct compiler *compiler = open_compiler();
    struct text lines = {0};
    ck_assert(run_job(compiler, &arena, &result, &error));
    compiler_sources_listing(compiler, &lines);
    compiler_free(compiler);
    return text_string(&lines);
}

START_TEST(the_sources_listing_covers_what_was_read_and_nothing_else)
{
    const char *cold = sources_listing();
    root = make_tree("copy");
    mock_file(root, LATE "unread.h", "");
    const char *warm = sources_listing();
    mock_file(root, LATE "value.h", "#define VALUE 1 // edited\n");
    const char *edited = sources_listing();
    ck_assert_holds(cold, "  " LATE "outer.h\n");
    ck_assert_str_eq(warm, cold);
    ck_assert_str_ne(edited, cold);
}
END_TEST

/* Each is a way to name a compiler that cannot be used, the cause, and the remedy. */
static const char *const unusable[][3] = {
    {"gcc", "cannot be started", "apt-get install gcc-riscv64-unknown-elf"},
    {"clang", "is needed to download ziglang", "python3-pip"},
    {"icc", "no compiler that llkfuzz knows", "clang, gcc, sfpi"},
    {"/", "SFPI is not here", "give its folder"},
};

START_TEST(a_missing_compiler_says_how_to_get_one)
{
    setenv("PATH", mock_folder(), 1);
    setenv(TOOLCHAIN_VARIABLE, unusable[_i][0], 1);
    ck_assert(!build());
    ck_assert_holds(error.cause, unusable[_i][1]);
    ck_assert_holds(error.remedy, unusable[_i][2]);
}
END_TEST

START_TEST(a_download_of_the_compiler_with_another_hash_is_discarded)
{
    mock_program("python3", "echo other >ziglang.whl");
    unsetenv(TOOLCHAIN_VARIABLE);
    ck_assert(!build());
    ck_assert_holds(error.cause, "SHA-256");
    ck_assert_uint_eq(count_matches(cache, "*/*"), 0);
}
END_TEST

/* A header that GCC takes and clang refuses, and the same header with a mistake that both refuse. */
static const char *const spellings[][2] = {
    {"template <int N = 7> constexpr int g() { return N; }\n"
     "template <class F> constexpr int call(F &&f, int) { return f(); }\n#define VALUE called\n"
     "constexpr int called = call(g, 0);\n",
     "template <int N> constexpr int g() { return N; }\n"
     "template <class F> constexpr int call(F &&f, int) { return f(); }\n#define VALUE called\n"
     "constexpr int called = call(g, 0);\n"},
    {"constexpr auto f = [] __attribute__((always_inline)) (int x) { return x + __LINE__; };\n#define VALUE f(6)\n",
     "constexpr auto f = [] __attribute__((always_inline)) (int x) return x; ;\n#define VALUE f(6)\n"},
    {"template <int N, [[maybe_unused]] bool B = false> constexpr int g() { return N; }\n#define VALUE g<7>()\n",
     "template <int N, [[maybe_unused]] bool B> constexpr int g() { return N; }\n#define VALUE g<7>()\n"},
    {"struct S { constexpr int f(int x) const { return x; } };\n"
     "template <int> constexpr int g() { S s; return s.template f(7); }\n#define VALUE g<0>()\n",
     "struct S { constexpr int f(int x) const { return x; } };\n"
     "template <int> constexpr int g() { S s; return s.template f<1>(7); }\n#define VALUE g<0>()\n"},
    {"template <int N> using A = int[N];\ntemplate <int N> constexpr int g(A<N> *) { return 7; }\n"
     "#define VALUE g<0>(nullptr)\n",
     "template <int N> using A = int[N];\ntemplate <int N> constexpr int g(A<N> *) { return 7; }\n"
     "#define VALUE g<-1>(nullptr)\n"},
};

START_TEST(what_only_gcc_takes_is_respelled_and_a_mistake_stays_an_error)
{
    const char *header = mock_file(root, LATE "value.h", spellings[_i][0]);
    assert_builds(7, false);
    assert_builds(7, true);
    ck_assert_str_eq(PROGRAM(NULL, "cat", header).output, spellings[_i][0]);
    mock_file(root, LATE "value.h", spellings[_i][1]);
    ck_assert(build() && !result.output);
    ck_assert_holds(result.messages, "error: ");
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, NULL);
    tcase_add_test(tests, an_edit_is_noticed_and_undoing_it_finds_the_old_image);
    tcase_add_test(tests, a_new_header_counts_only_if_it_would_be_found);
    tcase_add_test(tests, a_copy_in_a_folder_with_an_awkward_name_shares_the_cache);
    tcase_add_test(tests, the_users_include_variables_do_not_reach_the_compiler);
    tcase_add_test(tests, a_header_that_does_not_compile_is_a_cached_result);
    tcase_add_test(tests, a_missing_header_fails_only_until_it_is_there);
    tcase_add_loop_test(tests, a_failure_of_the_machine_is_an_error_and_is_not_cached, 0, COUNT_OF(machine_failures));
    tcase_add_test(tests, an_interrupt_during_a_build_leaves_the_cache_whole);
    tcase_add_test(tests, a_header_edited_during_the_build_does_not_poison_the_cache);
    tcase_add_loop_test(tests, a_damaged_entry_is_built_again, 0, 6);
    tcase_add_test(tests, threads_of_two_processes_compile_a_job_once);
    tcase_add_test(tests, the_sources_listing_covers_what_was_read_and_nothing_else);
    tcase_add_loop_test(tests, a_missing_compiler_says_how_to_get_one, 0, COUNT_OF(unusable));
    tcase_add_test(tests, a_download_of_the_compiler_with_another_hash_is_discarded);
    tcase_add_loop_test(tests, what_only_gcc_takes_is_respelled_and_a_mistake_stays_an_error, 0, COUNT_OF(spellings));
}
