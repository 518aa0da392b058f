/* devices.h: the devices that a chip's address maps are made of (address_map.h), under the name of each one's file; and
 * the rows that Wormhole's and Blackhole's maps have in common (BabyRISCV/README.md). Private to arch/. */
#ifndef LLKFUZZ_ARCH_TILE_DEVICES_H
#define LLKFUZZ_ARCH_TILE_DEVICES_H

#include "arch/tensix/sfpu.h"
#include "arch/tile/address_map.h"

/* address_map.c. An access to the first is a fault of the program, and to the second a gap in the model. */
extern const struct device unmapped_device, unknown_device;

/* l1.c. The other two are for a data-movement core of Wormhole or Blackhole. */
extern const struct device l1_device;
enum bus_reply l1_cache_csr(void *context, uint32_t pc, uint32_t number, enum bus_csr operation, uint32_t operand,
                            uint32_t *old_value);
void l1_cache_fence(void *context);

/* niu.c. Their own addresses are those of arch/noc/grid.h. */
extern const struct device niu_device, stream_device;

/* control_registers.c */
extern const struct device clock_device, print_device, soft_reset_device, reset_pc_device;

/* debugger.c. Its addresses count from the first of the control registers. */
extern const struct device debugger_device;

/* tensix_registers.c. The last takes the addresses of the chip's `struct plain_registers`. */
extern const struct device config_device, both_banks_device, thread_config_device, gpr_device, semaphore_device,
    dest_device, debug_array_device, plain_device;
enum bus_reply trisc_csr(void *context, uint32_t pc, uint32_t number, enum bus_csr operation, uint32_t operand,
                         uint32_t *old_value);
bool trisc_peek_csr(const struct core *core, uint32_t number, uint32_t *value);

/* instruction_buffer.c. The BRISC's takes the number of a thread for an address. */
extern const struct device push_device, brisc_push_device, mop_device, sync_device, sfpi_device;

/* mailboxes.c. Each thread's mailbox has this many addresses, and the BRISC's comes last. */
extern const struct device mailbox_device, brisc_mailbox_device;
enum { MAILBOX_BYTES = 0x1000 };

enum { MOP_CONTROL = 0x80 }; /* the last of Quasar's MOP registers */
enum { CLOCK_BYTES = 12, SYNC_BYTES = 12, DEST_WINDOW_BYTES = 2 * DEST_ROWS * ROW_DATUMS };

#define TT1XX_INSTRUCTION_BUFFER 0xFFE40000U

/* clang-format off */
/* A region whose device goes by the core's own addresses. */
#define REGION_IN_PLACE(start, size_bytes, device) {start, size_bytes, device, start}

#define TT1XX_L1_REGION(size_bytes) {0, size_bytes, &l1_device, .executable = true}

#define TT1XX_CONFIG_REGION(bank_words) {0xFFEF0000, 2 * 4 * (bank_words), &config_device}

#define TT1XX_TRISC_REGIONS(bank_words)                                                                                \
    {TT1XX_INSTRUCTION_BUFFER, 4, &push_device},                                                                       \
    TT1XX_CONFIG_REGION(bank_words),                                                                                   \
    {0xFFB80000, 4 * MOP_WORDS, &mop_device},                                                                          \
    {TT1XX_INSTRUCTION_BUFFER + SFPI_PORT_OFFSET, 4, &sfpi_device},                                                    \
    {0xFFE00000, 4 * GPR_COUNT, &gpr_device},                                                                          \
    {0xFFE80000, SYNC_BYTES, &sync_device},                                                                            \
    {0xFFE80020, 4 * 8, &semaphore_device}

#define TT1XX_MAILBOX_REGIONS                                                                                          \
    {0xFFEC0000, MAILBOX_BYTES, &mailbox_device, THREAD_COUNT * MAILBOX_BYTES},                                        \
    {0xFFEC1000, 3 * MAILBOX_BYTES, &mailbox_device}

#define TT1XX_BRISC_REGIONS(bank_words)                                                                                \
    TT1XX_CONFIG_REGION(bank_words),                                                                                   \
    {TT1XX_INSTRUCTION_BUFFER, 4, &brisc_push_device, 4 * THREAD_UNPACK},                                              \
    {0xFFEC1000, 3 * MAILBOX_BYTES, &brisc_mailbox_device},                                                            \
    {0xFFE50000, 4, &brisc_push_device, 4 * THREAD_MATH},                                                              \
    {0xFFE60000, 4, &brisc_push_device, 4 * THREAD_PACK}

#define TT1XX_STREAM_REGION REGION_IN_PLACE(NOC_STREAM(0), NOC_STREAM(64) - NOC_STREAM(0), &stream_device)

#define TT1XX_NOC_REGIONS                                                                                              \
    {CORE_PRINT_REGISTER, 4, &print_device},                                                                           \
    REGION_IN_PLACE(NOC_INTERFACE(0), NOC_INTERFACE(NOC_COUNT) - NOC_INTERFACE(0), &niu_device),                       \
    TT1XX_STREAM_REGION

#define TT1XX_CONTROL_REGIONS                                                                                          \
    {0xFFB121B0, 4, &soft_reset_device},                                                                               \
    {0xFFB121F0, CLOCK_BYTES, &clock_device},                                                                          \
    {0xFFB12054, 12, &debugger_device, 0x54},                                                                          \
    {0xFFB1206C, 4, &debug_array_device},                                                                              \
    {0xFFB12078, 0x18, &debugger_device, 0x78},                                                                        \
    REGION_IN_PLACE(0xFFB12000, 0x1000, &plain_device)

/* The ends of a TRISC's table and of any other. */
#define TT1XX_TRISC_REST {0xFFB00000, 0xE0000, &unknown_device}, {0, 0, &unmapped_device}
#define TT1XX_REST {NOC_FIRST_REGISTER, -NOC_FIRST_REGISTER, &unknown_device}, {0, 0, &unmapped_device}
/* clang-format on */

#endif
