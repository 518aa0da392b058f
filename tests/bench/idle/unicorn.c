#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "tests/bench/idle/idle.h"
#include "tests/support/riscv.h"

enum { PAGE_BYTES = 0x1000, WINDOW_COUNT = 3 };

struct idle_unicorn {
    uc_engine *engine;
    const struct image *image;
    uint8_t *ram;
    uint64_t dirty_pages;
    struct idle_device device;
    struct window {
        struct idle_device *device;
        uint32_t start;
    } windows[WINDOW_COUNT]; /* all that is neither ROM nor RAM */
};

void idle_unicorn_version(char version[16])
{
    const unsigned packed = uc_version(NULL, NULL);
    snprintf(version, 16, "%u.%u.%u", packed >> 24, packed >> 16 & 0xFF, packed >> 8 & 0xFF);
}

static uint64_t load(uc_engine *engine, uint64_t offset, unsigned size_bytes, void *context)
{
    (void)engine;
    const struct window *window = context;
    return idle_load(window->device, window->start + (uint32_t)offset) >> (32 - 8 * size_bytes);
}

static void store(uc_engine *engine, uint64_t offset, unsigned size_bytes, uint64_t value, void *context)
{
    (void)engine, (void)size_bytes;
    const struct window *window = context;
    idle_store(window->device, window->start + (uint32_t)offset, (uint32_t)value);
}

static void stop(uc_engine *engine, uint32_t cause, void *context)
{
    (void)cause, (void)context;
    uc_emu_stop(engine);
}

/* One word for another, so that no address moves, and nothing but the final `ecall` leaves translated code. */
static uint32_t ordinary(uint32_t word)
{
    if ((word & 3) != 3) {
        return rv_sw(0, 0, (int32_t)IDLE_PUSH_ADDRESS);
    }
    if (word == RV_EBREAK) {
        return rv_addi(0, 0, 0);
    }
    const bool is_csr = (word & 0x7F) == RV_SYSTEM && word != RV_ECALL;
    return is_csr ? rv_addi(word >> 7 & 31, 0, 0) : word;
}

static void expect_success(uc_err status)
{
    assert(status == UC_ERR_OK);
}

static void load_rom(uc_engine *engine, const struct image *image, uint32_t mapped_bytes)
{
    uint32_t *words = memory_new(1, mapped_bytes);
    memcpy(words, image->rom, image->rom_bytes);
    for (uint32_t i = 0; i < image->code_bytes / 4; i++) {
        words[i] = ordinary(words[i]);
    }
    expect_success(uc_mem_map(engine, GUEST_CODE_BASE, mapped_bytes, UC_PROT_READ | UC_PROT_EXEC));
    expect_success(uc_mem_write(engine, GUEST_CODE_BASE, words, mapped_bytes));
    free(words);
}

struct idle_unicorn *idle_unicorn_new(const struct image *image)
{
    struct idle_unicorn *unicorn = memory_new(1, sizeof *unicorn);
    const uint32_t rom_bytes = (image->rom_bytes | (PAGE_BYTES - 1)) + 1;
    const uint64_t windows[WINDOW_COUNT][2] = {{0, GUEST_CODE_BASE},
                                               {GUEST_CODE_BASE + rom_bytes, GUEST_RAM_BASE},
                                               {GUEST_RAM_BASE + GUEST_RAM_BYTES, UINT64_C(1) << 32}};
    uc_hook hook;
    unicorn->image = image;
    unicorn->ram = aligned_alloc(PAGE_BYTES, GUEST_RAM_BYTES);
    unicorn->dirty_pages = UINT64_MAX;
    assert(unicorn->ram != NULL);
    expect_success(uc_open(UC_ARCH_RISCV, UC_MODE_RISCV32, &unicorn->engine));
    load_rom(unicorn->engine, image, rom_bytes);
    expect_success(
        uc_mem_map_ptr(unicorn->engine, GUEST_RAM_BASE, GUEST_RAM_BYTES, UC_PROT_READ | UC_PROT_WRITE, unicorn->ram));
    for (size_t i = 0; i < WINDOW_COUNT; i++) {
        struct window *window = &unicorn->windows[i];
        *window = (struct window){&unicorn->device, (uint32_t)windows[i][0]};
        expect_success(
            uc_mmio_map(unicorn->engine, window->start, windows[i][1] - window->start, load, window, store, window));
    }
    expect_success(uc_hook_add(unicorn->engine, &hook, UC_HOOK_INTR, (void *)stop, NULL, 1, 0));
    return unicorn;
}

void idle_unicorn_free(struct idle_unicorn *unicorn)
{
    uc_close(unicorn->engine);
    free(unicorn->ram);
    free(unicorn);
}

bool idle_unicorn_run(struct idle_unicorn *unicorn, const struct idle_run *run, struct idle_device *device)
{
    const struct image *image = unicorn->image;
    for (uint64_t pages = unicorn->dirty_pages; pages != 0; pages &= pages - 1) {
        explicit_bzero(unicorn->ram + (size_t)__builtin_ctzll(pages) * HART_PAGE_BYTES, HART_PAGE_BYTES);
    }
    unicorn->dirty_pages = run->dirty_pages;
    memcpy(unicorn->ram, image->data, image->data_bytes);
    memcpy(unicorn->ram + (GUEST_ARGS_BASE - GUEST_RAM_BASE), run->args, run->arg_count * sizeof *run->args);

    int registers[] = {UC_RISCV_REG_SP, UC_RISCV_REG_A0, UC_RISCV_REG_A1};
    uint64_t variant = run->variant, args = GUEST_ARGS_BASE;
    void *values[] = {&args, &variant, &args};
    unicorn->device = *device;
    /* An address to stop at would have its block translated afresh for every run. */
    const bool ok = uc_reg_write_batch(unicorn->engine, registers, values, COUNT_OF(registers)) == UC_ERR_OK &&
                    uc_emu_start(unicorn->engine, image->entry, 0, 0, 0) == UC_ERR_OK;
    *device = unicorn->device;
    return ok;
}

const uint8_t *idle_unicorn_ram(const struct idle_unicorn *unicorn)
{
    return unicorn->ram;
}
