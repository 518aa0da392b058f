#include "tests/support/ttnn.h"

#include "base/files.h"
#include "base/memory.h"

static struct arena arena;

const char *output_of(const struct command *command, const char *name)
{
    return arena_format(&arena, "%s/%s", command->folder, name);
}

const char *contents_of(const char *path)
{
    struct text text = {0};
    struct error error;
    ck_assert_msg(file_read(path, SIZE_MAX, &text, &error), "%s: %s", path, error.cause);
    const char *contents = arena_string(&arena, text_string(&text));
    text_free(&text);
    return contents;
}
