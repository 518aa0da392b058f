/* Datums on their way through Quasar, under hand-written programs of one face. */
#include "base/memory.h"
#include "tests/support/script.h"
#include "tests/support/suite.h"

enum { PACR0_TILE_INC = 0x19, UNPACR0_TILE_INC = 0x44, UNPACR1_TILE_INC = 0x69, GIVE = 2 };
enum { MX_INT8 = 2, MX_FP8R = 18, MX_FP8P = 20, MX_FP4 = 22, SCALES = 8 /* in halves, with their padding */ };
enum { FLOAT16 = 1, FLOAT16_B = 5, TRANSPOSE = 1 << 8, ACCUMULATE = 1 << 21, BOTH = 3 << 22, MOVE_8_ROWS = 2 << 12 };
enum { IN_A = 0x1000, IN_B = 0x2000, UNPACKER0 = 12, UNPACKER1 = 24, PACKER = 48, ROW = 16, FACE = ROW * ROW };

#define WORD(index) (0x820000 + 4 * (index))
#define BUFFER(index, address, format)                                                                                 \
    STEP(PUT(WORD(108 + 4 * (index)), (format) << 20 | (address) / 16)), STEP(PUT(WORD(109 + 4 * (index)), 16 << 20)), \
        STEP(PUT(WORD(110 + 4 * (index)), 1 << 8 | 16))
#define UNPACK_A(format, modes)                                                                                        \
    BUFFER(0, IN_A, format), STEP(PUT(WORD(UNPACKER0), (format) | (modes))), DO(UNPACR0_TILE_INC, GIVE)
#define UNPACK_SCALED(format) BUFFER(0, IN_A, format), STEP(PUT(WORD(UNPACKER0), FLOAT16_B)), DO(UNPACR0_TILE_INC, GIVE)
#define UNPACK_BOTH(format)                                                                                            \
    UNPACK_A(format, 0), BUFFER(1, IN_B, format), STEP(PUT(WORD(UNPACKER1), format)),                                  \
        DO(UNPACR1_TILE_INC, 1 << 2 | GIVE)
#define COPY DO(MOVA2D, MOVE_8_ROWS), DO(SETRWC, 1 << 22)
#define PACK(in, out) BUFFER(2, SCRIPT_OUTPUT, out), STEP(PUT(WORD(PACKER), in)), DO(PACR0_TILE_INC, 2 << 2)

static const struct example {
    const char *claim;
    const struct step *steps;
    uint16_t a[FACE], b[FACE], output[2 * ROW];
} examples[] = {
    {"a packer rebiases Float16",
     STEPS(UNPACK_A(FLOAT16, 0), COPY, PACK(FLOAT16, FLOAT16_B)),
     {0x3C00, [ROW] = 0xC100},
     {0},
     {0x3F80, [ROW] = 0xC020}},
    {"an unpacker transposes",
     STEPS(UNPACK_A(FLOAT16_B, TRANSPOSE), COPY, PACK(FLOAT16_B, FLOAT16_B)),
     {[1] = 0x3F80, [3 * ROW] = 0x4000},
     {0},
     {[ROW] = 0x3F80, [3] = 0x4000}},
    {"the first phase takes eight bits of either factor",
     STEPS(UNPACK_BOTH(FLOAT16), DO(ELWMUL, BOTH), PACK(FLOAT16, FLOAT16)),
     {0x3C0F, 0x3C00},
     {0x3C00, 0x3C0F},
     {0x3C08, 0x3C08}},
    {"a product takes the place of what Dest holds",
     STEPS(UNPACK_BOTH(FLOAT16_B), DO(ELWMUL, 0), DO(ELWMUL, BOTH), PACK(FLOAT16_B, FLOAT16_B)),
     {0x4000},
     {0x4040},
     {0x40C0}},
    {"or is added to it",
     STEPS(UNPACK_BOTH(FLOAT16_B), DO(ELWMUL, 0), DO(ELWMUL, BOTH | ACCUMULATE), PACK(FLOAT16_B, FLOAT16_B)),
     {0x4000},
     {0x4040},
     {0x4140}},
    /* 0.5, 6, -1.5 and 3, and in the next row 1, all times 4. */
    {"MxFp4 has a denormal, and two rows share a scale",
     STEPS(UNPACK_SCALED(MX_FP4), COPY, PACK(FLOAT16_B, FLOAT16_B)),
     {129, [SCALES] = 0x5B71, [SCALES + 4] = 2},
     {0},
     {0x4000, 0x41C0, 0xC0C0, 0x4140, [ROW] = 0x4080}},
    {"MxInt8 is two's complement, in 64ths",
     STEPS(UNPACK_SCALED(MX_INT8), COPY, PACK(FLOAT16_B, FLOAT16_B)),
     {127, [SCALES] = 0xFF40, 0x0080},
     {0},
     {0x3F80, 0xBC80, 0xC000}},
    {"MxFp8R has an infinity",
     STEPS(UNPACK_SCALED(MX_FP8R), COPY, PACK(FLOAT16_B, FLOAT16_B)),
     {127, [SCALES] = 0xFC7B},
     {0},
     {0x4760, 0xFF80}},
    /* 7.5 saturates to 6, 2.5 and -3.5 are ties, and 0.5 is the denormal. */
    {"a packer scales a block by its largest datum, and rounds to even",
     STEPS(UNPACK_A(FLOAT16_B, 0), COPY, PACK(FLOAT16_B, MX_FP4)),
     {0x4020, 0xC060, 0x3F00, [ROW] = 0x40F0},
     {0},
     {127, [SCALES] = 0x01E4, [SCALES + 4] = 7}},
    {"MxFp8P ends at 448",
     STEPS(UNPACK_A(FLOAT16_B, 0), COPY, PACK(FLOAT16_B, MX_FP8P)),
     {0x43F8, 0xBF80},
     {0},
     {127, [SCALES] = 0xB87E}},
};

START_TEST(each_unit_gives_the_bits_that_are_assumed_of_it)
{
    static struct script_run run;
    const struct example *example = &examples[_i];
    const struct l1_input inputs[] = {{IN_A, sizeof example->a, (const uint8_t *)example->a},
                                      {IN_B, sizeof example->b, (const uint8_t *)example->b}};
    const struct compute_data data = {inputs, COUNT_OF(inputs)};
    run.data = &data;
    script_run(CHIP_QUASAR, example->steps, BOTH_TWINS, &run);
    run.data = NULL;
    script_expect_clean(&run);
    for (size_t i = 0; i < COUNT_OF(example->output); i++) {
        const unsigned datum = run.output[2 * i] | (unsigned)run.output[2 * i + 1] << 8;
        const bool is_padding = example->output[SCALES] != 0 && i >= SCALES / 2 && i < SCALES;
        ck_assert_msg(is_padding || (datum == example->output[i] && run.unknown_flags[2 * i] == 0),
                      "%s: datum %zu is %#x with marks %u, not %#x", example->claim, i, datum, run.unknown_flags[2 * i],
                      example->output[i]);
    }
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, each_unit_gives_the_bits_that_are_assumed_of_it, 0, COUNT_OF(examples));
}
