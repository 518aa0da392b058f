#include "harness/toolchain/pasted.h"

#include <string.h>
#include <zstd.h>

#include "base/files.h"

#define BUFFER_NAME "<scratch space>"
#define FRAME_MAGIC "\x28\xB5\x2F\xFD"

enum { HEADER_BYTES_MAX = 1 << 30, BUFFER_BYTES_MAX = 1 << 24 };

/* Each token in a buffer ends with a NUL. */
static bool add_buffer(const char *frame, size_t room, struct text *names)
{
    const unsigned long long size = ZSTD_getFrameContentSize(frame, room);
    if (size > BUFFER_BYTES_MAX) {
        return false;
    }
    char *buffer = memory_new(size + 1, 1);
    const bool done = ZSTD_decompress(buffer, size, frame, ZSTD_findFrameCompressedSize(frame, room)) == size;
    for (const char *token = buffer; done && token < buffer + size; token += strlen(token) + 1) {
        text_add(names, *token ? "%s\n" : "%s", token);
    }
    free(buffer);
    return done;
}

static bool read_names(const char *header, struct text *names)
{
    struct text file = {0};
    bool done = file_read(header, HEADER_BYTES_MAX, &file, &(struct error){0});
    const char *at = file.bytes, *end = file.bytes + file.size;
    while (done && (at = memmem(at, (size_t)(end - at), BUFFER_NAME, sizeof BUFFER_NAME)) != NULL) {
        at = memmem(at, (size_t)(end - at), FRAME_MAGIC, strlen(FRAME_MAGIC));
        done = at && add_buffer(at, (size_t)(end - at), names);
    }
    text_free(&file);
    return done;
}

bool pasted_read(struct compiler *compiler, const char *header, struct text *names)
{
    pthread_mutex_lock(&compiler->lock);
    const char *known = shget(compiler->pasted, header);
    struct text read = {0};
    if (!known && read_names(header, &read)) {
        known = arena_string(&compiler->arena, text_string(&read));
        shput(compiler->pasted, header, known);
    }
    pthread_mutex_unlock(&compiler->lock);
    text_free(&read);
    text_add(names, "%s", known ? known : "");
    return known != NULL;
}
