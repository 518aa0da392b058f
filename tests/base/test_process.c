#include <signal.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "base/process.h"
#include "tests/support/command.h"
#include "tests/support/mock.h"

#define ARGV(...) ((const char *const[]){__VA_ARGS__, NULL})

static struct text output;
static struct error error;
static int status;

static bool run(struct process_request request)
{
    return process_run(&request, &output, &status, &error);
}

START_TEST(arguments_reach_the_child_untouched)
{
    ck_assert(run((struct process_request){ARGV("printf", "[%s]", "a b", "$HOME", "*", "x;y")}));
    ck_assert_str_eq(output.bytes, "[a b][$HOME][*][x;y]");
    ck_assert_int_eq(status, 0);
}
END_TEST

START_TEST(both_streams_and_the_status_are_kept)
{
    ck_assert(run((struct process_request){ARGV("sh", "-c", "echo out; echo err >&2; exit 3")}));
    ck_assert_str_eq(output.bytes, "out\nerr\n");
    ck_assert_int_eq(status, 3);
}
END_TEST

START_TEST(a_child_gets_its_folder_and_environment_and_no_input)
{
    const char *folder = mock_folder();
    mock_file(folder, "here", "found\n");
    setenv("OURS", "leaked", 1);
    ck_assert(run((struct process_request){ARGV("sh", "-c", "cat here -; echo $GIVEN$OURS"), folder, ARGV("GIVEN=1")}));
    ck_assert_str_eq(output.bytes, "found\n1\n");
}
END_TEST

START_TEST(output_larger_than_a_pipe_arrives_whole)
{
    ck_assert(run((struct process_request){ARGV("head", "-c", "1000000", "/dev/zero")}));
    ck_assert_uint_eq(output.size, 1000000);
}
END_TEST

START_TEST(a_missing_program_is_named)
{
    setenv("PATH", mock_folder(), 1);
    ck_assert(!run((struct process_request){ARGV("absent")}));
    ck_assert_str_eq(error.place, "absent");
    ck_assert_holds(error.cause, "No such file");
}
END_TEST

START_TEST(death_by_a_signal_is_no_exit_status)
{
    ck_assert(!run((struct process_request){ARGV("sh", "-c", "kill -KILL $$")}));
    ck_assert_holds(error.cause, "Killed");
}
END_TEST

/* The grandchild holds a lock for as long as it lives. */
static void assert_nothing_outlives(const char *ending, bool finishes)
{
    struct text script = {0};
    text_add(&script, "exec 9>lock; flock 9; sleep 100000 & %s", ending);
    const char *folder = mock_folder(), *lock = mock_file(folder, "lock", "");
    ck_assert(run((struct process_request){ARGV("sh", "-c", script.bytes), folder}) == finishes);
    const int file = open(lock, O_RDONLY);
    ck_assert_int_eq(flock(file, LOCK_EX), 0);
    close(file);
    text_free(&script);
}

START_TEST(an_interrupt_ends_the_child_and_its_own_children)
{
    interrupt_watch();
    assert_nothing_outlives("kill -INT $PPID; wait", false);
    ck_assert_str_eq(error.cause, "interrupted");
}
END_TEST

START_TEST(a_grandchild_that_keeps_the_pipe_does_not_hold_up_the_call)
{
    assert_nothing_outlives("exit 0", true);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, arguments_reach_the_child_untouched);
    tcase_add_test(tests, both_streams_and_the_status_are_kept);
    tcase_add_test(tests, a_child_gets_its_folder_and_environment_and_no_input);
    tcase_add_test(tests, output_larger_than_a_pipe_arrives_whole);
    tcase_add_test(tests, a_missing_program_is_named);
    tcase_add_test(tests, death_by_a_signal_is_no_exit_status);
    tcase_add_test(tests, an_interrupt_ends_the_child_and_its_own_children);
    tcase_add_test(tests, a_grandchild_that_keeps_the_pipe_does_not_hold_up_the_call);
}
