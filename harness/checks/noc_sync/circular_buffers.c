#include "harness/checks/noc_sync/circular_buffers.h"

#include <ctype.h>
#include <string.h>

enum { BUFFERS_MAX = 64, FACE_ROWS_MAX = 16, FACES_MAX = 4, NO_FORMAT = 255 };

static const char *descriptors_of(const struct kernel_recipe *recipe)
{
    for (size_t i = 0; i < arrlenu(recipe->job.files); i++) {
        if (strcmp(recipe->job.files[i].name, "chlkc_descriptors.h") == 0) {
            return recipe->job.files[i].contents;
        }
    }
    return "";
}

/* The numbers of `NAME[...] = {...}`, and `absent` after them. */
static void read_table(const char *header, const char *name, uint32_t absent, uint32_t values[BUFFERS_MAX])
{
    const char *at = strstr(header, name);
    at = at ? strchr(at, '{') : NULL;
    for (size_t i = 0; i < BUFFERS_MAX; i++) {
        at = at ? at + strspn(at, "{, \t\r\n") : NULL;
        char *end = NULL;
        values[i] = at && isdigit((unsigned char)*at) ? (uint32_t)strtoul(at, &end, 10) : absent;
        at = end;
    }
}

static enum format format_of(enum chip chip, uint32_t code)
{
    enum format format = 0;
    while (format < FORMAT_COUNT && (code >= NO_FORMAT || formats[format].codes[chip] != (int)code)) {
        format++;
    }
    return format;
}

struct circular_buffer *circular_buffers_read(const struct setup_core *core, const struct kernel_recipe *recipe,
                                              struct storage *memory)
{
    const char *header = descriptors_of(recipe);
    uint32_t codes[BUFFERS_MAX], face_rows[BUFFERS_MAX], faces[BUFFERS_MAX];
    struct circular_buffer *buffers = NULL;
    read_table(header, " unpack_src_format[", NO_FORMAT, codes);
    read_table(header, " unpack_tile_face_r_dim[", FACE_ROWS_MAX, face_rows);
    read_table(header, " unpack_tile_num_faces[", FACES_MAX, faces);
    for (uint32_t index = 0; index < BUFFERS_MAX; index++) {
        const enum format format = format_of(recipe->chip, codes[index]);
        if ((core->launch.cb_mask[index / 32] >> index % 32 & 1) && format != FORMAT_COUNT &&
            face_rows[index] - 1 < FACE_ROWS_MAX && faces[index] - 1 < FACES_MAX) {
            struct {
                uint32_t address, size, pages, page_size;
            } table;
            const uint32_t size = sizeof table;
            storage_read(memory, (struct noc_span){core->worker, core->launch.cbs + index * size, size}, &table);
            arrput(buffers, ((struct circular_buffer){index, table.address, table.size, format, face_rows[index],
                                                      faces[index]}));
        }
    }
    return buffers;
}
