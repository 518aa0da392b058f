/* What fits in L1, in Dest and in a circular buffer. */
#include "oracles/rules/shared.h"

enum { DEST_ROWS = 1024, TILE_ROWS = 64, L1_WORD_BYTES = 16 };

static const char *check_l1_address(const struct chip_facts *chip, const uint32_t *inputs)
{
    if (inputs[0] < chip->l1_start) {
        return "an address in the firmware's part of L1";
    }
    return inputs[0] >= chip->l1_end ? "an address past the end of L1" : NULL;
}

const struct rule rule_l1_address = {
    .id = "V-L1-1",
    .grade = GRADE_A,
    .statement = "A tile starts in L1, at or above the end of what the firmware reserves.",
    .source = "hw/inc dev_mem_map.h: MEM_MAP_END and MEM_L1_SIZE",
    .check = check_l1_address,
};

/* A row of a face has one exponent byte, and the section that holds them is padded to whole words. */
uint32_t exponent_words(uint32_t rows, uint32_t faces)
{
    return (rows * faces + L1_WORD_BYTES - 1) / L1_WORD_BYTES;
}

static const char *check_l1_extent(const struct chip_facts *chip, const uint32_t *inputs)
{
    uint32_t format = inputs[1];
    uint32_t rows = inputs[2];
    uint32_t faces = inputs[3];
    if (check_l1_address(chip, inputs) || format >= FORMAT_COUNT || !is_face_rows(rows) || !is_face_count(faces)) {
        return NULL;
    }
    uint64_t tile_bytes = (uint64_t)rows * faces * FACE_SIDE * formats[format].bits / 8;
    if (is_format_of(format, FAMILY_BLOCK)) {
        tile_bytes += (uint64_t)exponent_words(rows, faces) * L1_WORD_BYTES;
    }
    return inputs[0] + tile_bytes * inputs[4] > chip->l1_end ? "a tile that starts in L1 and ends past it" : NULL;
}

const struct rule rule_l1_extent = {
    .id = "V-L1-2",
    .grade = GRADE_A,
    .statement = "The last byte of the last tile lies in L1.",
    .source = "hw/inc dev_mem_map.h: MEM_L1_SIZE; ISA UNPACR_Regular.md, Packers/OutputAddressGenerator.md",
    .check = check_l1_extent,
};

uint32_t dest_capacity_tiles(uint32_t full_sync, uint32_t wide_dest)
{
    return (uint32_t)DEST_ROWS / TILE_ROWS / (full_sync ? 1 : 2) / (wide_dest ? 2 : 1);
}

static const char *check_dest_index(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    uint32_t capacity = dest_capacity_tiles(inputs[1], inputs[2]);
    if (inputs[0] >= capacity) {
        return "a tile index past the Dest section";
    }
    return inputs[0] + (uint64_t)inputs[3] * inputs[4] > capacity ? "a block that ends past the Dest section" : NULL;
}

const struct rule rule_dest_index = {
    .id = "V-DEST-1",
    .grade = GRADE_A,
    .statement = "Tiles stay inside the Dest section. Dest's 1024 rows hold 16 tiles; SyncHalf halves that, and so do "
                 "32-bit datums.",
    .source = "ISA Dst.md",
    .check = check_dest_index,
};

static const char *check_cb_read(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    if (inputs[0] >= inputs[1]) {
        return "a tile index past the circular buffer";
    }
    return inputs[0] + (uint64_t)inputs[2] * inputs[3] > inputs[1] ? "a block that ends past the circular buffer"
                                                                   : NULL;
}

const struct rule rule_cb_read = {
    .id = "V-CB-1",
    .is_about_room = true,
    .grade = GRADE_A,
    .statement = "Indexed tiles lie inside their circular buffer. An index is added to the buffer's pointer, and does "
                 "not wrap.",
    .source = "arithmetic on hw/inc/internal/circular_buffer_interface.h",
    .check = check_cb_read,
};
