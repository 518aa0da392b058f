#include <elf.h>

#include "base/files.h"
#include "harness/debug/binary.h"
#include "tests/support/suite.h"

struct program {
    Elf32_Ehdr header;
    Elf32_Phdr code, variables;
    uint32_t instructions[2], initial_value;
};

static const struct program smallest = {
    .header = {{ELFMAG0, ELFMAG1, ELFMAG2, ELFMAG3, ELFCLASS32, ELFDATA2LSB, EV_CURRENT},
               .e_type = ET_EXEC,
               .e_machine = EM_RISCV,
               .e_version = EV_CURRENT,
               .e_entry = GUEST_CODE_BASE + 4,
               .e_phoff = offsetof(struct program, code),
               .e_phentsize = sizeof(Elf32_Phdr),
               .e_phnum = 2},
    .code = {PT_LOAD, offsetof(struct program, instructions), GUEST_CODE_BASE, .p_filesz = 8, .p_memsz = 8, PF_X},
    .variables = {PT_LOAD, offsetof(struct program, initial_value), GUEST_RAM_BASE, .p_filesz = 4, .p_memsz = 20, PF_W},
    .instructions = {0x00100073, 0x00000073},
    .initial_value = 42,
};

static struct binary *open_program(const struct program *program, size_t size_bytes, struct error *error)
{
    const char *path = scratch_path("program.elf");
    ck_assert(file_write(path, program, size_bytes, error));
    return binary_open(path, "/tree", error);
}

START_TEST(a_program_without_debug_information_loads_and_has_no_frames)
{
    struct error error;
    struct binary *binary = open_program(&smallest, sizeof smallest, &error);
    ck_assert_ptr_nonnull(binary);
    const struct image *image = binary_image(binary);
    ck_assert_uint_eq(image->entry, GUEST_CODE_BASE + 4);
    ck_assert_uint_eq(image->code_bytes, 8);
    ck_assert_mem_eq(image->rom, smallest.instructions, 8);
    ck_assert_uint_eq(image->data_bytes, 4);
    ck_assert_uint_eq(image->data[0], 42);
    ck_assert_uint_eq(image->zeroed_bytes, 16);
    struct place place;
    uint32_t address, size_bytes;
    ck_assert_uint_eq(binary_frames(binary, GUEST_CODE_BASE, &place, 1), 0);
    ck_assert(!binary_symbol(binary, "main", &address, &size_bytes));
    binary_free(binary);
}
END_TEST

START_TEST(a_file_cut_off_anywhere_is_refused)
{
    for (size_t size = 0; size < sizeof smallest; size++) {
        struct error error;
        ck_assert_ptr_null(open_program(&smallest, size, &error));
        ck_assert(text_ends_with(error.place, "program.elf"));
    }
}
END_TEST

START_TEST(a_program_for_another_machine_or_memory_map_is_refused)
{
    struct error error;
    struct program program = smallest;
    program.header.e_machine = EM_ARM;
    ck_assert_ptr_null(open_program(&program, sizeof program, &error));
    program = smallest;
    program.variables.p_memsz = GUEST_RAM_BYTES;
    ck_assert_ptr_null(open_program(&program, sizeof program, &error));
    program = smallest;
    program.code.p_vaddr = GUEST_CODE_BASE - 4;
    ck_assert_ptr_null(open_program(&program, sizeof program, &error));
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, a_program_without_debug_information_loads_and_has_no_frames);
    tcase_add_test(tests, a_file_cut_off_anywhere_is_refused);
    tcase_add_test(tests, a_program_for_another_machine_or_memory_map_is_refused);
}
