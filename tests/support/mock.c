#include "tests/support/mock.h"

#include <glob.h>
#include <string.h>
#include <sys/stat.h>

#include "base/files.h"
#include "base/memory.h"
#include "tests/support/suite.h"

static struct arena strings;

const char *mock_folder(void)
{
    const char *folder = mkdtemp(arena_string(&strings, scratch_path("mock-XXXXXX")));
    ck_assert_ptr_nonnull(folder);
    return folder;
}

const char *mock_file(const char *folder, const char *name, const char *contents)
{
    const char *path = arena_format(&strings, "%s/%s", folder, name);
    struct error error;
    ck_assert_msg(file_write(path, contents, strlen(contents), &error), "%s: %s", error.place, error.cause);
    return path;
}

void mock_program(const char *name, const char *script)
{
    const char *folder = mock_folder();
    const char *contents = arena_format(&strings, "#!/bin/sh\nPATH=${PATH#*:}\n%s\n", script);
    ck_assert_int_eq(chmod(mock_file(folder, name, contents), 0755), 0);
    setenv("PATH", arena_format(&strings, "%s:%s", folder, getenv("PATH")), 1);
}

const char *mock_cache(void)
{
    const char *folder = mock_folder();
    setenv("XDG_CACHE_HOME", folder, 1);
    return arena_format(&strings, "%s/llkfuzz", folder);
}

const char *mock_tree(const char *folder, const char *name)
{
    const char *root = arena_format(&strings, "%s/%s", folder, name);
    mock_file(root, "tt_metal/hw/inc/empty.h", "");
    mock_file(root, "tt_metal/tt-llk/tt_llk_wormhole_b0/llk_lib/empty.h", "");
    return root;
}

size_t count_matches(const char *folder, const char *pattern)
{
    glob_t found;
    if (glob(arena_format(&strings, "%s/%s", folder, pattern), 0, NULL, &found) != 0) {
        return 0;
    }
    const size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}
