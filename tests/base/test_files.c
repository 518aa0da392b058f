#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/files.h"
#include "tests/support/suite.h"

START_TEST(a_write_makes_its_folders_and_reads_back)
{
    struct error error;
    struct text text = {0};
    ck_assert(file_read(scratch_file("a/b/c.txt", "tile"), 4, &text, &error));
    ck_assert_str_eq(text_string(&text), "tile");
    text_free(&text);
}
END_TEST

START_TEST(a_file_past_the_limit_is_refused)
{
    struct error error;
    struct text text = {0};
    ck_assert(!file_read(scratch_file("long.txt", "tiles"), 4, &text, &error));
    ck_assert_ptr_nonnull(strstr(error.cause, "limit of 4 bytes"));
    ck_assert(!file_read("/dev/zero", 1 << 20, &text, &error));
    text_free(&text);
}
END_TEST

START_TEST(a_file_in_the_way_of_a_folder_is_named)
{
    struct error error;
    const char *obstacle = scratch_file("obstacle", "");
    ck_assert(!file_write(scratch_path("obstacle/report.json"), "", 0, &error));
    ck_assert_str_eq(error.place, obstacle);
}
END_TEST

START_TEST(a_pipe_is_written_to_and_not_replaced)
{
    const char *path = scratch_path("pipe");
    char got[8] = "";
    ck_assert_int_eq(mkfifo(path, 0600), 0);
    const int reader = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    ck_assert(file_write(path, "tile", 4, &(struct error){0}));
    ck_assert_int_eq(read(reader, got, sizeof got - 1), 4);
    ck_assert_str_eq(got, "tile");
    ck_assert(!file_exists(path));
    close(reader);
}
END_TEST

START_TEST(the_nearest_name_ignores_case)
{
    const char *const names[] = {"num_faces", "face_r_dim", "num_tiles"};
    ck_assert_str_eq(text_nearest("NumFaces", names, 3), "num_faces");
    ck_assert_str_eq(text_nearest("face_rdim", names, 3), "face_r_dim");
    ck_assert_ptr_null(text_nearest("x", names, 0));
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, a_write_makes_its_folders_and_reads_back);
    tcase_add_test(tests, a_file_past_the_limit_is_refused);
    tcase_add_test(tests, a_file_in_the_way_of_a_folder_is_named);
    tcase_add_test(tests, a_pipe_is_written_to_and_not_replaced);
    tcase_add_test(tests, the_nearest_name_ignores_case);
}
