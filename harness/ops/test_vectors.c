#include "harness/ops/test_vectors.h"

#include "base/memory.h"

const char *test_vectors_set(struct test_vectors *vectors, const struct space *space, const struct config *config,
                             enum stimulus stimulus)
{
    const char *refusal = reference_op_build(space, config, &vectors->reference_op);
    size_t count = 0;
    if (refusal != NULL) {
        return refusal;
    }
    reference_draw(&vectors->reference_op, stimulus, &vectors->tiles);
    for (unsigned input = 0; input < INPUT_COUNT; input++) {
        const struct l1_matrix *matrix = reference_op_input(&vectors->reference_op, input);
        if (matrix == NULL) {
            continue;
        }
        const uint32_t strips = l1_matrix_strips(matrix), strip_bytes = l1_matrix_strip_bytes(matrix);
        arrsetlen(vectors->input_bytes[input], (size_t)strips * strip_bytes);
        arrsetlen(vectors->inputs, count + strips);
        l1_matrix_write(matrix, vectors->tiles.inputs[input], vectors->input_bytes[input]);
        for (uint32_t strip = 0; strip < strips; strip++) {
            vectors->inputs[count++] = (struct l1_input){matrix->address + strip * matrix->stride_bytes, strip_bytes,
                                                         vectors->input_bytes[input] + (size_t)strip * strip_bytes};
        }
    }
    vectors->data = (struct compute_data){vectors->inputs, count};
    return NULL;
}

struct comparison test_vectors_judge(struct test_vectors *vectors, const struct compute_job *machine)
{
    const struct l1_matrix *output = &vectors->reference_op.output;
    const uint32_t strips = l1_matrix_strips(output), strip_bytes = l1_matrix_strip_bytes(output);
    arrsetlen(vectors->bytes, (size_t)strips * strip_bytes);
    arrsetlen(vectors->byte_unknown, (size_t)strips * strip_bytes);
    arrsetlen(vectors->numbers, (size_t)output->rows * output->columns);
    arrsetlen(vectors->unknown_flags, (size_t)output->rows * output->columns);
    for (uint32_t strip = 0; strip < strips; strip++) {
        const size_t at = (size_t)strip * strip_bytes;
        compute_read_l1(machine, output->address + strip * output->stride_bytes, strip_bytes, vectors->bytes + at,
                        vectors->byte_unknown + at);
    }
    l1_matrix_read(output, vectors->bytes, vectors->byte_unknown, vectors->numbers, vectors->unknown_flags);
    vectors->produced = (struct produced){vectors->numbers, vectors->unknown_flags};
    vectors->produced.writes = compute_packed(machine, &vectors->produced.write_count);
    vectors->produced.dest = compute_dest_use(machine);
    reference_compute(&vectors->reference_op, &vectors->tiles);
    return comparison_make(&vectors->reference_op, &vectors->tiles, &vectors->produced);
}

void test_vectors_free(struct test_vectors *vectors)
{
    reference_free(&vectors->tiles);
    for (size_t i = 0; i < INPUT_COUNT; i++) {
        arrfree(vectors->input_bytes[i]);
    }
    arrfree(vectors->inputs);
    arrfree(vectors->bytes);
    arrfree(vectors->byte_unknown);
    arrfree(vectors->unknown_flags);
    arrfree(vectors->numbers);
}
