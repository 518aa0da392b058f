#include "arch/memory/storage.h"
#include "base/unknown_flags.h"
#include "tests/support/suite.h"

/* It crosses from one page into the next. */
static const struct noc_span span = {NOC_FIRST_DRAM, 4094, 4};
static const uint8_t unknown_flags[4] = {0, UNKNOWN_SFPU, 0, UNKNOWN_UNDESCRIBED};

START_TEST(marks_stay_with_their_bytes_until_those_are_written)
{
    struct storage storage = {0};
    uint8_t read[4];
    ck_assert_uint_eq(storage_flags(&storage, span, NULL), 0);
    storage_set_flags(&storage, span, unknown_flags);
    ck_assert_uint_eq(storage_flags(&storage, span, read), UNKNOWN_SFPU | UNKNOWN_UNDESCRIBED);
    ck_assert_mem_eq(read, unknown_flags, sizeof unknown_flags);
    ck_assert_uint_eq(storage_flags(&storage, (struct noc_span){span.memory, 0, span.address}, NULL), 0);
    storage_write(&storage, (struct noc_span){span.memory, span.address, 2}, "ab");
    ck_assert_uint_eq(storage_flags(&storage, span, NULL), UNKNOWN_UNDESCRIBED);
    storage_reset(&storage);
    ck_assert_uint_eq(storage_flags(&storage, span, NULL), 0);
    storage_free(&storage);
}
END_TEST

START_TEST(a_run_sees_its_backings_marks_and_hands_back_what_it_clears)
{
    struct storage chip = {0}, run = {.backing = &chip};
    storage_set_flags(&chip, span, unknown_flags);
    ck_assert_uint_ne(storage_flags(&run, span, NULL), 0);
    storage_write(&run, span, "abcd");
    ck_assert_uint_eq(storage_flags(&run, span, NULL), 0);
    ck_assert_uint_ne(storage_flags(&chip, span, NULL), 0);
    storage_take(&chip, &run);
    ck_assert_uint_eq(storage_flags(&chip, span, NULL), 0);
    storage_free(&run);
    storage_free(&chip);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, marks_stay_with_their_bytes_until_those_are_written);
    tcase_add_test(tests, a_run_sees_its_backings_marks_and_hands_back_what_it_clears);
}
