/* A capture's notes of the host's buffers, one on each line, and what is worked out from those buffers. */
#include <string.h>

#include "harness/capture/host.h"
#include "tests/fuzz/input.h"

static void use_buffer(const struct host *host, const struct host_buffer *buffer)
{
    struct arena arena = {0};
    buffer_describe(buffer, &arena);
    for (const struct buffer_run *run = buffer->runs; run < buffer->runs + buffer->run_count; run++) {
        bool padding[300];
        struct buffer_place place;
        const uint32_t address = run->address + buffer->page_bytes / 2;
        host_find_padding(host, (struct noc_span){run->memory, address, sizeof padding}, padding);
        if (buffer_locate(buffer, run->memory, address, &place)) {
            buffer_name_element(buffer, place, &arena);
        }
    }
    arena_free(&arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct host host = {noc_grid(CHIP_WORMHOLE), .is_current = true};
    for (const uint8_t *end;
         (end = memchr(bytes, '\n', size)) && host_take_note(&host, (const char *)bytes, (size_t)(end - bytes));) {
        size -= (size_t)(end + 1 - bytes);
        bytes = end + 1;
    }
    for (size_t i = 0; i < arrlenu(host.buffers); i++) {
        use_buffer(&host, &host.buffers[i].buffer);
    }
    host_free(&host);
    return 0;
}
