/* tensors.h: descriptions of the programs of generators/kernels/noc/tensors.cpp, in which one core moves pages or
 * shards between a tensor and slots in its own L1, through one of the library's address generators or tensor
 * accessors. A description is plain data. It does not say where the bytes must land: the oracle works that out
 * (oracles/noc/expected.h). */
#ifndef LLKFUZZ_GENERATORS_HANDSHAKE_TENSORS_H
#define LLKFUZZ_GENERATORS_HANDSHAKE_TENSORS_H

#include "generators/choice.h"
#include "generators/handshake/calls.h"
#include "generators/kernels/noc/tensor_list.h"
#include "generators/program/program.h"

/* What --only and `llkfuzz list ops` call them all. */
#define TENSORS_NAME "noc_tensors"
#define TENSORS_SUMMARY "each address generator and tensor accessor, with each form in which it gives addresses"

/* The generators, and then the accessors. */
enum { TENSOR_COUNT = GENERATOR_COUNT + ACCESSOR_COUNT };

extern const struct form_info {
    const char *name;
    unsigned needs, traits;
} form_infos[FORM_COUNT];

#define TENSOR_AS_MEMBER(name) uint32_t name;

struct tensor_case {
    const struct call_build *build;
    struct noc_xy core;
    uint32_t bytes_before;        /* of another buffer, which moves the tensor's address */
    struct program_buffer buffer; /* the tensor, but for its name, address and size */
    uint32_t slot_count;
    TENSOR_ARGUMENTS(TENSOR_AS_MEMBER)
};

/* Whether the tensor, from 0 up to TENSOR_COUNT, has the form on the chip, in that direction. */
bool tensor_has_form(enum chip chip, uint32_t tensor, enum form form, bool writes);
/* With no choices, it moves whole pages or shards: all of a sharded tensor's, or some in every bank of another. */
struct tensor_case tensor_draw(struct choices *choices, const struct call_build *build, uint32_t tensor, enum form form,
                               bool writes);
/* As a program case, with the buffers `tensor` and `slots`. */
void tensor_write(const struct tensor_case *description, struct text *text);

#endif
