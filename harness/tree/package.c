#include "harness/tree/package.h"

#include <ctype.h>
#include <dirent.h>
#include <sha2.h>
#include <string.h>
#include <unistd.h>

#include "base/files.h"
#include "base/process.h"
#include "harness/tree/cache.h"
#include "harness/tree/checksum.h"

#define PIP_REMEDY "install it (apt-get install python3-pip)"

/* The last line of `output` that says anything, which is where pip and Python give their verdict. */
static const char *last_line(struct text *output)
{
    while (output->size && isspace((unsigned char)output->bytes[output->size - 1])) {
        output->bytes[--output->size] = '\0';
    }
    const char *newline = strrchr(text_string(output), '\n');
    return newline ? newline + 1 : text_string(output);
}

bool package_check_pip(struct error *error)
{
    struct text output = {0};
    int status = 0;
    const struct process_request request = {(const char *const[]){"python3", "-m", "pip", "--version", NULL}, "/"};
    const bool found = process_run(&request, &output, &status, error) && status == 0;
    text_free(&output);
    return found || error_fail(error, "python3 -m pip", PIP_REMEDY,
                               "pip, which downloads releases and the compiler, cannot be run");
}

static const char *remedy(const struct package *package, const char *first, struct arena *arena)
{
    return arena_format(arena, "%s, or %s", first, package->alternative);
}

static bool download(const struct package *package, const char *scratch, struct arena *arena, struct error *error)
{
    const char *const fixed[] = {"python3",        "-m",        "pip",
                                 "download",       "--no-deps", "--no-input",
                                 "--no-cache-dir", "--quiet",   "--disable-pip-version-check",
                                 "--only-binary",  ":all:",     "--python-version",
                                 "3.10",           "--dest",    scratch};
    const char **argv = NULL;
    memcpy(arraddnptr(argv, COUNT_OF(fixed)), fixed, sizeof fixed);
    for (const char *const *platform = package->platforms; *platform; platform++) {
        arrput(argv, "--platform");
        arrput(argv, *platform);
    }
    arrput(argv, arena_format(arena, "%s==%s", package->name, package->version));
    arrput(argv, NULL);
    struct text output = {0};
    int status = 0;
    /* Python imports from the folder that it runs in, so that is an empty one. */
    bool done = process_run(&(struct process_request){argv, scratch}, &output, &status, error);
    if (!done && strstr(error->cause, "cannot be started")) {
        error_set(error, "python3", remedy(package, PIP_REMEDY, arena), "is needed to download %s %s, and %s",
                  package->name, package->version, error->cause);
    } else if (done && status != 0) {
        const char *verdict = last_line(&output);
        const char *first = strstr(verdict, "No module named") ? PIP_REMEDY
                            : package->sha256                  ? "check the network and pip's index"
                                              : "check the release's number, the network and pip's index";
        done = error_fail(error, NULL, remedy(package, first, arena), "pip could not download %s %s: %s", package->name,
                          package->version, verdict);
    }
    text_free(&output);
    arrfree(argv);
    return done;
}

static bool find_wheel(const struct package *package, const char *scratch, struct arena *arena, const char **wheel,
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
    return *wheel ||
           error_fail(error, NULL, remedy(package, "check pip's configuration", arena),
                      "pip reported no error for %s %s, but left no package", package->name, package->version);
}

static bool check_hash(const struct package *package, const char *wheel, struct error *error)
{
    char found[SHA256_DIGEST_STRING_LENGTH] = "unreadable";
    if (!package->sha256 || (SHA256File(wheel, found) && strcmp(found, package->sha256) == 0)) {
        return true;
    }
    return error_fail(
        error, basename(wheel), "try again; if it stays wrong, check pip's index and any proxy",
        "the download of %s %s is damaged or is another file, and was discarded: its SHA-256 is %s, not %s",
        package->name, package->version, found, package->sha256);
}

static bool install(const struct package *package, const char *cache, const char *folder, struct arena *arena,
                    struct error *error)
{
    const char *scratch, *wheel;
    if (!cache_scratch(cache, arena, &scratch, error)) {
        return false;
    }
    const char *unpacked = arena_format(arena, "%s/unpacked", scratch);
    bool done = download(package, scratch, arena, error) && find_wheel(package, scratch, arena, &wheel, error) &&
                check_hash(package, wheel, error) && wheel_unpack(wheel, package->rules, unpacked, error) &&
                (!package->finish || package->finish(unpacked, scratch, arena, error)) &&
                checksum_keep(unpacked, error) &&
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

bool package_get(const struct package *package, struct arena *arena, const char **folder, struct error *error)
{
    const char *cache;
    if (!cache_open(arena, &cache, error)) {
        return false;
    }
    const char *parent = arena_format(arena, "%s/%s", cache, package->parent);
    *folder = arena_format(arena, "%s/%s", parent, package->folder);
    if (is_whole(*folder)) {
        return true;
    }
    if (package->announce) {
        package->announce(package->context,
                          arena_format(arena, "downloading %s %s (about 100 MB, %s%s)", package->name, package->version,
                                       folder_exists(*folder) ? "since the copy in the cache is damaged" : "once",
                                       package->sha256 ? "" : "; llkfuzz has no hash to check it against"));
    }
    int lock;
    if (!cache_lock(parent, &lock, error)) {
        return false;
    }
    const bool done = is_whole(*folder) || install(package, cache, *folder, arena, error);
    close(lock);
    return done;
}
