/* Faults that only the tile shows, planted in a copy of the pinned release. The untouched release is each one's near
 * twin. */
#include "base/memory.h"
#include "tests/support/command.h"
#include "tests/support/edited_tree.h"

#define WH(file) WORMHOLE_LLK "llk_lib/llk_" file ".h"
#define BH(file) BLACKHOLE_LLK "llk_lib/llk_" file ".h"
#define QSR(file) QUASAR_LLK "llk_lib/llk_" file ".h"
#define CASE(chip, ops) "llkfuzz: 1\narch: " chip "\nops: [" ops "]\n"
#define WH_COPY CASE("wormhole", "{op: datacopy}")
#define BH_COPY CASE("blackhole", "{op: datacopy}")
#define QSR_COPY CASE("quasar", "{op: datacopy}")
#define MATMUL CASE("wormhole", "{op: matmul, math_fidelity: HiFi4}")
#define BINARY CASE("wormhole", "{op: eltwise_binary, broadcast_type: COL}")

static const struct {
    struct tree_edit edit;
    const char *yaml, *told;
} faults[] = {
    /* Unpack: the first face four times; faces out of order; the wrong face to broadcast. */
    {{WH("unpack_A"), NULL, "SrcA, 0b1 /*Z inc*/", "SrcA, 0b0"}, WH_COPY, "row 0, column 16"},
    {{BH("unpack_A"), "void _llk_unpack_A_(", "TTI_SETADCZW(0b011, 0, 0, 0, 0,", "TTI_SETADCZW(0b011, 0, 0, 0, 1,"},
     BH_COPY,
     "that number is due at row 0, column 16"},
    {{WH("unpack_AB"), NULL, "UNP_B, 0, 0, 0, 2 /*", "UNP_B, 0, 0, 0, 1 /*"}, BINARY, "row 16, column 0"},
    /* Math: an address modifier for each register; a loop count; a fidelity phase that never moves on. */
    {{WH("math_eltwise_unary_datacopy"), NULL, ".srca = {.incr = 8}", ".srca = {.incr = 0}"},
     WH_COPY,
     "row 8, column 0"},
    {{WH("math_matmul"), "D[8,16] = B[8,16]", ".srcb = {.incr = 8", ".srcb = {.incr = 0"}, MATMUL, "are wrong"},
    {{BH("math_eltwise_unary_datacopy"), "void eltwise_unary_configure_mop(", "(total_rows >> 3)", "(total_rows >> 4)"},
     BH_COPY,
     "are wrong"},
    {{WH("math_matmul"), NULL, "is_high_fidelity(math_fidelity) ? 1 : 0", "0"}, MATMUL, "are wrong"},
    /* Pack: two faces swapped; a stride; a loop count; too many datums. */
    {{WH("pack_common"), "Face 3: rows 48-63", "TTI_SETDMAREG(0, 0x10,", "TTI_SETDMAREG(0, 0x20,"},
     WH_COPY,
     "that number is due at row 16, column 0"},
    {{BH("pack"), NULL, ".y_src = {.incr = 4},\n", ".y_src = {.incr = 8},\n"}, BH_COPY, "row 4, column 0"},
    {{BH("pack"), NULL, "num_faces * num_tiles;", "num_faces * num_tiles + 1;"}, BH_COPY, "outside the output"},
    /* Quasar: an address modifier. */
    {{QSR("math_eltwise_unary_datacopy"), NULL, ".srca = {.incr = num_rows_srca}", ".srca = {.incr = 0}"},
     QSR_COPY,
     "row 0, column 16"},
};

START_TEST(a_planted_fault_gives_a_wrong_result_and_the_release_does_not)
{
    const char *file = scratch_file("case.yaml", faults[_i].yaml);
    struct command planted = LLKFUZZ("run", file, "--check", "results", "--tree", edited_tree(&faults[_i].edit, 1));
    ck_assert_status(planted, 1);
    const json_t *finding = command_new_finding(&planted, "WRONG-RESULT");
    ck_assert_msg(finding, "%.3500s", planted.output);
    ck_assert_holds(planted.output, faults[_i].told);
    ck_assert_holds(planted.output, "The output, 32 by 32");
    ck_assert_str_eq(json_field(finding, "file"), faults[_i].edit.file);
    struct command mended = LLKFUZZ("run", command_reproducer(&planted, finding), "--check", "results");
    ck_assert_status(mended, 0);
}
END_TEST

START_TEST(a_wrong_tile_of_the_release_names_the_line_that_packs_it)
{
    struct command command =
        LLKFUZZ("run", project_path("corpora/reproducers/results/relu-of-uint32.yaml"), "--no-waivers");
    ck_assert_holds(json_field(command_new_finding(&command, "WRONG-RESULT"), "file"), "llk_lib/llk_pack");
    ck_assert_holds(command.output, "This line writes the first wrong datum");
    command =
        LLKFUZZ("run", project_path("corpora/reproducers/results/integer-row-maximum-strays.yaml"), "--no-waivers");
    ck_assert_holds(json_field(command_new_finding(&command, "WRONG-RESULT"), "file"), "llk_lib/llk_math_reduce.h");
}
END_TEST

START_TEST(no_other_check_sees_those_faults)
{
    struct tree_edit edits[COUNT_OF(faults)];
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        edits[i] = faults[i].edit;
    }
    struct command command = LLKFUZZ(
        "run", scratch_file("a.yaml", WH_COPY), scratch_file("b.yaml", BH_COPY), scratch_file("c.yaml", MATMUL),
        scratch_file("d.yaml", BINARY), scratch_file("e.yaml", QSR_COPY), "--tree", edited_tree(edits, COUNT_OF(edits)),
        "--check", "asserts", "--check", "leaked-state", "--check", "reconfig-stall", "--check", "cfg-word-overlap");
    ck_assert_status(command, 0);
}
END_TEST

START_TEST(a_tile_that_only_an_earlier_op_spoils_is_wrong_after_it)
{
    const char *file =
        scratch_file("case.yaml", CASE("wormhole", "{op: reduce}, {op: datacopy, follows: new_section}"));
    const char *tree = EDITED_TREE({WH("pack_common"), "void _llk_pack_reduce_mask_clear_(", "{", "{ return;"});
    struct command planted = LLKFUZZ("run", file, "--check", "results", "--check", "leaked-state", "--tree", tree);
    ck_assert_status(planted, 1);
    ck_assert_str_eq(json_field(command_new_finding(&planted, "WRONG-RESULT"), "rule"), "R-AFTER");
    struct command mended = LLKFUZZ("run", file, "--check", "results", "--check", "leaked-state");
    ck_assert_status(mended, 0);
}
END_TEST

START_TEST(a_kept_sequence_whose_only_fault_is_its_tile_still_fails)
{
    struct command command =
        LLKFUZZ("run", project_path("corpora/reproducers/sequences/quasar-dest-not-cleared.yaml"),
                scratch_file("twin.yaml", CASE("quasar", "{op: api.datacopy}, {op: reduce, follows: new_kernel}")),
                "--check", "results", "--check", "leaked-state", "--no-waivers");
    ck_assert_status(command, 1);
    ck_assert_holds(command.output, "FAIL, 1 new finding");
    ck_assert_holds(command.output, "results          FAIL");
}
END_TEST

START_TEST(a_format_with_no_reference_is_no_pass)
{
    const char *file = scratch_file(
        "case.yaml", CASE("quasar", "{op: tilize_strided, unpack_src_format: MxInt8, unpack_dst_format: Float16_b}"));
    struct command command = LLKFUZZ("run", file, "--check", "results");
    ck_assert_status(command, 3);
    ck_assert_holds(command.output, "there is no reference for strided reads");
}
END_TEST

static size_t count_findings(const struct command *command, const char *verdict, const char *rule, const char *words)
{
    json_t *finding;
    size_t index, count = 0;
    json_array_foreach(json_object_get(command->report, "findings"), index, finding)
    {
        count += strcmp(json_field(finding, "verdict"), verdict) == 0 &&
                 strcmp(json_field(finding, "rule"), rule) == 0 && strstr(json_field(finding, "message"), words);
    }
    return count;
}

START_TEST(assert_findings_say_what_becomes_of_the_tile)
{
    struct command command =
        LLKFUZZ("conform", "--check", "asserts", "--arch", "wh", "--only", "datacopy", "--only", "api.reconfigure");
    ck_assert_status(command, 0);
    ck_assert_uint_eq(count_findings(&command, "MISSING-ASSERT", "V-CFG-11", "What follows: a wrong tile"), 1);
    /* Int32 packed as UInt32 keeps its bits; a face of other rows than the unpacker was told does not. */
    ck_assert_uint_eq(count_findings(&command, "WORKS-ANYWAY", "V-FMT-8", "gives the right tile"), 1);
    ck_assert_uint_eq(count_findings(&command, "WORKS-ANYWAY", "V-CFG-10", ""), 0);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, a_planted_fault_gives_a_wrong_result_and_the_release_does_not, 0, COUNT_OF(faults));
    tcase_add_test(tests, a_wrong_tile_of_the_release_names_the_line_that_packs_it);
    tcase_add_test(tests, no_other_check_sees_those_faults);
    tcase_add_test(tests, a_tile_that_only_an_earlier_op_spoils_is_wrong_after_it);
    tcase_add_test(tests, a_kept_sequence_whose_only_fault_is_its_tile_still_fails);
    tcase_add_test(tests, a_format_with_no_reference_is_no_pass);
    tcase_add_test(tests, assert_findings_say_what_becomes_of_the_tile);
}
