#include "tests/support/marked_line.h"

#include <stdio.h>

#include "base/files.h"
#include "tests/support/command.h"

int marked_line(const char *file, const char *mark)
{
    enum { BYTES_MAX = 1 << 20 };
    struct text source = {0};
    char comment[80];
    int line = 1;
    snprintf(comment, sizeof comment, " // %s\n", mark);
    ck_assert(file_read(project_path(file), BYTES_MAX, &source, &(struct error){0}));
    const char *end = strstr(text_string(&source), comment);
    ck_assert_msg(end != NULL, "%s has no line marked '%s'", file, mark);
    for (const char *at = text_string(&source); at < end; at++) {
        line += *at == '\n';
    }
    text_free(&source);
    return line;
}
