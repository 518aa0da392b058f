#include "harness/tree/release.h"

#include <ctype.h>
#include <string.h>

#include "base/files.h"
#include "harness/tree/package.h"

enum { RELEASE_NAME_BYTES_MAX = 64 };

/* Of ttnn-RELEASE-cp310-cp310-manylinux_2_34_x86_64.whl. */
static const struct {
    const char *release, *sha256;
} pins[] = {
    {"0.81.1", "ed49aa1ee3f39a87cbee21f35c9133544879ebf537b1788f6f033681ab504503"},
    {"0.80.0", "08711161f4a7161b2228e6bb1c49a6764dc5085e23c3f54524acc6e80d433d80"},
    {"0.78.0", "e715f303a3488af89d0cd72325f4e1866cc3858e6b0d1fa1a1e7fc7fb8edef53"},
};

/* pip takes each tag literally and prefers the first. The sources are the same under every tag. */
static const char *const platforms[] = {"manylinux_2_34_x86_64", "manylinux_2_35_x86_64", "manylinux_2_31_x86_64",
                                        "manylinux_2_28_x86_64", "manylinux_2_39_x86_64", NULL};

static const struct wheel_rule sources[] = {
    {"ttnn/tt_metal/pre-compiled/*", WHEEL_SKIP},
    {"ttnn/tt_metal/*", WHEEL_FILE},
    {"ttnn/ttnn/cpp/*", WHEEL_FILE},
    {"tracy/*", WHEEL_FILE},
    {"triage/*", WHEEL_FILE},
    {"ttnn-*.dist-info/METADATA", WHEEL_FILE},
    {"*", WHEEL_SKIP},
};

static const char *pinned_sha256(const char *release)
{
    for (size_t i = 0; i < COUNT_OF(pins); i++) {
        if (strcmp(pins[i].release, release) == 0) {
            return pins[i].sha256;
        }
    }
    return NULL;
}

/* X.Y.Z, then perhaps a suffix such as rc1 or .dev20260101. pip would read X.Y as X.Y.0, past the pin. */
static bool is_release_name(const char *release)
{
    const char *at = release;
    for (int part = 0; part < 3; part++) {
        const size_t digits = strspn(at, "0123456789");
        if (digits == 0 || (digits > 1 && *at == '0') || (part < 2 && at[digits] != '.')) {
            return false;
        }
        at += digits + (part < 2);
    }
    return (*at == '\0' || isalpha((unsigned char)at[*at == '.'])) &&
           at[strspn(at, "0123456789abcdefghijklmnopqrstuvwxyz.")] == '\0' && strlen(release) <= RELEASE_NAME_BYTES_MAX;
}

static bool check_sources(const char *unpacked, const char *scratch, struct arena *arena, struct error *error)
{
    (void)scratch;
    return folder_exists(arena_format(arena, "%s/ttnn/tt_metal", unpacked)) ||
           error_fail(error, "--release", "choose a later release", "this package has no tt_metal sources");
}

bool release_get(const char *release, const struct tree_request *request, struct arena *arena, const char **folder,
                 struct error *error)
{
    release += (*release == 'v' || *release == 'V'); /* as Tenstorrent's tags have it */
    if (!is_release_name(release)) {
        return error_fail(error, "--release", "write it as X.Y.Z, such as " TREE_PINNED_RELEASE,
                          "'%.80s' is not the number of a ttnn release", release);
    }
    const struct package package = {"ttnn",        release,           platforms,       pinned_sha256(release),
                                    sources,       "releases",        release,         "name a local tree with --tree",
                                    check_sources, request->announce, request->context};
    return package_get(&package, arena, folder, error);
}
