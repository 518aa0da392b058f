/* The instructions that Tenstorrent's compiler emits beyond the base set. Unicorn does not have them, so it runs their
 * definitions. The firmware in ttnn's wheel is that compiler's own output. */
#include <fcntl.h>
#include <gelf.h>
#include <glob.h>
#include <unistd.h>

#include "arch/riscv/code.h"
#include "generators/choice.h"
#include "harness/debug/binary.h"
#include "harness/toolchain/compiler.h"
#include "tests/support/command.h"
#include "tests/support/mock.h"
#include "tests/support/riscv.h"

enum { PAIRS = 25, DRAWS = 200 };

static struct arena arena;

static const struct image *build_pairs(void)
{
    struct error error;
    const struct tree *tree = tree_open(&(struct tree_request){mock_tree(mock_folder(), "tree")}, &error);
    struct compiler *compiler = compiler_new(tree, &(struct toolchain_request){"clang"}, &error);
    const struct compile_job job = {.source = "llkfuzz/tests/e2e/bit_instructions.cpp"};
    struct compile_result result;
    ck_assert_msg(compiler && compiler_run(compiler, &job, &arena, &result, &error), "%s", error.cause);
    ck_assert_msg(result.output, "%s", result.messages);
    return binary_image(binary_open(result.output, tree_root(tree), &error));
}

static void stop(uc_engine *unicorn, uint32_t interrupt, void *context)
{
    (void)interrupt, (void)context;
    uc_emu_stop(unicorn);
}

static uint32_t run_on_unicorn(const struct image *image, const struct hart *hart)
{
    uc_engine *unicorn = rv_unicorn(image, hart);
    uc_hook hook;
    uint32_t result = 0;
    ck_assert_int_eq(uc_hook_add(unicorn, &hook, UC_HOOK_INTR, (void *)stop, NULL, 1, 0), UC_ERR_OK);
    ck_assert_int_eq(uc_emu_start(unicorn, image->entry, 0, 0, 0), UC_ERR_OK);
    uc_reg_read(unicorn, UC_RISCV_REG_A0, &result);
    uc_close(unicorn);
    return result;
}

/* Zero and full bytes, and the ends of both ranges, are likely. */
static uint32_t draw_word(struct choices *from)
{
    uint32_t word = 0;
    for (int i = 0; i < 4; i++) {
        const uint32_t bytes[] = {0, 0, 0xFF, 0x80, 0x7F, choice_draw(from, 256), choice_draw(from, 256)};
        word = word << 8 | bytes[choice_draw(from, COUNT_OF(bytes))];
    }
    return word;
}

START_TEST(each_instruction_gives_what_unicorn_makes_of_its_definition)
{
    const struct image *image = build_pairs();
    struct hart_code *code = hart_code_new(image);
    struct hart *hart = memory_new(1, sizeof *hart);
    struct choices from = choices_from_seed(1);
    for (uint32_t i = 0; i < PAIRS * DRAWS; i++) {
        const uint32_t pair = i % PAIRS, args[] = {i < PAIRS ? 0 : draw_word(&from), draw_word(&from)};
        uint32_t steps = 1000;
        hart_reset(hart, image, 2 * pair + 1, args, COUNT_OF(args));
        const uint32_t expected = run_on_unicorn(image, hart);
        hart_reset(hart, image, 2 * pair, args, COUNT_OF(args));
        ck_assert_int_eq(hart_run(hart, code, &(struct bus){0}, &steps), HART_ECALL);
        ck_assert_msg(hart->x[HART_A0] == expected, "pair %u on %08x, %08x gives %08x, not %08x", pair, args[0],
                      args[1], hart->x[HART_A0], expected);
    }
}
END_TEST

/* Returns how many of the instructions are bit manipulation. */
static size_t decode_section(const Elf_Data *data, const char *path)
{
    const struct image image = rv_image(data->d_buf, data->d_size / sizeof(uint32_t));
    struct hart_code *code = hart_code_new(&image);
    size_t count = 0;
    for (uint32_t i = 0; i < image.code_bytes / sizeof(uint32_t); i++) {
        code_decode(code, i);
        const unsigned opcode = code->instructions[i].opcode;
        if (opcode == OP_ILLEGAL) {
            ck_abort_msg("%s: %08x is illegal", path, ((const uint32_t *)data->d_buf)[i]);
        }
        count += opcode >= OP_SH1ADD && opcode <= OP_PACKH;
    }
    hart_code_free(code);
    return count;
}

START_TEST(the_wheels_firmware_has_no_illegal_instruction)
{
    glob_t found;
    size_t count = 0;
    ck_assert_int_eq(glob(LLKFUZZ_BUILD_DIR
                          "/python/lib/*/site-packages/ttnn/tt_metal/pre-compiled/*/{b,nc,t}risc*/*.elf",
                          GLOB_BRACE, NULL, &found),
                     0);
    elf_version(EV_CURRENT);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const int file = open(found.gl_pathv[i], O_RDONLY);
        Elf *elf = elf_begin(file, ELF_C_READ, NULL);
        GElf_Shdr header;
        for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section)) && gelf_getshdr(section, &header);) {
            count +=
                header.sh_flags & SHF_EXECINSTR ? decode_section(elf_getdata(section, NULL), found.gl_pathv[i]) : 0;
        }
        elf_end(elf);
        close(file);
    }
    ck_assert_uint_gt(count, 100);
    globfree(&found);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, each_instruction_gives_what_unicorn_makes_of_its_definition);
    tcase_add_test(tests, the_wheels_firmware_has_no_illegal_instruction);
}
