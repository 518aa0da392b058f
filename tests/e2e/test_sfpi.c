/* The stand-in for the SFPU's vector language touches the rows of Dest that the source names. */
#include "base/text.h"
#include "tests/support/lone_thread.h"
#include "tests/support/suite.h"

static const char driver[] = "#include \"llk_math_eltwise_unary_sfpu.h\"\n"
                             "template <class V> void run(const Args &a) {\n"
                             "    using namespace sfpi;\n"
                             "    eltwise_unary_sfpu_configure_addrmod<SfpuType::unused>();\n"
                             "    _llk_math_eltwise_sfpu_start_(a.x);\n"
                             "    dst_reg[0] = 1.0f;\n"
                             "    dst_reg[a.y] = dst_reg[0];\n"
                             "    vFloat v = dst_reg[1];\n"
                             "    v_if (v < 0) { dst_reg[2] = -v; } v_else { dst_reg[a.y] += v; } v_endif;\n"
                             "    dst_reg++;\n"
                             "    dst_reg += 9;\n"
                             "    dst_reg[0] = abs(v);\n"
                             "}\n";

static void see(void *accesses, const struct event *event)
{
    if (event->kind == EVENT_INSTRUCTION && (event->word >> 24 == 0x70 || event->word >> 24 == 0x72)) {
        text_add(accesses, " %s", event->word >> 24 == 0x70 ? "load" : "store");
    } else if (event->kind == EVENT_WORK && event->work.unit == UNIT_SFPU && event->work.file == FILE_DEST) {
        text_add(accesses, " %u", event->work.row);
    }
}

/* A tile has 64 rows, and two vectors share each four. */
START_TEST(loads_and_stores_follow_the_tile_the_index_and_the_counter)
{
    struct lone_thread lone = {(enum chip)_i, THREAD_MATH, ASSERTS_OFF, .with_sfpu = true};
    struct text accesses = {0};
    struct outcome outcome;
    lone_thread_build(&lone, driver);
    const uint32_t args[LONE_THREAD_ARGS] = {1, 32};
    const struct compute_launch launch = {.threads[THREAD_MATH] = {lone.program, 0, args, LONE_THREAD_ARGS},
                                          .steps_max = 10000,
                                          .observer = &(struct observer){&accesses, see}};
    compute_run(lone.machine, &launch, &outcome);
    ck_assert_int_eq(outcome.threads[THREAD_MATH].end, THREAD_FINISHED);
    ck_assert_str_eq(text_string(&accesses),
                     " store 64 load 64 store 128 load 64 store 68 load 128 store 128 store 84");
    text_free(&accesses);
    lone_thread_free(&lone);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, loads_and_stores_follow_the_tile_the_index_and_the_counter, CHIP_WORMHOLE,
                        CHIP_BLACKHOLE + 1);
}
