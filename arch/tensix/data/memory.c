/* A tile's own L1, with the marks of its bytes. */
#include <string.h>

#include "arch/tensix/tile.h"
#include "arch/tensix/values.h"
#include "base/memory.h"

static void copy_inverted(uint8_t *to, const uint8_t *from, uint32_t size_bytes)
{
    uint32_t done = 0;
    for (uint64_t eight; size_bytes - done >= sizeof eight; done += sizeof eight) {
        memcpy(&eight, from + done, sizeof eight);
        eight ^= UNKNOWN_UNWRITTEN * (UINT64_MAX / 0xFF);
        memcpy(to + done, &eight, sizeof eight);
    }
    for (; done < size_bytes; done++) {
        to[done] = from[done] ^ UNKNOWN_UNWRITTEN;
    }
}

void tile_write_l1(struct tile *tile, uint32_t address, uint32_t size_bytes, const uint8_t *bytes,
                   const uint8_t *unknown_flags)
{
    memcpy(tile->l1 + address, bytes, size_bytes);
    for (uint32_t page = address / L1_PAGE_BYTES; page * L1_PAGE_BYTES < address + size_bytes; page++) {
        tile->dirty_pages[page / 64] |= UINT64_C(1) << page % 64;
    }
    if (unknown_flags != NULL) {
        copy_inverted(tile->l1_unknown + address, unknown_flags, size_bytes);
    } else if (tile->l1_unknown != NULL) {
        memset(tile->l1_unknown + address, UNKNOWN_UNWRITTEN, size_bytes);
    }
}

void tile_read_l1(const struct tile *tile, uint32_t address, uint32_t size_bytes, uint8_t *bytes,
                  uint8_t *unknown_flags)
{
    memcpy(bytes, tile->l1 + address, size_bytes);
    copy_inverted(unknown_flags, tile->l1_unknown + address, size_bytes);
}

static void unpacker_reads(void *tile, uint32_t address, uint32_t size_bytes, uint8_t *bytes, uint8_t *unknown_flags)
{
    tile_read_l1(tile, address, size_bytes, bytes, unknown_flags);
}

static void packer_writes(void *context, uint32_t address, uint32_t size_bytes, const uint8_t *bytes,
                          const uint8_t *unknown_flags)
{
    struct tile *tile = context;
    const struct l1_write write = {address, size_bytes};
    struct l1_write *last = arrlenu(tile->packed) > 0 ? &arrlast(tile->packed) : NULL;
    tile_write_l1(tile, address, size_bytes, bytes, unknown_flags);
    if (last != NULL && last->address + last->size_bytes == address) {
        last->size_bytes += size_bytes;
    } else {
        arrput(tile->packed, write);
    }
}

void tile_hold_values(struct tile *tile, bool keeps_registers)
{
    if (tile->values == NULL) {
        tile->l1_unknown = memory_new(tile->tensix.chip->map.l1_bytes, 1);
        tile->values = values_new((struct l1_port){tile, unpacker_reads, packer_writes});
    } else if (!keeps_registers) {
        values_reset(tile->values);
    }
    if (tile->packed != NULL) {
        arrdeln(tile->packed, 0, arrlenu(tile->packed));
    }
    *values_dest_use(tile->values) = (struct dest_use){0};
    tile->tensix.values = tile->values;
}
