/* Datums on their way from L1 to L1, under hand-written programs. Expected bits are worked out from the ISA pages. */
#include "base/memory.h"
#include "tests/support/script.h"
#include "tests/support/suite.h"

enum { FLOAT32, FLOAT16, TF32 = 4, FLOAT16_B, BFP8_B, BFP4_B, INT32, LF8 = 10, INT8 = 14 };
enum { IN_A = 0x1000, IN_B = 0x2000, UNPACKER0 = 52, UNPACKER1 = 92, PACKER = 56, READ_CONTROL = 14, EDGE_MASK = 20 };
enum { IN_CONTEXT = 0x80, GIVE = 0x40, TRANSPOSE = 0x100, FP32_DEST = 1 << 29, INTEGER_MATH = INT32_MIN };
enum { MOVE_8_ROWS = 1 << 13, BOTH = 3 << 22, GMPOOL = 0x33, ELWSUB = 0x30, FIDELITY_BASE = 6, ROW = 16 };

/* One face to the first rows of a source register. */
#define UNPACK(at, address, in, out)                                                                                   \
    STEP(PUT(CONFIG(at), 256 << 16 | (in))), STEP(PUT(CONFIG((at) + 1), 1 << 16 | 1)),                                 \
        STEP(PUT(CONFIG((at) + 8), out)), STEP(PUT(CONFIG((at) + 9), 0xF)),                                            \
        STEP(PUT(CONFIG((at) + 12), (address) / 16 - 1)), STEP(PUT(CONFIG((at) + 20), 64)),                            \
        STEP(PUT(CONFIG((at) + 22), 256)), DO(SETADCXX, 3 << 21 | 255 << 10), DO(SETC16, 3 << 16 | 4),                 \
        DO(UNPACR, ((at) == UNPACKER1) << 23 | IN_CONTEXT | GIVE)
#define UNPACK_A(in, out) UNPACK(UNPACKER0, IN_A, in, out)
#define UNPACK_BOTH(format) UNPACK_A(format, format), UNPACK(UNPACKER1, IN_B, format, format)
#define FORMATS(source, packed, modes) STEP(PUT(CONFIG(1), (source) << 17 | (source) << 21 | (packed) << 25 | (modes)))
#define COPY DO(MOVA2D, MOVE_8_ROWS), DO(SETRWC, 1 << 22)
/* The first two rows of Dest. */
#define PACK(in, out, wide)                                                                                            \
    STEP(PUT(CONFIG(PACKER), ((out) == BFP8_B) << 16)), STEP(PUT(CONFIG(PACKER + 1), SCRIPT_OUTPUT / 16 - 1)),         \
        STEP(PUT(CONFIG(PACKER + 2), (in) << 8 | (out) << 4 | 1)), STEP(PUT(CONFIG(READ_CONTROL), wide)),              \
        DO(SETADCXX, 4 << 21 | 31 << 10), DO(PACR, 1)
#define NO_MASK STEP(PUT(CONFIG(EDGE_MASK), 0xFFFF))
#define PLAIN FORMATS(FLOAT16_B, FLOAT16_B, 0), NO_MASK
#define WIDE FORMATS(FLOAT16_B, FLOAT32, FP32_DEST), NO_MASK
#define PACK_PLAIN PACK(FLOAT16_B, FLOAT16_B, 0)
#define PACK_WIDE PACK(FLOAT32, FLOAT32, 1)
#define PHASE(number) DO(SETC16, FIDELITY_BASE << 16 | (number))

/* Fields of `bytes` bytes each, of which those that are not listed are zero. */
struct fields {
    uint32_t bytes, at[2 * ROW];
};

static const struct example {
    const char *claim;
    const struct step *steps;
    struct fields a, b, output;
} examples[] = {
    {"a copy keeps Float16_b, and flushes its denormals",
     STEPS(PLAIN, UNPACK_A(FLOAT16_B, FLOAT16_B), COPY, PACK_PLAIN),
     {2, {0x3F81, 0xC2FF, 0x0001, [ROW] = 0x4000}},
     {0},
     {2, {0x3F81, 0xC2FF, 0, [ROW] = 0x4000}}},
    {"an unpacker ignores the thread that a SETADC has left in X",
     STEPS(PLAIN, UNPACK_A(FLOAT16_B, FLOAT16_B), DO(SETRWC, 1 << 22), DO(SETADC, 1 << 21 | 1 << 20 | 1 << 16 | 255),
           DO(UNPACR, IN_CONTEXT | GIVE), COPY, PACK_PLAIN),
     {2, {0x3F81, [ROW] = 0x4000}},
     {0},
     {2, {0x3F81, [ROW] = 0x4000}}},
    {"an unpacker truncates Float32 to Float16_b",
     STEPS(PLAIN, UNPACK_A(FLOAT32, FLOAT16_B), COPY, PACK_PLAIN),
     {4, {0x3F80FFFF, 0xC0018000}},
     {0},
     {2, {0x3F80, 0xC001}}},
    {"Tf32 keeps ten bits of mantissa",
     STEPS(FORMATS(TF32, FLOAT32, FP32_DEST), NO_MASK, UNPACK_A(FLOAT32, TF32), COPY, PACK_WIDE),
     {4, {0x3FFFFFFF}},
     {0},
     {4, {0x3FFFE000}}},
    {"Lf8 is the top of a Float16, and a late conversion rebiases that",
     STEPS(FORMATS(FLOAT16, FLOAT16, 0), NO_MASK, UNPACK_A(LF8, LF8), COPY, PACK(FLOAT16, FLOAT32, 0)),
     {1, {0x3C, 0xC1}},
     {0},
     {4, {0x3F800000, 0xC0200000}}},
    {"a block's datums count in 64ths of its power of two",
     STEPS(PLAIN, UNPACK_A(BFP8_B, BFP8_B), COPY, PACK_PLAIN),
     {1, {128, [ROW] = 0x40, 0xE0, 0x01}},
     {0},
     {2, {0x4000, 0xC040, 0x3D00}}},
    {"Bfp4_b has its first datum in the low half of a byte",
     STEPS(PLAIN, UNPACK_A(BFP4_B, BFP4_B), COPY, PACK_PLAIN),
     {1, {127, [ROW] = 0xE4}},
     {0},
     {2, {0x3F80, 0xBFC0}}},
    {"a packed block shares its largest exponent",
     STEPS(PLAIN, UNPACK_A(FLOAT16_B, FLOAT16_B), COPY, PACK(FLOAT16_B, BFP8_B, 0)),
     {2, {0x4080, 0xBF80, 0x3D80}},
     {0},
     {1, {129, [ROW] = 0x40, 0x90, 0x01}}},
    {"an unpacker can transpose a face",
     STEPS(PLAIN, UNPACK_A(FLOAT16_B, FLOAT16_B | TRANSPOSE), COPY, PACK_PLAIN),
     {2, {0x3F80, 0x4000, [ROW] = 0x4040}},
     {0},
     {2, {0x3F80, 0x4040, [ROW] = 0x4000}}},
    {"a subtraction takes SrcB from SrcA",
     STEPS(PLAIN, UNPACK_BOTH(FLOAT16_B), DO(ELWSUB, BOTH), PACK_PLAIN),
     {2, {0x4040, 0x3F80}},
     {2, {0x3F80, 0x4040}},
     {2, {0x4000, 0xC000}}},
    {"an addition can repeat SrcB's first column",
     STEPS(PLAIN, UNPACK_BOTH(FLOAT16_B), DO(ELWADD, BOTH | 1 << 19), STEP(PUT(CONFIG(EDGE_MASK), 3)), PACK_PLAIN),
     {2, {0x3F80, 0x4000}},
     {2, {0x3F80, 0x4100}},
     {2, {0x4000, 0x4040}}},
    /* 1 + 1/32 has a bit past the five that SrcA's first phase takes. */
    {"the first phase drops SrcA's low bits",
     STEPS(WIDE, UNPACK_BOTH(FLOAT16_B), DO(ELWMUL, BOTH), PACK_WIDE),
     {2, {0x3F84, 0x4000}},
     {2, {0x4000, 0x3F84}},
     {4, {0x40000000, 0x40040000}}},
    {"the second phase adds them",
     STEPS(WIDE, UNPACK_BOTH(FLOAT16_B), DO(ELWMUL, 0), PHASE(1), DO(ELWMUL, BOTH), PACK_WIDE),
     {2, {0x3F84, 0x4000}},
     {2, {0x4000, 0x3F84}},
     {4, {0x40040000, 0x40040000}}},
    {"a matrix product is SrcB by SrcA",
     STEPS(PLAIN, UNPACK_BOTH(FLOAT16_B), DO(MVMUL, BOTH), PACK_PLAIN),
     {2, {0x3F80, 0x4000, [ROW] = 0x4040, 0x4080}},
     {2, {0x3F80, 0x4000}},
     {2, {0x40E0, 0x4120}}},
    {"a maximum is of SrcA's columns, in the rows that SrcB keeps",
     STEPS(PLAIN, UNPACK_BOTH(FLOAT16_B), DO(GMPOOL, BOTH | 1 << 19), PACK_PLAIN),
     {2, {0xC000, 0x4080, [ROW] = 0xBF80, 0x4040}},
     {2, {0x3F80, 0x3F80}},
     {2, {0xBF80, 0x4080}}},
    {"integers are a sign and a magnitude, and the packer saturates them",
     STEPS(FORMATS(INT8, INT8, FP32_DEST | INTEGER_MATH), NO_MASK, UNPACK_BOTH(INT8), DO(ELWADD, BOTH),
           PACK(INT8, INT8, 1)),
     {1, {100, 0x85, 0xE4}},
     {1, {100, 2, 0xE4}},
     {1, {127, 0x83, 0xFF}}},
    /* 1 + 3/512 lies between two Float16_b. */
    {"a packer rounds as it reads a 32-bit Dest",
     STEPS(FORMATS(FLOAT16_B, FLOAT16_B, FP32_DEST), NO_MASK, UNPACK_BOTH(FLOAT16_B), DO(ELWADD, BOTH),
           PACK(FLOAT16_B, FLOAT16_B, 1)),
     {2, {0x3F80}},
     {2, {0x3BC0}},
     {2, {0x3F81}}},
    {"and truncates as it writes",
     STEPS(WIDE, UNPACK_BOTH(FLOAT16_B), DO(ELWADD, BOTH), PACK(FLOAT32, FLOAT16_B, 1)),
     {2, {0x3F80}},
     {2, {0x3BC0}},
     {2, {0x3F80}}},
    {"ReLU can clamp at both ends",
     STEPS(PLAIN, STEP(PUT(CONFIG(2), 0x4000 << 6 | 3 << 2)), UNPACK_A(FLOAT16_B, FLOAT16_B), COPY, PACK_PLAIN),
     {2, {0xBF80, 0x3F80, 0x4040}},
     {0},
     {2, {0, 0x3F80, 0x4000}}},
    {"a packer can add to what L1 holds",
     STEPS(PLAIN, UNPACK_A(FLOAT16_B, FLOAT16_B), COPY, PACK_PLAIN, STEP(PUT(CONFIG(PACKER + 3), 1 << 21)),
           DO(PACR, 1)),
     {2, {0x3FC0}},
     {0},
     {2, {0x4040}}},
    /* 1 + 3/256 is a tie. */
    {"it rounds that sum to even",
     STEPS(PLAIN, UNPACK_BOTH(FLOAT16_B), DO(MOVA2D, MOVE_8_ROWS), PACK_PLAIN, DO(ZEROACC, 3 << 19), DO(ELWMUL, BOTH),
           STEP(PUT(CONFIG(PACKER + 3), 1 << 21)), DO(PACR, 1)),
     {2, {0x3F80, 0x3F80}},
     {2, {0x3C40, 0x3B80}},
     {2, {0x3F82, 0x3F80}}},
    {"Wormhole reads SrcB in that source's own format",
     STEPS(STEP(PUT(CONFIG(1), TF32 << 17 | FLOAT16_B << 21 | FLOAT32 << 25 | FP32_DEST)), NO_MASK,
           UNPACK_A(FLOAT32, TF32), UNPACK(UNPACKER1, IN_B, FLOAT32, TF32), DO(ELWADD, BOTH), PACK_WIDE),
     {4, {0x3F802000}},
     {4, {0, 0x3F802000}},
     {4, {0x3F802000, 0x3F800000}}},
    {"the zero flag flushes a denormal of SrcB",
     STEPS(PLAIN, UNPACK_BOTH(FLOAT16_B), DO(ELWADD, BOTH), PACK_PLAIN),
     {2, {0x0080}},
     {2, {0x0040}},
     {2, {0x0080}}},
    {"unless it is disabled",
     STEPS(PLAIN, STEP(PUT(CONFIG(2), 1)), UNPACK_BOTH(FLOAT16_B), DO(ELWADD, BOTH), PACK_PLAIN),
     {2, {0x0080, 0x0040, 0x0080}},
     {2, {0x0040, 0x0080}},
     {2, {0x00E0, 0x0080, 0x0080}}},
    {"a maximum keeps an infinity in a 32-bit Dest",
     STEPS(WIDE, UNPACK_BOTH(FLOAT16_B), DO(GMPOOL, BOTH | 1 << 19), PACK_WIDE),
     {2, {0x7F80, 0xFF80}},
     {2, {0x3F80}},
     {4, {0x7F800000, 0xFF800000}}},
    {"rows that were cleared read as zero",
     STEPS(PLAIN, UNPACK_A(FLOAT16_B, FLOAT16_B), COPY, DO(ZEROACC, 3 << 19), PACK_PLAIN),
     {2, {0x3F80}},
     {0},
     {2}},
};

static void lay_out(const struct fields *fields, uint8_t *bytes)
{
    for (size_t i = 0; i < COUNT_OF(fields->at); i++) {
        memcpy(bytes + i * fields->bytes, &fields->at[i], fields->bytes);
    }
}

static struct script_run run;

static void run_despite_faults(const struct example *example, uint32_t a_bytes, enum twin twin)
{
    uint8_t a[SCRIPT_OUTPUT_BYTES] = {0}, b[SCRIPT_OUTPUT_BYTES] = {0};
    const struct l1_input inputs[] = {{IN_A, a_bytes, a}, {IN_B, sizeof b, b}};
    const struct compute_data data = {inputs, COUNT_OF(inputs)};
    lay_out(&example->a, a);
    lay_out(&example->b, b);
    run.data = &data;
    script_run(CHIP_WORMHOLE, example->steps, twin, &run);
    run.data = NULL;
}

static void run_with(const struct example *example, uint32_t a_bytes, enum twin twin)
{
    run_despite_faults(example, a_bytes, twin);
    script_expect_clean(&run);
}

START_TEST(a_zeroacc_of_a_face_past_the_end_of_dest_is_reported_and_clears_nothing)
{
    const struct example example = {
        .steps = STEPS(PLAIN, UNPACK_A(FLOAT16_B, FLOAT16_B), COPY, DO(ZEROACC, 1 << 19 | 64), PACK_PLAIN),
        .a = {2, {0x3F81}}};
    run_despite_faults(&example, SCRIPT_OUTPUT_BYTES, SOUND_TWIN);
    ck_assert_str_eq(run.outcome.faults[FAULT_UNDEFINED].rule, "T-UB-10");
    ck_assert(run.output[0] == 0x81 && run.output[1] == 0x3F && run.unknown_flags[0] == 0);
}
END_TEST

START_TEST(each_unit_gives_the_bits_that_the_documentation_does)
{
    const struct example *example = &examples[_i];
    uint8_t expected[SCRIPT_OUTPUT_BYTES] = {0};
    lay_out(&example->output, expected);
    run_with(example, SCRIPT_OUTPUT_BYTES, SOUND_TWIN);
    for (size_t i = 0; i < COUNT_OF(example->output.at) * example->output.bytes; i++) {
        ck_assert_msg(run.output[i] == expected[i] && run.unknown_flags[i] == 0,
                      "%s: byte %zu is %#x with marks %u, not %#x", example->claim, i, run.output[i],
                      run.unknown_flags[i], expected[i]);
    }
}
END_TEST

START_TEST(a_datum_that_was_never_written_stays_marked_and_its_neighbour_does_not)
{
    const struct example copy = {"", STEPS(PLAIN, UNPACK_A(FLOAT16_B, FLOAT16_B), COPY, PACK_PLAIN)};
    run_with(&copy, 6, SOUND_TWIN);
    ck_assert_uint_eq(run.unknown_flags[5], 0);
    ck_assert_uint_eq(run.unknown_flags[6], UNKNOWN_UNWRITTEN);
    ck_assert_uint_eq(run.unknown_flags[SCRIPT_OUTPUT_BYTES - 1], UNKNOWN_UNWRITTEN);
}
END_TEST

START_TEST(what_comes_from_an_unwritten_lreg_is_unknown_through_arithmetic_too)
{
    const struct example stored = {"", STEPS(PLAIN, UNPACK_BOTH(FLOAT16_B), DO(ELWADD, 0), DO_EITHER(SFPSTORE, 0, 8),
                                             DO(ELWMUL, BOTH), PACK_PLAIN)};
    run_with(&stored, SCRIPT_OUTPUT_BYTES, FAULTY_TWIN);
    ck_assert_uint_eq(run.unknown_flags[0], UNKNOWN_UNWRITTEN);
    run_with(&stored, SCRIPT_OUTPUT_BYTES, SOUND_TWIN);
    ck_assert_uint_eq(run.unknown_flags[0], 0);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, each_unit_gives_the_bits_that_the_documentation_does, 0, COUNT_OF(examples));
    tcase_add_test(tests, a_zeroacc_of_a_face_past_the_end_of_dest_is_reported_and_clears_nothing);
    tcase_add_test(tests, a_datum_that_was_never_written_stays_marked_and_its_neighbour_does_not);
    tcase_add_test(tests, what_comes_from_an_unwritten_lreg_is_unknown_through_arithmetic_too);
}
