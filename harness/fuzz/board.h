/* board.h: what a fuzz job shares with its workers, whichever engine runs them: the orders, the mutator's menu, the
 * counts, and a stream of news. It lies in memory, so that a full disk cannot silence a finding, and ends with the
 * job's last process. */
#ifndef LLKFUZZ_HARNESS_FUZZ_BOARD_H
#define LLKFUZZ_HARNESS_FUZZ_BOARD_H

#include <stdatomic.h>

#include "harness/fuzz/target.h"

#define BOARD_VARIABLE "LLKFUZZ_BOARD"

enum { BOARD_ORDERS_BYTES = 1 << 16 };

struct board_memory {
    char orders[BOARD_ORDERS_BYTES]; /* JSON */
    struct menu menu;
    atomic_ullong runs[CHIP_COUNT];
    uint8_t seen[FEEDBACK_FEATURES];
};

struct board {
    struct board_memory *memory;
    int memory_file, news_file;
    size_t news_read_bytes;
};

/* For the job. `board_name` is what a worker finds in BOARD_VARIABLE. */
bool board_create(struct board *board, const struct fuzz_target *target, const struct session *session,
                  struct error *error);
const char *board_name(const struct board *board, struct arena *arena);
/* Adds to `news` what has been posted since the last call. */
bool board_collect(struct board *board, struct report *news, struct error *error);

/* For a worker. The options' strings lie in the arena; their lists are the caller's to free. */
bool board_join(struct board *board, const char *name, struct error *error);
const struct fuzz_target *board_orders(const struct board *board, struct arena *arena, struct session_options *options);
void board_count(const struct board *board, enum chip chip, const struct feedback *feedback);
void board_post(const struct board *board, const struct report *news);

void board_close(struct board *board);

#endif
