/* Each rule of the sequence checks, on a fault and on its near twin. They are all planted in one copy of the pinned
 * release, and a case picks one by an argument, so that they share their images. */
#include "base/files.h"
#include "base/memory.h"
#include "tests/support/command.h"
#include "tests/support/edited_tree.h"

#define CHECKS "--check", "leaked-state", "--check", "reconfig-stall", "--check", "cfg-word-overlap"

#define WAIT(units) "TTI_STALLWAIT(p_stall::STALL_CFG, " units ");"
#define DRAIN WAIT("p_stall::PACK")
#define SET(field, value) "cfg_reg_rmw_tensix<" field "_RMW>(" #value ");"
#define TOGGLE(field) SET(field, 1) SET(field, 0)
#define ACCUMULATE "THCON_SEC0_REG1_Pack_L1_Acc"
#define MASK "PCK_EDGE_OFFSET_SEC0_mask"
#define WORD(field) "get_cfg_pointer()[" field "_ADDR32]"
#define FLIP(field)                                                                                                    \
    "{ const uint32_t old = " WORD(field) "; " WORD(field) " = old ^ " field "_MASK; " WORD(field) " = old; }"
#define CLEAR_DEST "TTI_ZEROACC(p_zeroacc::CLR_ALL, ADDR_MOD_1, 0);"
#define LOAD_MASK                                                                                                      \
    DRAIN "TTI_SETDMAREG(0, 0xFF, 0, LO_16(p_gpr_pack::TMP0)); TTI_SETDMAREG(0, 0, 0, HI_16(p_gpr_pack::TMP0));"       \
          "TTI_WRCFG(p_gpr_pack::TMP0, p_cfg::WRCFG_32b, " MASK "_ADDR32);"
#define PACK_AGAIN "mop_run(1, 1);" DRAIN SET(MASK, 0xFFFF)
#define TILE_PLANES "PACK_COUNTERS_SEC0_pack_xys_per_tile"
#define VECTOR_STORE "TTI_SFPSTORE(0, 0, ADDR_MOD_3, 0);"

static const struct fault {
    bool on_math; /* else it follows the pack of a tile */
    const char *bug, *twin, *verdict, *rule;
} faults[] = {
    {false, TOGGLE(ACCUMULATE), DRAIN TOGGLE(ACCUMULATE), "LIVE-BUG", "NO_UNIT_DRAIN"},
    {false, WAIT("p_stall::THCON") TOGGLE(ACCUMULATE), WAIT("p_stall::THCON") TOGGLE("THCON_SEC0_REG1_L1_Dest_addr"),
     "LIVE-BUG", "THCON_ONLY"},
    {false, DRAIN "mop_run(1, 1);" TOGGLE(ACCUMULATE), "mop_run(1, 1);" DRAIN TOGGLE(ACCUMULATE), "LIVE-BUG",
     "DRAIN_REARMED"},
    {false, DRAIN FLIP(ACCUMULATE),
     "tensix_sync();" FLIP(ACCUMULATE) "TTI_STALLWAIT(p_stall::STALL_PACK, p_stall::TRISC_CFG);", "LIVE-BUG",
     "STORE_OVERTAKES"},
    {false, DRAIN SET(MASK, 0xFF), DRAIN SET(MASK, 0xFF) SET(MASK, 0xFFFF), "LEAK", "OUTLIVES_OP"},
    {false, "t6_semaphore_post(semaphore::FPU_SFPU);",
     "t6_semaphore_post(semaphore::FPU_SFPU); t6_semaphore_get(semaphore::FPU_SFPU);", "DEADLOCK", NULL},
    {false, "t6_semaphore_wait_on_zero<p_stall::STALL_TDMA>(semaphore::FPU_SFPU);",
     "t6_semaphore_wait_on_zero<p_stall::STALL_TDMA>(semaphore::MATH_PACK);", "DEADLOCK", "ANY_ORDER"},
    {false, DRAIN "TTI_WRCFG(p_gpr::ZERO, p_cfg::WRCFG_32b, ALU_ACC_CTRL_Fp32_enabled_ADDR32);",
     DRAIN SET("ALU_FORMAT_SPEC_REG2_Dstacc", 5), "RACE", "WIDE_WRITE"},
    {false, DRAIN "cfg_reg_rmw_tensix<" TILE_PLANES "_ADDR32, 0, 0xFFFFFFFF>(0);", DRAIN SET(TILE_PLANES, 0), "RACE",
     "WIDE_WRITE"},
    {false, CLEAR_DEST, "TTI_STALLWAIT(p_stall::STALL_MATH, p_stall::PACK);" CLEAR_DEST, "LIVE-BUG",
     "DEST_NOT_DRAINED"},
    {false, LOAD_MASK PACK_AGAIN, LOAD_MASK "TTI_NOP;" PACK_AGAIN, "LIVE-BUG", "READ_TOO_SOON"},
    {true, "TTI_ZEROACC(p_zeroacc::CLR_SPECIFIC, ADDR_MOD_3, 0);" VECTOR_STORE,
     "TTI_ZEROACC(p_zeroacc::CLR_SPECIFIC, ADDR_MOD_3, 0); TTI_NOP; TTI_NOP; TTI_NOP;" VECTOR_STORE, "LIVE-BUG",
     "DEST_NOT_DRAINED"},
    {true, VECTOR_STORE WAIT("p_stall::MATH") TOGGLE("ALU_ACC_CTRL_SFPU_Fp32_enabled"),
     VECTOR_STORE WAIT("p_stall::MATH | p_stall::WAIT_SFPU") TOGGLE("ALU_ACC_CTRL_SFPU_Fp32_enabled"), "LIVE-BUG",
     "PARTIAL_MATH_DRAIN"},
    {true, "TTI_MOVD2B(0, 0, ADDR_MOD_3, 0, 0);", "TTI_NOP;", "LIVE-BUG", "BANK_NOT_OWNED"},
    {true, SET("STACC_RELU_ApplyRelu", 1) SET("STACC_RELU_ApplyRelu", 0), SET("ALU_ACC_CTRL_Zero_Flag_disabled_dst", 0),
     "LATENT", "SHARED_BITS"},
    {true, "tensix_sync();" FLIP("DISABLE_RISC_BP_Disable_main"), TOGGLE("DISABLE_RISC_BP_Disable_main"), "RACE",
     "LOST_UPDATE"},
};

enum { FIRST_OUTPUT = 0x80000, OUTPUTS_APART = 0x1000, FIRST_ON_MATH = 11 };

/* The first value of the argument picks nothing. */
static unsigned choice_of(size_t fault, bool twin)
{
    return 1 + 2 * (unsigned)(faults[fault].on_math ? fault - FIRST_ON_MATH : fault) + twin;
}

static const char *planted_tree(void)
{
    struct text code[2] = {0};
    text_add(&code[false], "mop_run(1, 1);");
    for (size_t i = 0; i < 2 * COUNT_OF(faults); i++) {
        const struct fault *fault = &faults[i / 2];
        const unsigned choice = choice_of(i / 2, i % 2);
        text_add(&code[fault->on_math], "\nif (%s == %u) { %s }", fault->on_math ? "dst_index" : "address",
                 fault->on_math ? choice : (FIRST_OUTPUT + choice * OUTPUTS_APART) / 16 - 1,
                 i % 2 ? fault->twin : fault->bug);
    }
    text_add(&code[true], "\nif constexpr (is_fp32_dest_acc_en && src_b_bcast_type");
    return EDITED_TREE({WORMHOLE_LLK "llk_lib/llk_pack.h", "inline void _llk_pack_(", "mop_run(1, 1);", code[0].bytes},
                       {WORMHOLE_LLK "llk_lib/llk_math_eltwise_unary_datacopy.h", "ckernel_template::run();",
                        "if constexpr (is_fp32_dest_acc_en && src_b_bcast_type", code[1].bytes});
}

static struct command run_case(const char *tree, size_t fault, bool twin)
{
    struct text text = {0};
    const unsigned choice = choice_of(fault, twin);
    text_add(&text, "llkfuzz: 1\narch: wormhole\nops:\n  - {op: datacopy, dst_sync: SyncFull, %s: %u}\n",
             faults[fault].on_math ? "dst_index" : "output_address",
             faults[fault].on_math ? choice : FIRST_OUTPUT + choice * OUTPUTS_APART);
    text_add(&text, "  - {op: datacopy, dst_sync: SyncFull, follows: new_section}\n");
    return LLKFUZZ("run", scratch_file("case.yaml", text.bytes), CHECKS, "--tree", tree);
}

static const json_t *find(const struct command *command, const char *verdict, const char *rule)
{
    const json_t *finding;
    size_t index;
    json_array_foreach(json_object_get(command->report, "findings"), index, finding)
    {
        if (!json_is_true(json_object_get(finding, "waived")) && strcmp(json_field(finding, "verdict"), verdict) == 0 &&
            (!rule || strcmp(json_field(finding, "rule"), rule) == 0)) {
            return finding;
        }
    }
    return NULL;
}

START_TEST(each_rule_fires_on_its_fault_and_not_on_the_twin)
{
    const char *tree = planted_tree();
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        const struct command bug = run_case(tree, i, false), twin = run_case(tree, i, true);
        const json_t *finding = find(&bug, faults[i].verdict, faults[i].rule);
        ck_assert_msg(finding, "fault %zu:\n%.3000s", i, bug.output);
        ck_assert_holds(LLKFUZZ("run", command_reproducer(&bug, finding), CHECKS, "--tree", tree).output,
                        json_field(finding, "id"));
        ck_assert_msg(twin.status == 0 && !command_new_finding(&twin, NULL), "twin %zu:\n%.3000s", i, twin.output);
    }
}
END_TEST

/* Each twin is the pinned release. */
static const struct {
    struct tree_edit edit;
    const char *ops, *verdict, *rule, *words;
} omissions[] = {
    {{QUASAR_LLK "llk_lib/llk_unpack_common.h", "_llk_unpack_dest_dvalid_section_done_", "p_stall::UNPACK0",
      "p_stall::NOTHING"},
     "{op: datacopy, unpacker: UNP_DEST}",
     "LIVE-BUG",
     "DEST_NOT_DRAINED",
     "_llk_unpack_dest_dvalid_section_done_ lets the packer"},
    {{QUASAR_LLK "llk_lib/llk_unpack_unary_operand.h", "THCON_UNPACKER0_REG0_TRANSPOSE_RMW, TRANSPOSE_EN",
      "THCON_UNPACKER1_REG0_TRANSPOSE_RMW", "THCON_UNPACKER1_REG0_TRANSPOSE_ADDR32, 0, 0xFFFFFFFF"},
     "{op: eltwise_binary}, {op: datacopy}",
     "RACE",
     "WIDE_WRITE",
     "ends without setting it again"},
    {{WORMHOLE_LLK "common/inc/cunpack_common.h", "void set_dst_write_addr(", "THCON_SEC0_REG2_Unpack_if_sel_cntx0_RMW",
      "THCON_SEC0_REG2_Unpack_if_sel_cntx0_ADDR32, THCON_SEC0_REG2_Unpack_if_sel_cntx0_SHAMT, 0xFFFFFFFF"},
     "{op: datacopy, unpack_dst_format: Float32, is_fp32_dest_acc_en: true, unpack_to_dest: true}",
     "RACE",
     "WIDE_WRITE",
     "a mode that the model lacks"},
};

START_TEST(a_bank_passed_on_early_and_a_field_wiped_for_good_are_found)
{
    struct text text = {0};
    text_add(&text, "llkfuzz: 1\narch: %s\nops: [%s]\n",
             strstr(omissions[_i].edit.file, "quasar") ? "quasar" : "wormhole", omissions[_i].ops);
    const char *path = scratch_file("case.yaml", text.bytes);
    const struct command bug = LLKFUZZ("run", path, CHECKS, "--tree", edited_tree(&omissions[_i].edit, 1));
    const json_t *finding = find(&bug, omissions[_i].verdict, omissions[_i].rule);
    ck_assert_msg(finding, "%.3000s", bug.output);
    ck_assert_holds(json_field(finding, "message"), omissions[_i].words);
    const struct command twin = LLKFUZZ("run", path, CHECKS);
    ck_assert_status(twin, 0);
}
END_TEST

static const char *tree_that_keeps_accumulating(void)
{
    return EDITED_TREE({WORMHOLE_LLK "llk_lib/llk_pack_common.h", "void _llk_pack_reconfig_l1_acc_(",
                        "reconfigure_packer_l1_acc(enable);", "if (enable) reconfigure_packer_l1_acc(enable);"});
}

#define PACKS "--arch", "wh", "--only", "pack", "--only", "datacopy"

START_TEST(generated_sequences_and_a_fuzz_job_find_a_leak_in_two_ops)
{
    const char *tree = tree_that_keeps_accumulating();
    const struct command found =
        _i == 0 ? LLKFUZZ("conform", CHECKS, PACKS, "--tree", tree)
                : LLKFUZZ("fuzz", "sequences", PACKS, "--tree", tree, "--jobs", "1", "--no-seeds", "--time", "600",
                          "--stop-at-finding", "--corpus", scratch_path("corpus"));
    const json_t *leak = command_new_finding(&found, "LEAK");
    struct text text = {0};
    ck_assert_status(found, 1);
    ck_assert_holds(json_field(leak, "message"), "Pack_L1_Acc");
    ck_assert(file_read(command_reproducer(&found, leak), SIZE_MAX, &text, &(struct error){0}));
    const char *second = strstr(strstr(text.bytes, "- op:") + 1, "- op:");
    ck_assert(second && !strstr(second + 1, "- op:"));
    ck_assert_status(LLKFUZZ("run", command_reproducer(&found, leak), CHECKS), 0);
}
END_TEST

static const char *const audits[][3] = {
    {"reconfig-stall", "SAFE", "a wait on PACK"},
    {"cfg-word-overlap", "SAFE-FRAGILE", "RMWCIB"},
};

START_TEST(an_audit_gives_rows_for_safe_sites)
{
    const struct command audit = LLKFUZZ("audit", audits[_i][0], project_path("corpora/regressions"));
    struct text path = {0};
    text_add(&path, "%s/audit.wormhole.json", audit.folder);
    const json_t *rows = json_object_get(json_object_get(json_load_file(path.bytes, 0, NULL), "checks"), audits[_i][0]);
    ck_assert_status(audit, 0);
    ck_assert_holds(audit.output, audits[_i][1]);
    ck_assert_holds(audit.output, audits[_i][2]);
    ck_assert_int_gt(json_integer_value(json_object_get(rows, "count")), 0);
}
END_TEST

START_TEST(a_sync_that_does_no_more_than_a_wait_or_nothing_is_noted)
{
    static const char *const guards[][2] = {{DRAIN "tensix_sync();", "REDUNDANT"}, {"tensix_sync();", "OVER-SYNC"}};
    const char *tree = EDITED_TREE({WORMHOLE_LLK "common/inc/cpack_common.h", "void reconfigure_packer_l1_acc(",
                                    "TTI_STALLWAIT(p_stall::STALL_CFG, p_stall::PACK);", guards[_i][0]});
    const char *toggles =
        scratch_file("toggles.yaml", "llkfuzz: 1\narch: wormhole\nops: [{op: datacopy}, {op: pack, l1_acc: 1}]\n");
    const struct command audit = LLKFUZZ("audit", "reconfig-stall", toggles, "--tree", tree);
    const json_t *note;
    size_t index, count = 0;
    json_array_foreach(json_object_get(audit.report, "findings"), index, note)
    {
        if (strcmp(json_field(note, "function"), "reconfigure_packer_l1_acc") == 0) {
            ck_assert_str_eq(json_field(note, "verdict"), guards[_i][1]);
            count++;
        }
    }
    ck_assert_uint_eq(count, 1);
}
END_TEST

START_TEST(a_sequence_is_written_as_the_calls_that_join_its_ops)
{
    const char *kernel = scratch_path("kernel.cpp");
    struct text text = {0};
    ck_assert_status(LLKFUZZ("minimize", project_path("corpora/reproducers/sequences/srcb-reconfig-clears-int8.yaml"),
                             "--no-waivers", "-o", scratch_path("smallest.yaml"), "--kernel", kernel),
                     0);
    ck_assert(file_read(kernel, SIZE_MAX, &text, &(struct error){0}));
    ck_assert_holds(text.bytes, "    _llk_math_reconfig_data_format_srcb_<");
    ck_assert_ptr_null(strstr(strstr(text.bytes, "    _llk_math_hw_configure_<") + 8, "_llk_math_hw_configure_<"));
}
END_TEST

START_TEST(every_kept_sequence_still_shows_a_waived_finding)
{
    const struct command run =
        LLKFUZZ("run", project_path("corpora/reproducers/sequences"), CHECKS, "--fail-on", "warning");
    ck_assert_status(run, 0);
    ck_assert_msg(strstr(run.output, ", 0 fixed, 0 not checked"), "%.3500s", run.output);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, each_rule_fires_on_its_fault_and_not_on_the_twin);
    tcase_add_loop_test(tests, a_bank_passed_on_early_and_a_field_wiped_for_good_are_found, 0, COUNT_OF(omissions));
    tcase_add_loop_test(tests, generated_sequences_and_a_fuzz_job_find_a_leak_in_two_ops, 0, 2);
    tcase_add_loop_test(tests, an_audit_gives_rows_for_safe_sites, 0, COUNT_OF(audits));
    tcase_add_loop_test(tests, a_sync_that_does_no_more_than_a_wait_or_nothing_is_noted, 0, 2);
    tcase_add_test(tests, a_sequence_is_written_as_the_calls_that_join_its_ops);
    tcase_add_test(tests, every_kept_sequence_still_shows_a_waived_finding);
}
