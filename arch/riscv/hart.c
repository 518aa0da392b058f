#include "arch/riscv/hart.h"
#include "base/memory.h"

#include <assert.h>
#include <string.h>
#include <xxhash.h>

/* Everything but the upper halves and the RAM. */
#define HEAD_BYTES offsetof(struct hart, high)

static size_t first_page_offset(uint64_t pages)
{
    return (size_t)__builtin_ctzll(pages) * HART_PAGE_BYTES;
}

static void clear_pages(struct hart *hart, uint64_t pages)
{
    for (; pages != 0; pages &= pages - 1) {
        memory_zero(hart->ram + first_page_offset(pages), HART_PAGE_BYTES);
    }
}

bool hart_write_ram(struct hart *hart, uint32_t address, const void *bytes, size_t size_bytes)
{
    const size_t offset = address - GUEST_RAM_BASE;
    if (offset > GUEST_RAM_BYTES || size_bytes > GUEST_RAM_BYTES - offset) {
        return false;
    }
    if (size_bytes > 0) {
        memmove(hart->ram + offset, bytes, size_bytes); /* not memcpy, for the reason that memory_zero gives */
        for (size_t page = offset / HART_PAGE_BYTES; page <= (offset + size_bytes - 1) / HART_PAGE_BYTES; page++) {
            hart->dirty_pages |= UINT64_C(1) << page % 64;
        }
    }
    return true;
}

void hart_reset(struct hart *hart, const struct image *image, uint32_t variant, const uint32_t *args,
                uint32_t arg_count)
{
    assert(arg_count <= GUEST_ARGS_MAX && image->data_bytes <= GUEST_RAM_BYTES);
    clear_pages(hart, hart->dirty_pages);
    if (hart->wide || image->wide) {
        memory_zero(hart->high, sizeof hart->high);
        hart->high[HART_SP] = hart->high[HART_A1] = image->wide ? UINT32_MAX : 0;
    }
    memory_zero(hart, HEAD_BYTES);
    hart->wide = image->wide;
    hart_write_ram(hart, GUEST_RAM_BASE, image->data, image->data_bytes);
    hart_write_ram(hart, GUEST_ARGS_BASE, args, arg_count * sizeof *args);
    hart->pc = image->entry;
    hart->x[HART_SP] = GUEST_ARGS_BASE;
    hart->x[HART_A0] = variant;
    hart->x[HART_A1] = GUEST_ARGS_BASE;
}

void hart_restart(struct hart *hart, uint32_t pc, bool clears_ram)
{
    const uint64_t kept = clears_ram ? 0 : hart->dirty_pages;
    clear_pages(hart, hart->dirty_pages & ~kept);
    memory_zero(hart, offsetof(struct hart, ram));
    hart->dirty_pages = kept;
    hart->pc = pc;
}

void hart_copy(struct hart *to, const struct hart *from)
{
    clear_pages(to, to->dirty_pages & ~from->dirty_pages);
    if (to->wide || from->wide) {
        memcpy(to->high, from->high, sizeof to->high);
    }
    memcpy(to, from, HEAD_BYTES);
    for (uint64_t pages = from->dirty_pages; pages != 0; pages &= pages - 1) {
        memcpy(to->ram + first_page_offset(pages), from->ram + first_page_offset(pages), HART_PAGE_BYTES);
    }
}

void hart_digest(const struct hart *hart, uint64_t digest[2])
{
    struct hart_head {
        uint32_t x[HART_REGISTERS], pc, reservation;
        uint64_t dirty_pages;
    } head = {.pc = hart->pc, .reservation = hart->reservation, .dirty_pages = hart->dirty_pages};
    memcpy(head.x, hart->x, sizeof head.x);

    XXH128_hash_t parts[2 + GUEST_RAM_BYTES / HART_PAGE_BYTES];
    size_t count = 0;
    parts[count++] = XXH3_128bits(&head, sizeof head);
    if (hart->wide) {
        parts[count++] = XXH3_128bits(hart->high, sizeof hart->high);
    }
    for (uint64_t pages = hart->dirty_pages; pages != 0; pages &= pages - 1) {
        parts[count++] = XXH3_128bits(hart->ram + first_page_offset(pages), HART_PAGE_BYTES);
    }
    const XXH128_hash_t whole = XXH3_128bits(parts, count * sizeof parts[0]);
    digest[0] = whole.low64;
    digest[1] = whole.high64;
}

uint64_t hart_atomic_apply_double(enum bus_atomic operation, uint64_t old_value, uint64_t operand)
{
    switch (operation) {
    case ATOMIC_SWAP:
    case ATOMIC_STORE_CONDITIONAL:
        return operand;
    case ATOMIC_ADD:
        return old_value + operand;
    case ATOMIC_XOR:
        return old_value ^ operand;
    case ATOMIC_AND:
        return old_value & operand;
    case ATOMIC_OR:
        return old_value | operand;
    case ATOMIC_MIN:
        return (int64_t)operand < (int64_t)old_value ? operand : old_value;
    case ATOMIC_MAX:
        return (int64_t)operand > (int64_t)old_value ? operand : old_value;
    case ATOMIC_MIN_UNSIGNED:
        return operand < old_value ? operand : old_value;
    case ATOMIC_MAX_UNSIGNED:
        return operand > old_value ? operand : old_value;
    case ATOMIC_LOAD_RESERVED:
        break;
    }
    return old_value;
}

/* Sign extension keeps the order of words, signed or not. */
uint32_t hart_atomic_apply(enum bus_atomic operation, uint32_t old_value, uint32_t operand)
{
    return (uint32_t)hart_atomic_apply_double(operation, (uint64_t)(int32_t)old_value, (uint64_t)(int32_t)operand);
}
