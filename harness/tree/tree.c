#include "harness/tree/tree.h"

#include <dirent.h>
#include <errno.h>
#include <pthread.h>
#include <string.h>

#include "base/files.h"
#include "base/path.h"
#include "harness/source/functions.h"
#include "harness/tree/release.h"

#define TREE_REMEDY                                                                                                    \
    "name the folder that holds tt_metal/: a tt-metal checkout, or an installed or unpacked ttnn package"

static const char *const llk_homes[] = {"tt_metal/tt-llk", "tt_metal/third_party/tt_llk"};
static const char *const arch_names[CHIP_COUNT] = {"wormhole_b0", "blackhole", "quasar"};

struct tree {
    const char *root, *release, *llk_home;
    bool is_download;
    const char *llk_folders[CHIP_COUNT], *api_folders[CHIP_COUNT];
    pthread_mutex_t lock;                    /* guards the functions */
    struct functions *functions[CHIP_COUNT]; /* read when first asked for */
    struct arena arena;
};

/* `folder` if the tree has it, else NULL. */
static const char *if_present(struct tree *tree, const char *folder)
{
    return folder_exists(arena_format(&tree->arena, "%s/%s", tree->root, folder)) ? folder : NULL;
}

static bool find_root(struct tree *tree, const char *folder, const char *place, struct error *error)
{
    /* A shell leaves the tilde of --tree=~/x alone. */
    if (text_starts_with(folder, "~/") && getenv("HOME")) {
        folder = arena_format(&tree->arena, "%s%s", getenv("HOME"), folder + 1);
    }
    const char *named = path_real(&tree->arena, folder);
    if (!named) {
        return error_fail(error, place, TREE_REMEDY, "cannot be opened: %s", strerror(errno));
    }
    /* The folder itself, a package or a checkout just below it, or the one above if it is tt_metal/. */
    const char *const roots[] = {named, arena_format(&tree->arena, "%s/ttnn", named),
                                 arena_format(&tree->arena, "%s/tt-metal", named),
                                 arena_format(&tree->arena, "%.*s", (int)(strrchr(named, '/') - named), named)};
    for (size_t i = 0; i < COUNT_OF(roots) - !text_ends_with(named, "/tt_metal"); i++) {
        tree->root = roots[i];
        if (if_present(tree, "tt_metal/hw")) {
            return true;
        }
    }
    return error_fail(error, place, TREE_REMEDY, "is not a tt-metal tree: %s",
                      folder_exists(named) ? "it has no tt_metal/hw/" : "it is a file, not a folder");
}

static bool find_libraries(struct tree *tree, const char *place, struct error *error)
{
    for (size_t home = 0; home < COUNT_OF(llk_homes) && !tree->llk_home; home++) {
        for (int chip = 0; chip < CHIP_COUNT; chip++) {
            const char *llk = arena_format(&tree->arena, "%s/tt_llk_%s", llk_homes[home], arch_names[chip]);
            if (if_present(tree, arena_format(&tree->arena, "%s/llk_lib", llk))) {
                tree->llk_home = llk_homes[home];
                tree->llk_folders[chip] = llk;
                tree->api_folders[chip] =
                    if_present(tree, arena_format(&tree->arena, "tt_metal/hw/ckernels/%s/metal", arch_names[chip]));
            }
        }
    }
    return tree->llk_home || error_fail(error, place, "in an older checkout, run: git submodule update --init",
                                        "has no LLK sources, in %s/ or in %s/", llk_homes[0], llk_homes[1]);
}

/* A package's number is in the name of the ttnn-X.dist-info folder that pip puts beside it. NULL unless there is
 * exactly one. */
static const char *read_release(struct tree *tree)
{
    DIR *listing =
        text_ends_with(tree->root, "/ttnn") ? opendir(arena_format(&tree->arena, "%s/..", tree->root)) : NULL;
    if (!listing) {
        return NULL;
    }
    const char *release = NULL;
    unsigned count = 0;
    for (struct dirent *entry; (entry = readdir(listing)) != NULL;) {
        const size_t length = strlen(entry->d_name), framing = strlen("ttnn-.dist-info");
        if (length > framing && text_starts_with(entry->d_name, "ttnn-") &&
            text_ends_with(entry->d_name, ".dist-info")) {
            release = arena_format(&tree->arena, "%.*s", (int)(length - framing), entry->d_name + strlen("ttnn-"));
            count++;
        }
    }
    closedir(listing);
    return count == 1 ? release : NULL;
}

/* `way_out`, unless NULL, is a further remedy for a folder that is no tree. */
static bool open_folder(struct tree *tree, const char *folder, const char *place, const char *way_out,
                        struct error *error)
{
    if (find_root(tree, folder, place, error) && find_libraries(tree, place, error)) {
        tree->release = read_release(tree);
        return true;
    }
    const char *remedy = way_out ? arena_format(&tree->arena, "%s; or %s", error->remedy, way_out) : error->remedy;
    return error_fail(error, place, remedy, "%s", error->cause);
}

static bool open_tree(struct tree *tree, const struct tree_request *request, struct error *error)
{
    if (request->folder && request->release) {
        return error_fail(error, "--release", "give one of the two", "--tree and --release each name a tree");
    }
    if (request->folder) {
        return open_folder(tree, request->folder, request->folder, NULL, error);
    }
    const char *folder = getenv("TT_METAL_HOME");
    if (!request->release && folder && *folder) {
        return open_folder(tree, folder, arena_format(&tree->arena, "TT_METAL_HOME=%s", folder),
                           "unset it, to test release " TREE_PINNED_RELEASE, error);
    }
    const char *release = request->release ? request->release : TREE_PINNED_RELEASE;
    tree->is_download = true;
    return release_get(release, request, &tree->arena, &folder, error) &&
           open_folder(tree, folder, folder, "delete this folder, to download the release again", error);
}

struct tree *tree_open(const struct tree_request *request, struct error *error)
{
    struct tree *tree = memory_new(1, sizeof *tree);
    pthread_mutex_init(&tree->lock, NULL);
    if (!open_tree(tree, request, error)) {
        tree_free(tree);
        return NULL;
    }
    return tree;
}

void tree_free(struct tree *tree)
{
    if (!tree) {
        return;
    }
    for (int chip = 0; chip < CHIP_COUNT; chip++) {
        functions_free(tree->functions[chip]);
    }
    pthread_mutex_destroy(&tree->lock);
    arena_free(&tree->arena);
    free(tree);
}

const char *tree_root(const struct tree *tree)
{
    return tree->root;
}

const char *tree_release(const struct tree *tree)
{
    return tree->release ? tree->release : "unknown";
}

bool tree_is_download(const struct tree *tree)
{
    return tree->is_download;
}

const char *tree_llk_home(const struct tree *tree)
{
    return tree->llk_home;
}

const char *tree_llk_folder(const struct tree *tree, enum chip chip)
{
    return tree->llk_folders[chip];
}

const char *tree_api_folder(const struct tree *tree, enum chip chip)
{
    return tree->api_folders[chip];
}

static bool find(struct tree *tree, enum chip chip, const char *function, const char *parameter, struct place *place)
{
    pthread_mutex_lock(&tree->lock);
    if (!tree->functions[chip]) {
        const char *const folders[] = {tree->llk_folders[chip], tree->api_folders[chip],
                                       arena_format(&tree->arena, "%s/common", tree->llk_home)};
        tree->functions[chip] = functions_read(tree->root, folders, COUNT_OF(folders));
    }
    const bool found = functions_find(tree->functions[chip], function, parameter, place);
    pthread_mutex_unlock(&tree->lock);
    return found;
}

bool tree_find_function(struct tree *tree, enum chip chip, const char *function, struct place *place)
{
    return find(tree, chip, function, NULL, place);
}

bool tree_has_function(struct tree *tree, enum chip chip, const char *function, const char *parameter)
{
    return find(tree, chip, function, parameter, &(struct place){0});
}
