#include "harness/fuzz/feedback.h"

#include <string.h>
#include <xxhash.h>

/* Smaller values turn up in every comparison, and the domains hold them anyway. */
enum { OPERAND_LEAST = 256 };

struct watched {
    struct hart_watcher watcher;
    struct feedback *feedback;
    struct binary *binary;
    uint16_t lines[]; /* for each instruction, a key for its source line; 0 until it has been looked up */
};

uint64_t feedback_key(uint64_t scope, const char *string)
{
    return XXH3_64bits_withSeed(string, string ? strlen(string) : 0, scope);
}

void feedback_rewind(struct feedback *feedback, uint32_t count)
{
    while (feedback->count > count) {
        feedback->present[feedback->features[--feedback->count]] = 0;
    }
    feedback->operand_count = feedback->rival_count = 0;
}

void feedback_free(struct feedback *feedback)
{
    for (size_t i = 0; i < arrlenu(feedback->images); i++) {
        free(feedback->images[i]);
    }
    arrfree(feedback->images);
}

static __attribute__((noinline)) uint16_t look_up_line(struct watched *watched, uint32_t pc)
{
    struct place place = {0};
    binary_frames(watched->binary, pc, &place, 1);
    return (uint16_t)(feedback_key(place.line, place.file) % FEEDBACK_FEATURES + 1);
}

static inline uint64_t line_key(struct watched *watched, uint32_t pc)
{
    uint16_t *key = &watched->lines[(pc - GUEST_CODE_BASE) / 4];
    if (!*key) {
        *key = look_up_line(watched, pc);
    }
    return *key;
}

static __attribute__((noinline)) void note_rivals(struct watched *watched, uint32_t pc, uint32_t a, uint32_t b)
{
    struct feedback *feedback = watched->feedback;
    for (uint32_t i = 0; i < feedback->operand_count; i++) {
        if (feedback->operands[i] != a && feedback->operands[i] != b) {
            continue;
        }
        if (a == b) {
            feedback_add_mixed(feedback, line_key(watched, pc) + 4 + i);
        } else if (feedback->rival_count < FEEDBACK_RIVALS_MAX) {
            feedback->rivals[feedback->rival_count].operand = i;
            feedback->rivals[feedback->rival_count++].value = feedback->operands[i] ^ a ^ b;
        }
    }
}

static void compared(void *context, uint32_t pc, uint32_t a, uint32_t b, bool decides)
{
    struct watched *watched = context;
    if (decides) {
        feedback_add_mixed(watched->feedback, line_key(watched, pc) + (a > b) + (a >= b));
    }
    if (watched->feedback->operand_count && a >= OPERAND_LEAST && b >= OPERAND_LEAST) {
        note_rivals(watched, pc, a, b);
        /* In a sum, either side may be the constant that was negated. */
        if (!decides) {
            note_rivals(watched, pc, -a, -b);
        }
    }
}

const struct hart_watcher *feedback_watch(struct feedback *feedback, struct binary *binary)
{
    struct watched *watched = memory_new(1, sizeof *watched + binary_image(binary)->code_bytes / 2);
    watched->watcher = (struct hart_watcher){watched, compared};
    watched->feedback = feedback;
    watched->binary = binary;
    arrput(feedback->images, watched);
    return &watched->watcher;
}
