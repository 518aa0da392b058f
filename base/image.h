/* image.h: a linked guest program, and the contract between its start-up code and the model.
 *
 * Code and constants lie outside L1, so their size is free. Each core has its own RAM, larger than the chip's. A core
 * starts at `entry` with a0 = the variant to run, a1 = GUEST_ARGS_BASE and sp = GUEST_ARGS_BASE, and ends with
 * `ecall`. The bytes are borrowed from whoever loaded the image. */
#ifndef LLKFUZZ_BASE_IMAGE_H
#define LLKFUZZ_BASE_IMAGE_H

#include <stdbool.h>
#include <stdint.h>

#define GUEST_CODE_BASE 0x40000000u
#define GUEST_RAM_BASE 0xFFB00000u
#define GUEST_RAM_BYTES 0x10000u
#define GUEST_ARGS_MAX 64u
#define GUEST_ARGS_BASE (GUEST_RAM_BASE + GUEST_RAM_BYTES - 4 * GUEST_ARGS_MAX)

struct image {
    uint32_t entry;
    const uint8_t *rom;  /* at GUEST_CODE_BASE: instructions, then constants */
    uint32_t code_bytes; /* how much of it is instructions */
    uint32_t rom_bytes;
    const uint8_t *data; /* at GUEST_RAM_BASE: initial values */
    uint32_t data_bytes;
    uint32_t zeroed_bytes; /* after the data */
    bool wide;             /* it is RV64 code, which sees these addresses sign-extended */
};

#endif
