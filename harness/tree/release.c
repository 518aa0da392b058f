#include "harness/tree/release.h"

#include <ctype.h>
#include <dirent.h>
#include <sha2.h>
#include <string.h>
#include <unistd.h>

#include "base/files.h"
#include "base/process.h"
#include "harness/tree/cache.h"
#include "harness/tree/checksum.h"
#include "harness/tree/wheel.h"

#define PIP_REMEDY "install it (Debian: apt-get install python3-pip), or name a local tree with --tree"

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
                                        "manylinux_2_28_x86_64", "manylinux_2_39_x86_64"};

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

/* The last line of `output` that says anything, which is where pip and Python give their verdict. */
static const char *last_line(struct text *output)
{
    while (output->size && isspace((unsigned char)output->bytes[output->size - 1])) {
        output->bytes[--output->size] = '\0';
    }
    const char *newline = strrchr(text_string(output), '\n');
    return newline ? newline + 1 : text_string(output);
}

bool release_check_pip(struct error *error)
{
    struct text output = {0};
    int status = 0;
    const struct process_request request = {(const char *const[]){"python3", "-m", "pip", "--version", NULL}, "/"};
    const bool found = process_run(&request, &output, &status, error) && status == 0;
    text_free(&output);
    return found || error_fail(error, "python3 -m pip", PIP_REMEDY, "pip, which downloads releases, cannot be run");
}

static bool download(const char *release, const char *scratch, struct arena *arena, struct error *error)
{
    const char *const fixed[] = {"python3",        "-m",        "pip",
                                 "download",       "--no-deps", "--no-input",
                                 "--no-cache-dir", "--quiet",   "--disable-pip-version-check",
                                 "--only-binary",  ":all:",     "--python-version",
                                 "3.10",           "--dest",    scratch};
    const char **argv = NULL;
    memcpy(arraddnptr(argv, COUNT_OF(fixed)), fixed, sizeof fixed);
    for (size_t i = 0; i < COUNT_OF(platforms); i++) {
        arrput(argv, "--platform");
        arrput(argv, platforms[i]);
    }
    arrput(argv, arena_format(arena, "ttnn==%s", release));
    arrput(argv, NULL);
    struct text output = {0};
    int status = 0;
    /* Python imports from the folder that it runs in, so that is an empty one. */
    bool done = process_run(&(struct process_request){argv, scratch}, &output, &status, error);
    if (!done && strstr(error->cause, "cannot be started")) {
        error_set(error, "python3", PIP_REMEDY, "is needed to download ttnn %s, and %s", release, error->cause);
    } else if (done && status != 0) {
        const char *verdict = last_line(&output);
        done = error_fail(
            error, NULL,
            strstr(verdict, "No module named")
                ? PIP_REMEDY
                : "check the release's number, the network and pip's index, or name a local tree with --tree",
            "pip could not download ttnn %s: %s", release, verdict);
    }
    text_free(&output);
    arrfree(argv);
    return done;
}

static bool find_wheel(const char *release, const char *scratch, struct arena *arena, const char **wheel,
                       struct error *error)
{
    *wheel = NULL;
    DIR *listing = opendir(scratch);
    for (struct dirent *entry; listing && (entry = readdir(listing)) != NULL;) {
        if (text_ends_with(entry->d_name, ".whl")) {
            *wheel = arena_format(arena, "%s/%s", scratch, entry->d_name);
        }
    }
    if (listing) {
        closedir(listing);
    }
    return *wheel || error_fail(error, NULL, "check pip's configuration, or name a local tree with --tree",
                                "pip reported no error for ttnn %s, but left no package", release);
}

static bool check_hash(const char *release, const char *wheel, struct error *error)
{
    const char *pinned = pinned_sha256(release);
    char found[SHA256_DIGEST_STRING_LENGTH] = "unreadable";
    if (!pinned || (SHA256File(wheel, found) && strcmp(found, pinned) == 0)) {
        return true;
    }
    return error_fail(error, basename(wheel), "try again; if it stays wrong, check pip's index and any proxy",
                      "the download of ttnn %s is damaged or is another file, and was discarded: its SHA-256 is %s, "
                      "not %s",
                      release, found, pinned);
}

static bool install(const char *release, const char *cache, const char *folder, struct arena *arena,
                    struct error *error)
{
    const char *scratch, *wheel;
    if (!cache_scratch(cache, arena, &scratch, error)) {
        return false;
    }
    const char *unpacked = arena_format(arena, "%s/unpacked", scratch);
    bool done = download(release, scratch, arena, error) && find_wheel(release, scratch, arena, &wheel, error) &&
                check_hash(release, wheel, error) && wheel_unpack(wheel, unpacked, error);
    if (done && !folder_exists(arena_format(arena, "%s/ttnn/tt_metal", unpacked))) {
        done = error_fail(error, basename(wheel), "choose a later release", "this package has no tt_metal sources");
    }
    done = done && checksum_keep(unpacked, error) &&
           (!folder_exists(folder) || cache_publish(folder, arena_format(arena, "%s/damaged", scratch), error));
    /* Without locks another process may have got there first, which is as good. */
    done = done && (cache_publish(unpacked, folder, error) || folder_exists(folder));
    folder_remove(scratch);
    return done;
}

static bool is_whole(const char *folder)
{
    return folder_exists(folder) && checksum_holds(folder);
}

bool release_get(const char *release, const struct tree_request *request, struct arena *arena, const char **folder,
                 struct error *error)
{
    release += (*release == 'v' || *release == 'V'); /* as the makers' tags have it */
    if (!is_release_name(release)) {
        return error_fail(error, "--release", "write it as X.Y.Z, such as " TREE_PINNED_RELEASE,
                          "'%.80s' is not the number of a ttnn release", release);
    }
    const char *cache;
    if (!cache_open(arena, &cache, error)) {
        return false;
    }
    *folder = arena_format(arena, "%s/releases/%s", cache, release);
    if (is_whole(*folder)) {
        return true;
    }
    if (request->announce) {
        request->announce(request->context,
                          arena_format(arena, "downloading ttnn %s (about 100 MB, %s%s)", release,
                                       folder_exists(*folder) ? "since the copy in the cache is damaged" : "once",
                                       pinned_sha256(release) ? "" : "; llkfuzz has no hash to check it against"));
    }
    int lock;
    if (!cache_lock(arena_format(arena, "%s/releases", cache), &lock, error)) {
        return false;
    }
    const bool done = is_whole(*folder) || install(release, cache, *folder, arena, error);
    close(lock);
    return done;
}
