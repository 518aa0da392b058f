#include "arch/noc/storage.h"
#include "base/marks.h"
#include "tests/support/suite.h"

/* It crosses from one page into the next. */
static const struct noc_span span = {NOC_FIRST_DRAM, 4094, 4};
static const uint8_t marks[4] = {0, MARK_SFPU, 0, MARK_UNDESCRIBED};

START_TEST(marks_stay_with_their_bytes_until_those_are_written)
{
    struct noc_storage storage = {0};
    uint8_t read[4];
    ck_assert_uint_eq(noc_storage_marks(&storage, span, NULL), 0);
    noc_storage_mark(&storage, span, marks);
    ck_assert_uint_eq(noc_storage_marks(&storage, span, read), MARK_SFPU | MARK_UNDESCRIBED);
    ck_assert_mem_eq(read, marks, sizeof marks);
    ck_assert_uint_eq(noc_storage_marks(&storage, (struct noc_span){span.memory, 0, span.address}, NULL), 0);
    noc_storage_write(&storage, (struct noc_span){span.memory, span.address, 2}, "ab");
    ck_assert_uint_eq(noc_storage_marks(&storage, span, NULL), MARK_UNDESCRIBED);
    noc_storage_reset(&storage);
    ck_assert_uint_eq(noc_storage_marks(&storage, span, NULL), 0);
    noc_storage_free(&storage);
}
END_TEST

START_TEST(a_run_sees_its_backings_marks_and_hands_back_what_it_clears)
{
    struct noc_storage chip = {0}, run = {.backing = &chip};
    noc_storage_mark(&chip, span, marks);
    ck_assert_uint_ne(noc_storage_marks(&run, span, NULL), 0);
    noc_storage_write(&run, span, "abcd");
    ck_assert_uint_eq(noc_storage_marks(&run, span, NULL), 0);
    ck_assert_uint_ne(noc_storage_marks(&chip, span, NULL), 0);
    noc_storage_take(&chip, &run);
    ck_assert_uint_eq(noc_storage_marks(&chip, span, NULL), 0);
    noc_storage_free(&run);
    noc_storage_free(&chip);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, marks_stay_with_their_bytes_until_those_are_written);
    tcase_add_test(tests, a_run_sees_its_backings_marks_and_hands_back_what_it_clears);
}
