/* The scalar unit (ScalarUnit.md). A thread issues nothing else until one of these instructions is done, so they leave
 * nothing in flight. */
#include <assert.h>

#include "arch/tensix/units.h"

enum { OP_ADD, OP_SUBTRACT, OP_MULTIPLY, OP_BITWISE, OP_SHIFT, OP_COMPARE, FIRST_OPCODE = 0x58 };

uint32_t *plain_register(struct tensix *tensix, uint32_t address)
{
    uint32_t first = 0;
    for (const struct plain_registers *row = tensix->chip->plain; row->count > 0; first += row++->count) {
        const uint32_t offset = address - row->address;
        if (offset % row->stride_bytes == 0 && offset / row->stride_bytes < row->count) {
            assert(first + row->count <= PLAIN_REGISTERS_MAX);
            return &tensix->state.plain_registers[first + offset / row->stride_bytes];
        }
    }
    return NULL;
}

bool execute_set_gpr(struct tensix *tensix, uint32_t word)
{
    if (bit_at(word, 7)) {
        return tensix_gap(tensix, "setting a GPR from the packers' signals");
    }
    uint32_t *gpr = &tensix->thread->gprs[bits_at(word, 1, 6)];
    const uint32_t shift = 16 * bits_at(word, 0, 1);
    *gpr = (*gpr & ~(0xFFFFU << shift)) | bits_at(word, 8, 16) << shift;
    return true;
}

bool execute_gpr_arithmetic(struct tensix *tensix, uint32_t word)
{
    uint32_t *gprs = tensix->thread->gprs;
    const uint32_t left = gprs[bits_at(word, 0, 6)];
    const uint32_t right = bit_at(word, 23) ? bits_at(word, 6, 6) : gprs[bits_at(word, 6, 6)];
    const struct {
        uint32_t modes, results[3];
    } operations[] = {
        [OP_ADD] = {1, {left + right}},
        [OP_SUBTRACT] = {1, {left - right}},
        [OP_MULTIPLY] = {1, {bits_at(left, 0, 16) * bits_at(right, 0, 16)}},
        [OP_BITWISE] = {3, {left & right, left | right, left ^ right}},
        [OP_SHIFT] = {2, {left << right % 32, left >> right % 32}},
        [OP_COMPARE] = {3, {left > right, left < right, left == right}},
    };
    const uint32_t operation = (word >> 24) - FIRST_OPCODE;
    const uint32_t mode = bits_at(word, 18, 5);
    if (mode < operations[operation].modes) {
        gprs[bits_at(word, 12, 6)] = operations[operation].results[mode];
    } else {
        tensix_fault(tensix, FAULT_UNDEFINED, "T-ENC-2", "GPR arithmetic in a mode that does not exist");
    }
    return true;
}

static uint32_t named_address(const struct tensix *tensix, uint32_t word)
{
    return tensix->chip->first_register + 4 * bits_at(word, 0, 18);
}

bool execute_storereg(struct tensix *tensix, uint32_t word)
{
    const uint32_t value = tensix->thread->gprs[bits_at(word, 18, 6)];
    return tensix->port.store(tensix->port.context, named_address(tensix, word), value) ||
           tensix_wait_for(tensix, "a register outside the coprocessor");
}

bool execute_loadreg(struct tensix *tensix, uint32_t word)
{
    uint32_t *gpr = &tensix->thread->gprs[bits_at(word, 18, 6)];
    return tensix->port.load(tensix->port.context, named_address(tensix, word), gpr) ||
           tensix_wait_for(tensix, "a register outside the coprocessor");
}
