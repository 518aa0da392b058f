#include "harness/results/stage.h"

#include "base/memory.h"

const char *stage_set(struct stage *stage, const struct space *space, const struct config *config,
                      enum stimulus stimulus)
{
    const char *refusal = problem_pose(space, config, &stage->problem);
    size_t count = 0;
    if (refusal != NULL) {
        return refusal;
    }
    reference_draw(&stage->problem, stimulus, &stage->tiles);
    for (unsigned input = 0; input < INPUT_COUNT; input++) {
        const struct sheet *sheet = problem_input(&stage->problem, input);
        if (sheet == NULL) {
            continue;
        }
        const uint32_t strips = sheet_strips(sheet), strip_bytes = sheet_strip_bytes(sheet);
        arrsetlen(stage->input_bytes[input], (size_t)strips * strip_bytes);
        arrsetlen(stage->inputs, count + strips);
        sheet_write(sheet, stage->tiles.inputs[input], stage->input_bytes[input]);
        for (uint32_t strip = 0; strip < strips; strip++) {
            stage->inputs[count++] = (struct l1_input){sheet->address + strip * sheet->stride_bytes, strip_bytes,
                                                       stage->input_bytes[input] + (size_t)strip * strip_bytes};
        }
    }
    stage->data = (struct compute_data){stage->inputs, count};
    return NULL;
}

struct comparison stage_judge(struct stage *stage, const struct compute_machine *machine)
{
    const struct sheet *output = &stage->problem.output;
    const uint32_t strips = sheet_strips(output), strip_bytes = sheet_strip_bytes(output);
    arrsetlen(stage->bytes, (size_t)strips * strip_bytes);
    arrsetlen(stage->byte_marks, (size_t)strips * strip_bytes);
    arrsetlen(stage->numbers, (size_t)output->rows * output->columns);
    arrsetlen(stage->marks, (size_t)output->rows * output->columns);
    for (uint32_t strip = 0; strip < strips; strip++) {
        const size_t at = (size_t)strip * strip_bytes;
        compute_read_l1(machine, output->address + strip * output->stride_bytes, strip_bytes, stage->bytes + at,
                        stage->byte_marks + at);
    }
    sheet_read(output, stage->bytes, stage->byte_marks, stage->numbers, stage->marks);
    stage->produced = (struct produced){stage->numbers, stage->marks};
    stage->produced.writes = compute_packed(machine, &stage->produced.write_count);
    reference_compute(&stage->problem, &stage->tiles);
    return comparison_make(&stage->problem, &stage->tiles, &stage->produced);
}

void stage_free(struct stage *stage)
{
    reference_free(&stage->tiles);
    for (size_t i = 0; i < INPUT_COUNT; i++) {
        arrfree(stage->input_bytes[i]);
    }
    arrfree(stage->inputs);
    arrfree(stage->bytes);
    arrfree(stage->byte_marks);
    arrfree(stage->marks);
    arrfree(stage->numbers);
}
