/* idle.h: runs a guest thread against a device that models nothing, on our interpreter or on Unicorn. Asserts are
 * stepped over. The device answers a load with 0 or, if it has just answered 0 to the same address, with all ones,
 * so that polling loops end; and it folds what it is given into a digest, by which two runs can be compared. An engine
 * serves one image, which it borrows, and keeps its decoded or translated code from run to run. */
#ifndef LLKFUZZ_TESTS_BENCH_IDLE_IDLE_H
#define LLKFUZZ_TESTS_BENCH_IDLE_IDLE_H

#include "arch/riscv/hart.h"

/* Each `.ttinsn` is a store of zero to this address, since Unicorn has no such instruction. */
#define IDLE_PUSH_ADDRESS 0xFFFFF800u

struct idle_device {
    uint64_t digest;
    uint32_t polled; /* one more than the address that was just answered 0 */
};

static inline void idle_store(struct idle_device *device, uint32_t address, uint32_t value)
{
    device->digest = device->digest * 31 + ((uint64_t)address << 32 | value);
    device->polled = 0;
}

static inline uint32_t idle_load(struct idle_device *device, uint32_t address)
{
    const bool again = device->polled == address + 1;
    device->digest = device->digest * 31 + address;
    device->polled = again ? 0 : address + 1;
    return again ? UINT32_MAX : 0;
}

struct idle_run {
    uint32_t variant, arg_count;
    const uint32_t *args;
    uint64_t dirty_pages; /* of RAM, as our hart has them after this run: all that Unicorn's reset need clear */
};

/* Resets the hart and runs it. Returns how many instructions that took, or 0 unless it came to its `ecall`: past
 * an assert, it may loop for ever or store to ROM. */
uint32_t idle_interpret(struct hart *hart, struct hart_code *code, const struct image *image,
                        const struct idle_run *run, struct idle_device *device);

struct idle_unicorn;

/* "2.1.4", of the library that is loaded. */
void idle_unicorn_version(char version[16]);
struct idle_unicorn *idle_unicorn_new(const struct image *image);
void idle_unicorn_free(struct idle_unicorn *unicorn);
/* Only for a run that idle_interpret has seen end. */
bool idle_unicorn_run(struct idle_unicorn *unicorn, const struct idle_run *run, struct idle_device *device);
/* GUEST_RAM_BYTES, as the last run left them. */
const uint8_t *idle_unicorn_ram(const struct idle_unicorn *unicorn);

#endif
