#include "harness/debug/coverage.h"

enum { NO_CODE, MISSED, RUN, DEPTH_MAX = 64 };

static void mark(struct coverage *coverage, struct place place, uint8_t state)
{
    if (!place.file || !text_starts_with(place.file, "tt_metal/")) {
        return;
    }
    if (!coverage->files) {
        sh_new_strdup(coverage->files);
    }
    if (shgeti(coverage->files, place.file) < 0) {
        shput(coverage->files, place.file, NULL);
    }
    struct coverage_file *file = shgetp(coverage->files, place.file);
    while (arrlenu(file->value) <= place.line) {
        arrput(file->value, NO_CODE);
    }
    file->value[place.line] = state > file->value[place.line] ? state : file->value[place.line];
}

void coverage_add(struct coverage *coverage, struct binary *binary, bool (*executed)(void *context, uint32_t pc),
                  void *context)
{
    struct place frames[DEPTH_MAX];
    for (uint32_t pc = GUEST_CODE_BASE; pc < GUEST_CODE_BASE + binary_image(binary)->code_bytes; pc += 4) {
        for (size_t depth = binary_frames(binary, pc, frames, DEPTH_MAX); depth > 0; depth--) {
            mark(coverage, frames[depth - 1], executed(context, pc) ? RUN : MISSED);
        }
    }
}

void coverage_format(const struct coverage *coverage, const char *tree_root, struct text *text)
{
    for (const struct coverage_file *file = coverage->files; file && file < coverage->files + shlenu(coverage->files);
         file++) {
        size_t found = 0, hit = 0;
        text_add(text, "SF:%s/%s\n", tree_root, file->key);
        for (size_t line = 1; line < arrlenu(file->value); line++) {
            if (file->value[line] != NO_CODE) {
                text_add(text, "DA:%zu,%d\n", line, file->value[line] == RUN);
                found++;
                hit += file->value[line] == RUN;
            }
        }
        text_add(text, "LF:%zu\nLH:%zu\nend_of_record\n", found, hit);
    }
}

void coverage_free(struct coverage *coverage)
{
    for (size_t i = 0; i < shlenu(coverage->files); i++) {
        arrfree(coverage->files[i].value);
    }
    shfree(coverage->files);
}
