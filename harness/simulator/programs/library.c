/* The library that tt-metal loads as its simulator. It passes each PCI access to the llkfuzz that started the process.
 * The entry points cannot fail, so the process ends when llkfuzz hangs up: that is how a script is stopped. */
#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "harness/simulator/libttsim.h"
#include "harness/simulator/wire.h"

/* For observer.py. */
void llkfuzz_call_at_launch(void (*callback)(void));
void llkfuzz_note(const char *note, uint32_t size);
void llkfuzz_ask_unbuilt(char *answer, uint32_t size);

/* Of Python's stable interface; NULL in a process that is not Python. */
void *PyGILState_GetThisThreadState(void) __attribute__((weak));
int PyGILState_Ensure(void) __attribute__((weak));
void PyGILState_Release(int state) __attribute__((weak));
int PyRun_SimpleString(const char *program) __attribute__((weak));

/* It leaves no name behind in the script's module. */
static const char run_observer[] =
    "(lambda path: exec(compile(__import__('pathlib').Path(path).read_bytes(), path, 'exec'), {'__name__': 'llkfuzz'})"
    " if 'ttnn.decorators' in __import__('sys').modules else None)"
    "(__import__('os').environ['" WIRE_FOLDER_VARIABLE "'] + '/" WIRE_OBSERVER_FILE "')";

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; /* guards these */
static int card = -1;
static char test[1024];
static void (*at_launch)(void);
static bool is_loading; /* a kernel has been written since the last go word */

static _Noreturn void give_up(const char *why)
{
    fprintf(stderr, "llkfuzz: %s\n", why);
    _exit(EXIT_FAILURE);
}

static void connect_card(void)
{
    const char *path = getenv(WIRE_FOLDER_VARIABLE);
    const int folder = path ? open(path, O_PATH | O_CLOEXEC) : -1;
    const struct sockaddr_un address = wire_address(folder);
    card = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (folder < 0 || connect(card, (const struct sockaddr *)&address, sizeof address) != 0) {
        give_up("the card is not there; start the script with `llkfuzz run --arch ARCH -- COMMAND`");
    }
    close(folder);
}

static void exchange(struct wire_message message, const void *out, void *in)
{
    if (card < 0) {
        connect_card();
    }
    if (!wire_send(card, &message, sizeof message) || (out && !wire_send(card, out, message.size)) ||
        (in && !wire_receive(card, in, message.size))) {
        _exit(EXIT_FAILURE);
    }
}

static void tell_test(void)
{
    const char *now = getenv("PYTEST_CURRENT_TEST");
    if (strncmp(now ? now : "", test, sizeof test - 1) != 0) {
        snprintf(test, sizeof test, "%s", now ? now : "");
        exchange((struct wire_message){WIRE_TEST, (uint32_t)strlen(test)}, test, NULL);
    }
}

/* Another thread could wait for ever for the interpreter's lock. */
static bool is_python_thread(void)
{
    return PyGILState_GetThisThreadState && PyGILState_GetThisThreadState();
}

/* Whether the write is a launch's first go word. A window keeps the low bits of an address. */
static bool starts_launch(uint64_t address, const char *bytes, uint32_t size)
{
    is_loading |=
        memmem(bytes, size < WIRE_TAG_WITHIN_BYTES ? size : WIRE_TAG_WITHIN_BYTES, WIRE_TAG, strlen(WIRE_TAG)) != NULL;
    const char *go = is_loading && size <= sizeof(uint32_t) ? getenv(WIRE_GO_VARIABLE) : NULL;
    char *signal = NULL;
    const uint64_t offset = go ? (strtoul(go, &signal, 10) - address) % WIRE_WINDOW_BYTES_MIN : size;
    const bool starts = offset < size && (uint8_t)bytes[offset] == strtoul(signal, NULL, 10);
    is_loading &= !starts;
    return starts;
}

static void access_card(enum wire_kind kind, uint64_t address, const char *out, char *in, uint32_t size)
{
    pthread_mutex_lock(&lock);
    tell_test();
    for (uint32_t done = 0, piece; done < size; done += piece) {
        piece = size - done < WIRE_BYTES_MAX ? size - done : WIRE_BYTES_MAX;
        exchange((struct wire_message){kind, piece, address + done}, out ? out + done : NULL, in ? in + done : NULL);
    }
    void (*const callback)(void) = kind == WIRE_WRITE && out && starts_launch(address, out, size) ? at_launch : NULL;
    pthread_mutex_unlock(&lock);
    if (callback && is_python_thread()) {
        callback();
    }
}

void llkfuzz_call_at_launch(void (*callback)(void))
{
    pthread_mutex_lock(&lock);
    at_launch = callback;
    pthread_mutex_unlock(&lock);
}

void llkfuzz_note(const char *note, uint32_t size)
{
    access_card(WIRE_NOTE, 0, note, NULL, size);
}

void llkfuzz_ask_unbuilt(char *answer, uint32_t size)
{
    access_card(WIRE_UNBUILT, 0, NULL, answer, size);
}

uint32_t libttsim_pci_config_rd32(uint32_t function, uint32_t offset)
{
    uint32_t value;
    access_card(WIRE_CONFIG, (uint64_t)function << 32 | offset, NULL, (char *)&value, sizeof value);
    return value;
}

void libttsim_pci_mem_rd_bytes(uint64_t address, void *bytes, uint32_t size)
{
    access_card(WIRE_READ, address, NULL, bytes, size);
}

void libttsim_pci_mem_wr_bytes(uint64_t address, const void *bytes, uint32_t size)
{
    access_card(WIRE_WRITE, address, bytes, NULL, size);
}

void libttsim_exit(void)
{
    pthread_mutex_lock(&lock);
    close(card);
    card = -1;
    test[0] = '\0';
    pthread_mutex_unlock(&lock);
}

void libttsim_init(void)
{
    if (!at_launch && is_python_thread()) {
        const int state = PyGILState_Ensure();
        PyRun_SimpleString(run_observer);
        PyGILState_Release(state);
    }
}

/* The card has no clock: a launch runs when the host first asks whether it is over. */
void libttsim_clock(uint32_t count)
{
    (void)count;
}

/* A kernel that addresses the host's memory is a gap in the model. */
void libttsim_set_pci_dma_mem_callbacks(void (*read_host)(uint64_t, void *, uint32_t),
                                        void (*write_host)(uint64_t, const void *, uint32_t))
{
    (void)read_host, (void)write_host;
}

void libttsim_tile_wr_bytes(uint32_t x, uint32_t y, uint64_t address, const void *bytes, uint32_t size)
{
    (void)x, (void)y, (void)address, (void)bytes, (void)size;
    give_up("this ttnn reaches its card without PCI, which is not supported; see docs/ttnn.md for those that are");
}

void libttsim_tile_rd_bytes(uint32_t x, uint32_t y, uint64_t address, void *bytes, uint32_t size)
{
    libttsim_tile_wr_bytes(x, y, address, bytes, size);
}
