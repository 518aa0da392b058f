/* Where pages lie, and whether the right bytes land there. */
#include <assert.h>
#include <string.h>

#include "base/memory.h"
#include "generators/choice.h"
#include "oracles/noc/contents.h"
#include "oracles/noc/placement.h"
#include "tests/support/suite.h"

enum { BASE = 0x20000, STRIDE = 96, SIDE_MAX = 5 };

static void assert_page_at(enum chip chip, const struct program_buffer *buffer, uint32_t page, uint32_t memory,
                           uint32_t address)
{
    const struct noc_span span =
        placement_span(noc_grid(chip), &(struct program_place){PLACE_IN_PAGE, buffer, page}, 1);
    ck_assert_msg(span.memory == memory && span.address == address, "page %u is at 0x%X of %u, not at 0x%X of %u", page,
                  span.address, span.memory, address, memory);
}

START_TEST(interleaved_pages_go_round_the_banks)
{
    const struct program_buffer dram = {.in_dram = true, .pages = 1000, .page_stride = STRIDE, .address = BASE};
    const struct program_buffer l1 = {.pages = 1000, .page_stride = STRIDE, .address = BASE};
    /* Wormhole has two banks in each channel, 1 GiB apart. */
    assert_page_at(CHIP_WORMHOLE, &dram, 3, NOC_FIRST_DRAM + 1, BASE + (1U << 30));
    assert_page_at(CHIP_WORMHOLE, &dram, 26, NOC_FIRST_DRAM + 1, BASE + 2 * STRIDE);
    assert_page_at(CHIP_BLACKHOLE, &dram, 26, NOC_FIRST_DRAM + 2, BASE + 3 * STRIDE);
    /* Blackhole's last column dispatches, and is no bank. */
    assert_page_at(CHIP_BLACKHOLE, &l1, 130 + 13, noc_worker(noc_grid(CHIP_BLACKHOLE), (struct noc_xy){0, 1}),
                   BASE + STRIDE);
}
END_TEST

/* Fills the banks as a host would: shard after shard, and each shard's slots in order, skipping those that are padding.
 */
static void deal(const struct program_buffer *buffer)
{
    const struct program_sharding *sharding = &buffer->sharding;
    const uint32_t *shape = sharding->shape, *sides = sharding->shard_shape;
    uint32_t used[NOC_WORKERS_MAX] = {0}, bank = 0, in_run = 0, dealt = 0;
    for (uint32_t corner = 0; corner < buffer->pages; corner++) {
        assert(shape[1] > 0 && shape[2] > 0 && sides[0] > 0 && sides[1] > 0 && sides[2] > 0);
        const uint32_t z0 = corner / shape[2] / shape[1], y0 = corner / shape[2] % shape[1], x0 = corner % shape[2];
        if (z0 % sides[0] != 0 || y0 % sides[1] != 0 || x0 % sides[2] != 0) {
            continue;
        }
        for (uint32_t z = z0; z < z0 + sides[0]; z++) {
            for (uint32_t y = y0; y < y0 + sides[1]; y++) {
                for (uint32_t x = x0; x < x0 + sides[2]; x++, used[bank]++) {
                    if (z < shape[0] && y < shape[1] && x < shape[2]) {
                        assert_page_at(CHIP_WORMHOLE, buffer, (z * shape[1] + y) * shape[2] + x, sharding->banks[bank],
                                       BASE + used[bank] * STRIDE);
                        dealt++;
                    }
                }
            }
        }
        if (!sharding->contiguous || ++in_run * sharding->bank_count == program_shard_count(sharding)) {
            bank = (bank + 1) % sharding->bank_count;
            in_run = 0;
        }
    }
    ck_assert_uint_eq(dealt, buffer->pages);
}

START_TEST(sharded_pages_lie_where_dealing_them_out_puts_them)
{
    struct choices choices = choices_from_seed(1);
    for (int i = 0; i < 200; i++) {
        struct program_buffer buffer = {
            .page_stride = STRIDE, .address = BASE, .sharding = {3, .banks = {9, 2, 40, 7}}};
        struct program_sharding *sharding = &buffer.sharding;
        for (uint32_t axis = 0; axis < sharding->rank; axis++) {
            sharding->shape[axis] = 1 + choice_draw(&choices, SIDE_MAX);
            sharding->shard_shape[axis] = 1 + choice_draw(&choices, SIDE_MAX - 1);
        }
        buffer.pages = program_volume(sharding->shape, sharding->rank);
        sharding->bank_count = 1 + choice_draw(&choices, 4);
        sharding->contiguous = i % 2 && program_shard_count(sharding) % sharding->bank_count == 0;
        deal(&buffer);
    }
}
END_TEST

/* "abcdefgh" and then "ABCDEFGH" are due at 100, and "ij" straight after. */
static const struct {
    struct landing {
        uint32_t address;
        const char *bytes;
    } landings[4];
    const char *what;
    uint32_t address;
    bool unguarded;
} scenes[] = {
    {{{100, "abcdefgh"}, {100, "ABCDEFGH"}, {108, "ij"}}},
    {{{104, "EFGH"}, {100, "abcdefghij"}, {100, "ABCD"}}},
    {{{100, "abcdefghij"}, {100, "ABCDEFGH"}, {200, "other"}}, .unguarded = true},
    {{{100, "abcdefghij"}, {100, "ABCDEFGH"}, {200, "other"}}, "where none should", 200},
    {{{100, "abcdefghijk"}, {100, "ABCDEFGH"}}, "where none should", 110, true},
    {{{99, "-abcdefghij"}, {100, "ABCDEFGH"}}, "where none should", 99},
    {{{100, "abcdefghij"}, {100, "ABCDE?GH"}}, "wrong bytes", 105},
    {{{100, "abcdEFGHij"}}, "wrong bytes", 104},
    {{{100, "abcdefghi?"}, {100, "ABCDEFGH"}}, "wrong bytes", 109},
    {{{100, "abcdefghij"}, {100, "ABCDEFG"}}, "never arrive", 107},
    {{{100, "abcdefghij"}, {100, "AB"}, {103, "DEFGH"}}, "never arrive", 102},
    {{{100, "abcdefghij"}, {100, "abcdefgh"}}, "never arrive", 100},
};

START_TEST(each_byte_must_land_as_expected_and_the_first_that_does_not_is_named)
{
    struct noc_delivery deliveries[] = {{{1, 108, 2}, (const uint8_t *)"ij", 2},
                                        {{1, 100, 8}, (const uint8_t *)"ABCDEFGH", 1},
                                        {{1, 100, 8}, (const uint8_t *)"abcdefgh", 0}};
    struct noc_contents contents = {0};
    struct noc_violation violation = {0};
    unsigned found = 0;
    noc_deliveries_sort(deliveries, COUNT_OF(deliveries));
    noc_contents_start(&contents, deliveries, COUNT_OF(deliveries));
    for (const struct landing *landing = scenes[_i].landings; landing->bytes != NULL; landing++) {
        const struct noc_span span = {1, landing->address, (uint32_t)strlen(landing->bytes)};
        found +=
            noc_contents_land(&contents, 0, span, (const uint8_t *)landing->bytes, !scenes[_i].unguarded, &violation);
    }
    found += noc_contents_end(&contents, &(struct noc_trace){0}, 0, &violation);
    ck_assert_uint_eq(found, scenes[_i].what != NULL);
    ck_assert(found == 0 || strstr(violation.what, scenes[_i].what) != NULL);
    ck_assert_uint_eq(violation.span.address, scenes[_i].address);
    noc_contents_free(&contents);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, interleaved_pages_go_round_the_banks);
    tcase_add_test(tests, sharded_pages_lie_where_dealing_them_out_puts_them);
    tcase_add_loop_test(tests, each_byte_must_land_as_expected_and_the_first_that_does_not_is_named, 0,
                        COUNT_OF(scenes));
}
