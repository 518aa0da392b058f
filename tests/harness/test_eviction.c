/* The cache's size limit, on entries made here. */
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/files.h"
#include "base/memory.h"
#include "harness/toolchain/eviction.h"
#include "harness/tree/cache.h"
#include "tests/support/command.h"
#include "tests/support/mock.h"

enum { IMAGE_BYTES = 1 << 20, HOUR = 3600 };

static struct arena arena;
static const char *cache;

static void age(const char *name, int seconds)
{
    const struct timespec then = {time(NULL) - seconds};
    ck_assert_int_eq(
        utimensat(AT_FDCWD, arena_format(&arena, "%s/builds/%s", cache, name), (struct timespec[]){then, then}, 0), 0);
}

static void add_result(const char *entry, const char *name, int seconds_old)
{
    char *image = arena_new(&arena, IMAGE_BYTES + 1, 1);
    for (size_t i = 0; i < IMAGE_BYTES; i++) {
        image[i] = (char)(1 + (i * i * 2654435761U >> 13) % 255);
    }
    const char *const files[][2] = {{"out", image}, {"result", "built"}};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const char *file = arena_format(&arena, "%s/%s.%s", entry, name, files[i][0]);
        mock_file(cache, arena_format(&arena, "builds/%s", file), files[i][1]);
        age(file, seconds_old);
    }
    age(entry, seconds_old);
}

static void set_up(void)
{
    cache = mock_folder();
    add_result("a", "oldest", 4 * HOUR);
    add_result("b", "older", 3 * HOUR);
    add_result("b", "old", 2 * HOUR);
    add_result("c", "new", 0);
}

static bool has(const char *name)
{
    return count_matches(cache, arena_format(&arena, "builds/*/%s.*", name)) == 2;
}

START_TEST(what_has_gone_unused_for_longest_goes_first)
{
    eviction_note_growth(cache, 0, UINT64_C(5) * IMAGE_BYTES);
    ck_assert(has("oldest"));
    eviction_note_growth(cache, IMAGE_BYTES, UINT64_C(3) * IMAGE_BYTES);
    ck_assert(!has("oldest") && !has("older") && has("old") && has("new"));
    ck_assert_uint_eq(count_matches(cache, "builds/a"), 0);
}
END_TEST

START_TEST(a_use_keeps_an_old_result)
{
    eviction_note_use(arena_format(&arena, "%s/builds/a/oldest.result", cache));
    eviction_note_growth(cache, IMAGE_BYTES, UINT64_C(3) * IMAGE_BYTES);
    ck_assert(has("oldest") && !has("older") && !has("old") && has("new"));
}
END_TEST

START_TEST(what_may_be_in_use_is_kept_over_the_limit)
{
    eviction_note_growth(cache, IMAGE_BYTES, 1024);
    ck_assert(!has("old") && has("new"));
}
END_TEST

START_TEST(an_old_entry_is_kept_while_another_looks_it_up_or_builds_in_it)
{
    const int lock = cache_try_lock(arena_format(&arena, "%s/builds/a", cache), _i);
    ck_assert_int_ge(lock, 0);
    eviction_note_growth(cache, IMAGE_BYTES, 1024);
    ck_assert(has("oldest") && !has("older"));
    close(lock);
    eviction_note_growth(cache, IMAGE_BYTES, 1024);
    ck_assert_uint_eq(count_matches(cache, "builds/a"), 0);
}
END_TEST

START_TEST(a_builder_that_waits_for_an_entry_gets_a_new_one_if_it_is_evicted)
{
    const char *entry = arena_format(&arena, "%s/builds/a", cache);
    int lock = cache_try_lock(entry, false), status;
    const pid_t builder = fork();
    if (builder == 0) {
        close(lock);
        _exit(!(cache_lock(entry, &lock, &(struct error){0}) && folder_exists(entry)));
    }
    poll(NULL, 0, 50);
    folder_remove(entry);
    close(lock);
    ck_assert_int_eq(waitpid(builder, &status, 0), builder);
    ck_assert_int_eq(status, 0);
}
END_TEST

START_TEST(a_size_is_a_number_and_a_unit)
{
    static const char *const wrong[] = {"500", "G", "0G", "1.5G", "4GB", "-1M", "99999999999G"};
    uint64_t limit_bytes;
    struct error error;
    unsetenv(EVICTION_VARIABLE);
    ck_assert(eviction_read_limit(&limit_bytes, &error) && limit_bytes == UINT64_C(4) << 30);
    setenv(EVICTION_VARIABLE, "500m", 1);
    ck_assert(eviction_read_limit(&limit_bytes, &error) && limit_bytes == 500 << 20);
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        setenv(EVICTION_VARIABLE, wrong[i], 1);
        ck_assert_msg(!eviction_read_limit(&limit_bytes, &error), "%s", wrong[i]);
        ck_assert_holds(error.remedy, "500M");
    }
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, NULL);
    tcase_add_test(tests, what_has_gone_unused_for_longest_goes_first);
    tcase_add_test(tests, a_use_keeps_an_old_result);
    tcase_add_test(tests, what_may_be_in_use_is_kept_over_the_limit);
    tcase_add_loop_test(tests, an_old_entry_is_kept_while_another_looks_it_up_or_builds_in_it, 0, 2);
    tcase_add_test(tests, a_builder_that_waits_for_an_entry_gets_a_new_one_if_it_is_evicted);
    tcase_add_test(tests, a_size_is_a_number_and_a_unit);
}
