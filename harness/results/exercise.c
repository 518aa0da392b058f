#include "harness/results/exercise.h"

#include "base/memory.h"

const char *exercise_set(struct exercise *exercise, const struct space *space, const struct config *config,
                         enum stimulus stimulus)
{
    const char *refusal = problem_pose(space, config, &exercise->problem);
    size_t count = 0;
    if (refusal != NULL) {
        return refusal;
    }
    reference_draw(&exercise->problem, stimulus, &exercise->tiles);
    for (unsigned input = 0; input < INPUT_COUNT; input++) {
        const struct sheet *sheet = problem_input(&exercise->problem, input);
        if (sheet == NULL) {
            continue;
        }
        const uint32_t strips = sheet_strips(sheet), strip_bytes = sheet_strip_bytes(sheet);
        arrsetlen(exercise->input_bytes[input], (size_t)strips * strip_bytes);
        arrsetlen(exercise->inputs, count + strips);
        sheet_write(sheet, exercise->tiles.inputs[input], exercise->input_bytes[input]);
        for (uint32_t strip = 0; strip < strips; strip++) {
            exercise->inputs[count++] = (struct l1_input){sheet->address + strip * sheet->stride_bytes, strip_bytes,
                                                          exercise->input_bytes[input] + (size_t)strip * strip_bytes};
        }
    }
    exercise->data = (struct compute_data){exercise->inputs, count};
    return NULL;
}

struct comparison exercise_judge(struct exercise *exercise, const struct compute_machine *machine)
{
    const struct sheet *output = &exercise->problem.output;
    const uint32_t strips = sheet_strips(output), strip_bytes = sheet_strip_bytes(output);
    arrsetlen(exercise->bytes, (size_t)strips * strip_bytes);
    arrsetlen(exercise->byte_marks, (size_t)strips * strip_bytes);
    arrsetlen(exercise->numbers, (size_t)output->rows * output->columns);
    arrsetlen(exercise->marks, (size_t)output->rows * output->columns);
    for (uint32_t strip = 0; strip < strips; strip++) {
        const size_t at = (size_t)strip * strip_bytes;
        compute_read_l1(machine, output->address + strip * output->stride_bytes, strip_bytes, exercise->bytes + at,
                        exercise->byte_marks + at);
    }
    sheet_read(output, exercise->bytes, exercise->byte_marks, exercise->numbers, exercise->marks);
    exercise->produced = (struct produced){exercise->numbers, exercise->marks};
    exercise->produced.writes = compute_packed(machine, &exercise->produced.write_count);
    exercise->produced.dest = compute_dest_use(machine);
    reference_compute(&exercise->problem, &exercise->tiles);
    return comparison_make(&exercise->problem, &exercise->tiles, &exercise->produced);
}

void exercise_free(struct exercise *exercise)
{
    reference_free(&exercise->tiles);
    for (size_t i = 0; i < INPUT_COUNT; i++) {
        arrfree(exercise->input_bytes[i]);
    }
    arrfree(exercise->inputs);
    arrfree(exercise->bytes);
    arrfree(exercise->byte_marks);
    arrfree(exercise->marks);
    arrfree(exercise->numbers);
}
