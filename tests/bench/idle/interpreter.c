#include "tests/bench/idle/idle.h"

enum { STEPS_MAX = 1000000, ROM_BYTES_MAX = 1 << 28 };

static enum bus_reply load(void *device, uint32_t pc, uint32_t address, uint32_t size_bytes, uint32_t *value)
{
    (void)pc, (void)size_bytes;
    *value = idle_load(device, address);
    return BUS_DONE;
}

static enum bus_reply store(void *device, uint32_t pc, uint32_t address, uint32_t size_bytes, uint32_t value)
{
    (void)pc, (void)size_bytes;
    idle_store(device, address, value);
    return address - GUEST_CODE_BASE < ROM_BYTES_MAX ? BUS_FAULT : BUS_DONE;
}

static enum bus_reply push(void *device, uint32_t pc, uint32_t word)
{
    (void)pc, (void)word;
    idle_store(device, IDLE_PUSH_ADDRESS, 0);
    return BUS_DONE;
}

static enum bus_reply csr(void *device, uint32_t pc, uint32_t number, enum bus_csr operation, uint32_t operand,
                          uint32_t *old_value)
{
    (void)device, (void)pc, (void)number, (void)operation, (void)operand;
    *old_value = 0;
    return BUS_DONE;
}

uint32_t idle_interpret(struct hart *hart, struct hart_code *code, const struct image *image,
                        const struct idle_run *run, struct idle_device *device)
{
    const struct bus bus = {device, load, store, .csr = csr, .push = push};
    uint32_t steps_left = STEPS_MAX;
    enum hart_stop stop;
    hart_reset(hart, image, run->variant, run->args, run->arg_count);
    while ((stop = hart_run(hart, code, &bus, &steps_left)) == HART_EBREAK) {
        hart->pc += 4;
        steps_left--;
    }
    return stop == HART_ECALL ? STEPS_MAX - steps_left : 0;
}
