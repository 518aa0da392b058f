#include "tests/support/riscv.h"

#include <assert.h>

static uint32_t bits(int32_t value, unsigned low, unsigned count)
{
    return (uint32_t)value >> low & ((1U << count) - 1);
}

uint32_t rv_r(uint32_t opcode, uint32_t funct3, uint32_t funct7, uint32_t rd, uint32_t rs1, uint32_t rs2)
{
    return funct7 << 25 | rs2 << 20 | rs1 << 15 | funct3 << 12 | rd << 7 | opcode;
}

uint32_t rv_i(uint32_t opcode, uint32_t funct3, uint32_t rd, uint32_t rs1, int32_t immediate)
{
    return rv_r(opcode, funct3, bits(immediate, 5, 7), rd, rs1, bits(immediate, 0, 5));
}

uint32_t rv_u(uint32_t opcode, uint32_t rd, uint32_t upper_bits)
{
    return (upper_bits & 0xFFFFF000) | rd << 7 | opcode;
}

uint32_t rv_store(uint32_t funct3, uint32_t value, uint32_t base, int32_t offset)
{
    return rv_r(0x23, funct3, bits(offset, 5, 7), bits(offset, 0, 5), base, value);
}

uint32_t rv_branch(uint32_t funct3, uint32_t rs1, uint32_t rs2, int32_t offset)
{
    return rv_r(0x63, funct3, bits(offset, 12, 1) << 6 | bits(offset, 5, 6),
                bits(offset, 1, 4) << 1 | bits(offset, 11, 1), rs1, rs2);
}

uint32_t rv_jal(uint32_t rd, int32_t offset)
{
    return rv_u(0x6F, rd,
                bits(offset, 20, 1) << 31 | bits(offset, 1, 10) << 21 | bits(offset, 11, 1) << 20 |
                    bits(offset, 12, 8) << 12);
}

struct image rv_image(const uint32_t *words, size_t count)
{
    const uint32_t size_bytes = (uint32_t)(count * sizeof *words);
    return (struct image){
        .entry = GUEST_CODE_BASE, .rom = (const uint8_t *)words, .code_bytes = size_bytes, .rom_bytes = size_bytes};
}

static void expect_success(uc_err status)
{
    assert(status == UC_ERR_OK);
}

uc_engine *rv_unicorn(const struct image *image, const struct hart *hart)
{
    uc_engine *unicorn;
    expect_success(uc_open(UC_ARCH_RISCV, image->wide ? UC_MODE_RISCV64 : UC_MODE_RISCV32, &unicorn));
    expect_success(uc_mem_map(unicorn, GUEST_CODE_BASE, (image->rom_bytes | 0xFFF) + 1, UC_PROT_READ | UC_PROT_EXEC));
    expect_success(uc_mem_write(unicorn, GUEST_CODE_BASE, image->rom, image->rom_bytes));
    expect_success(uc_mem_map(unicorn, GUEST_RAM_BASE, GUEST_RAM_BYTES, UC_PROT_READ | UC_PROT_WRITE));
    expect_success(uc_mem_write(unicorn, GUEST_RAM_BASE, hart->ram, GUEST_RAM_BYTES));
    for (int i = 1; i < HART_REGISTERS; i++) {
        const uint64_t value = hart_register(hart, (uint32_t)i);
        expect_success(uc_reg_write(unicorn, UC_RISCV_REG_X0 + i, &value));
    }
    return unicorn;
}
