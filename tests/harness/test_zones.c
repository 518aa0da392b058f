#include "harness/profile/zones.h"
#include "tests/support/suite.h"

START_TEST(the_hash_is_that_of_tenstorrents_guide)
{
    ck_assert_uint_eq(zones_hash("TEST-FULL,./kernel.cpp,10,KERNEL_PROFILER"), 36986);
}
END_TEST

START_TEST(a_name_and_a_file_may_both_hold_commas)
{
    struct arena arena = {0};
    struct named_zone *zones = zones_named("k.cpp:1:1: note: '#pragma message: unrelated'\n"
                                           "k.cpp:9:5: note: '#pragma message: a,b\\x09c,d,e.cpp,9,KERNEL_PROFILER'\n",
                                           "d,e.cpp", &arena);
    ck_assert_uint_eq(arrlenu(zones), 1);
    ck_assert_str_eq(zones[0].zone.name, "a,b\tc");
    ck_assert_str_eq(zones[0].zone.file, "d,e.cpp");
    ck_assert_uint_eq(zones[0].zone.line, 9);
    ck_assert_uint_eq(zones[0].hash, zones_hash("a,b\tc,d,e.cpp,9,KERNEL_PROFILER"));
    arrfree(zones);
    arena_free(&arena);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, the_hash_is_that_of_tenstorrents_guide);
    tcase_add_test(tests, a_name_and_a_file_may_both_hold_commas);
}
