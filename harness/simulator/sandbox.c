#include "harness/simulator/sandbox.h"

#include <libgen.h>
#include <string.h>
#include <unistd.h>

#include "base/data.h"
#include "base/files.h"
#include "harness/simulator/wire.h"
#include "harness/toolchain/compiler.h"
#include "harness/tree/cache.h"

/* One board with no neighbours, harvested as arch/noc/grid.c has it. */
static const struct {
    const char *soc, *cluster;
} descriptors[CHIP_COUNT] = {
    [CHIP_WORMHOLE] = {"wormhole_b0_80_arch.yaml",
                       "arch: {0: wormhole_b0}\n"
                       "chips: {0: [0, 0, 0, 0]}\n"
                       "ethernet_connections: []\n"
                       "chips_with_mmio: [{0: 0}]\n"
                       "harvesting: {0: {noc_translation: true, harvest_mask: 512}}\n"
                       "boards: [[{board_id: 0x100018000000001}, {board_type: n150}, {chips: [0]}]]\n"},
    [CHIP_BLACKHOLE] = {"blackhole_140_arch.yaml",
                        "arch: {0: blackhole}\n"
                        "chips: {}\n"
                        "ethernet_connections: []\n"
                        "chips_with_mmio: [{0: 0}]\n"
                        "harvesting: {0: {noc_translation: true, harvest_mask: 0, dram_harvesting_mask: 0,\n"
                        "                 eth_harvesting_mask: 288, pcie_harvesting_mask: 2}}\n"
                        "boards: [[{board_id: 0x41000000001}, {board_type: p150}, {chips: [0]}]]\n"},
};

/* Variables that begin so would pick another card, start a server, skip the kernels, or have the host talk to firmware
 * that is not there. llkfuzz has its own asserts and printing. */
static const char *const withheld[] = {
    "TT_METAL_SIMULATOR",
    "TT_METAL_MOCK_",
    "TT_METAL_EMULE_",
    "TT_METAL_VISIBLE_",
    "TT_VISIBLE_DEVICES",
    "TT_METAL_INSPECTOR",
    "TT_METAL_JIT_",
    "TT_METAL_CCACHE_",
    "TT_METAL_WATCHER",
    "TT_METAL_DPRINT_",
    "TT_METAL_LLK_",
    "TT_METAL_LIGHTWEIGHT_",
    "TT_METAL_PROFILE",
    "TT_METAL_DEVICE_PROF",
    "TT_METAL_STREAMING_PROF",
    "TT_METAL_NOC_DEBUG_",
    "TT_METAL_OPERATION_TIMEOUT",
    "TT_METAL_NULL_KERNELS",
    "TT_METAL_KERNELS_EARLY_RETURN",
};

static bool add_link(const char *target, const char *path, struct arena *arena, struct error *error)
{
    if (access(target, R_OK) != 0) {
        return error_fail(error, target, "install llkfuzz and ttnn again; docs/ttnn.md lists the releases that work",
                          "is needed to run a script: %s", strerror(errno));
    }
    return folder_make(dirname(arena_string(arena, path)), error) &&
           (symlink(target, path) == 0 || error_fail(error, path, CACHE_REMEDY, "%s", strerror(errno)));
}

static bool fill_folder(const struct sandbox *sandbox, const char *root, enum chip chip, struct arena *arena,
                        struct error *error)
{
    const char *const links[][2] = {
        {"card/libttsim.so", data_program("llkfuzz-card.so", arena)},
        {WIRE_OBSERVER_FILE, arena_format(arena, "%s/harness/simulator/observer.py", data_folder())},
        {"card/soc_descriptor.yaml",
         arena_format(arena, "%s/tt_metal/soc_descriptors/%s", root, descriptors[chip].soc)},
        {"overlay/tt_metal", arena_format(arena, "%s/tt_metal", root)},
        {"overlay/ttnn", arena_format(arena, "%s/ttnn", root)},
        {"overlay/runtime/hw", arena_format(arena, "%s/runtime/hw", root)},
        {"overlay/runtime/sfpi/compiler/bin/riscv-tt-elf-g++", data_program("llkfuzz-jit", arena)},
    };
    for (size_t i = 0; i < COUNT_OF(links); i++) {
        if (!add_link(links[i][1], arena_format(arena, "%s/%s", sandbox->folder, links[i][0]), arena, error)) {
            return false;
        }
    }
    return file_write(arena_format(arena, "%s/card/cluster_descriptor.yaml", sandbox->folder),
                      descriptors[chip].cluster, strlen(descriptors[chip].cluster), error);
}

static bool write_command(const char *path, const char *const *program, const char *flags, struct arena *arena,
                          struct error *error)
{
    const char **words = NULL;
    struct text text = {0};
    compile_list_add(&words, program);
    toolchain_add_words(&words, flags, arena);
    for (size_t i = 0; i < arrlenu(words); i++) {
        text_add_bytes(&text, words[i], strlen(words[i]) + 1);
    }
    const bool ok = file_write(path, text.bytes, text.size, error);
    text_free(&text);
    arrfree(words);
    return ok;
}

static bool is_passed_on(const char *entry, const char **ours, size_t count)
{
    for (size_t i = 0; i < COUNT_OF(withheld); i++) {
        if (text_starts_with(entry, withheld[i])) {
            return false;
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (strncmp(entry, ours[i], strcspn(ours[i], "=") + 1) == 0) {
            return false;
        }
    }
    return true;
}

static const char *const *make_environment(const struct sandbox *sandbox, const char *programs,
                                           const struct mailboxes *layout, struct arena *arena)
{
    const char **entries = NULL;
    COMPILE_ADD(entries, arena_format(arena, WIRE_FOLDER_VARIABLE "=%s", sandbox->folder),
                arena_format(arena, WIRE_GO_VARIABLE "=%u %u", layout->go, layout->signal_go),
                arena_format(arena, "TT_METAL_SIMULATOR=%s/card/libttsim.so", sandbox->folder),
                arena_format(arena, "TT_METAL_RUNTIME_ROOT=%s", sandbox->overlay),
                arena_format(arena, "TT_METAL_CACHE=%s", sandbox->jit),
                arena_format(arena, "TT_METAL_LOGS_PATH=%s/logs", sandbox->folder), "TT_METAL_SLOW_DISPATCH_MODE=1");
    /* These would listen on the network, or leave files in shared memory or in the installation. */
    COMPILE_ADD(entries, "TT_METAL_INSPECTOR=0", "TT_METAL_INSPECTOR_RPC=0", "TT_METAL_SHM_TRACKING_DISABLED=1",
                "OMPI_MCA_btl=self", "PYTHONDONTWRITEBYTECODE=1");
    /* A script that is stopped must not lose what it has printed. */
    COMPILE_ADD(entries, "PYTHONUNBUFFERED=1");
    if (programs && getenv("PATH")) {
        COMPILE_ADD(entries, arena_format(arena, "PATH=%s:%s", programs, getenv("PATH")));
    }
    const size_t ours = arrlenu(entries);
    for (char **entry = environ; *entry; entry++) {
        if (is_passed_on(*entry, entries, ours)) {
            arrput(entries, *entry);
        }
    }
    arrput(entries, NULL);
    const char *const *environment = arena_copy(arena, entries, arrlenu(entries), sizeof *entries);
    arrfree(entries);
    return environment;
}

bool sandbox_make(struct sandbox *sandbox, const struct installation *installation, enum chip chip,
                  const struct mailboxes *layout, const struct toolchain *toolchain, struct arena *arena,
                  struct error *error)
{
    const char *cache;
    *sandbox = (struct sandbox){0};
    if (!cache_open(arena, &cache, error) || !cache_scratch(cache, arena, &sandbox->folder, error)) {
        return false;
    }
    sandbox->overlay = arena_format(arena, "%s/overlay", sandbox->folder);
    sandbox->jit = arena_format(arena, "%s/jit", sandbox->folder);
    sandbox->environment = make_environment(sandbox, installation->programs, layout, arena);
    return fill_folder(sandbox, installation->root, chip, arena, error) &&
           write_command(arena_format(arena, "%s/" WIRE_ASSEMBLER_FILE, sandbox->folder), toolchain->compile,
                         toolchain->kind->targets[chip][CORE_PLAIN], arena, error) &&
           write_command(arena_format(arena, "%s/" WIRE_LINKER_FILE, sandbox->folder), toolchain->link, NULL, arena,
                         error);
}
