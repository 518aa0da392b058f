#include "generators/handshake/cbs.h"

#include "arch/noc/grid.h"
#include "base/memory.h"

/* A block may not straddle the end of the buffer, so each size divides its capacity. */
enum { CAPACITY = 6, LAPS = 3 };
static const uint32_t blocks[] = {1, 2, 3, CAPACITY};

/* Each form ends with a program that takes the 16-bit counts of pages past their top. */
enum {
    PAIRS = COUNT_OF(blocks) * COUNT_OF(blocks),
    PER_FORM = PAIRS + 1,
    LONG_BLOCK = 768,
    LONG_PAGES = 88 * LONG_BLOCK
};

/* Every program has the same three buffers and uses one, since an image is built for each set of them. */
static const uint32_t page_bytes[] = {64, 2048, 1088};

static uint32_t index_of(enum chip chip, uint32_t buffer)
{
    return buffer * (noc_grid(chip)->cb_count - 1) / 2;
}

bool cb_case_at(enum chip chip, uint32_t number, struct cb_case *description)
{
    const struct noc_grid *grid = noc_grid(chip);
    const uint32_t pair = number % PER_FORM, buffer = pair == PAIRS ? 0 : number % COUNT_OF(page_bytes);
    *description = (struct cb_case){.chip = chip,
                                    .form = (enum cb_form)(number / PER_FORM),
                                    .index = index_of(chip, buffer),
                                    .capacity = CAPACITY,
                                    .page_bytes = page_bytes[buffer],
                                    .pushed = blocks[pair / COUNT_OF(blocks) % COUNT_OF(blocks)],
                                    .popped = blocks[pair % COUNT_OF(blocks)],
                                    .pages = LAPS * CAPACITY,
                                    .tensor_pages = LAPS * CAPACITY,
                                    .swaps_riscs = number % 2};
    if (pair == PAIRS && description->form != CB_PAGE_BY_PAGE) {
        description->capacity = description->tensor_pages = 2 * LONG_BLOCK;
        description->pushed = description->popped = LONG_BLOCK;
        description->pages = LONG_PAGES;
    }
    return number / PER_FORM < (grid->has_dm_cores ? 1 : CB_FORM_COUNT);
}

void cb_write(const struct cb_case *description, struct text *text)
{
    static const char *const processors[][2] = {{"brisc", "ncrisc"}, {"dm2", "dm7"}};
    const uint32_t bytes = description->tensor_pages * description->page_bytes;
    text_add(text, "llkfuzz: 1\narch: %s\n", chip_name(description->chip));
    text_add(text,
             "buffers:\n  - {name: from, memory: l1, cores: {x: 1, y: 0}, size: %u, contents: pattern}\n"
             "  - {name: to, memory: l1, cores: {x: 1, y: 0}, size: %u}\n",
             bytes, bytes);
    text_add(text, "cbs:\n");
    for (uint32_t i = 0; i < COUNT_OF(page_bytes); i++) {
        const uint32_t index = index_of(description->chip, i);
        text_add(text, "  - {index: %u, cores: {x: 0, y: 0}, pages: %u, page_size: %u}\n", index,
                 index == description->index ? description->capacity : 1, page_bytes[i]);
    }
    text_add(text, "kernels:\n");
    for (unsigned produces = 0; produces < 2; produces++) {
        text_add(text,
                 "  - source: llkfuzz:generators/kernels/noc/cbs.cpp\n    processor: %s\n    cores: {x: 0, y: 0}\n"
                 "    args: [%u, %d, %u, %u, %u, %u, %s, %u, noc_x(1), noc_y(0)]\n",
                 processors[noc_grid(description->chip)->has_dm_cores][produces ^ description->swaps_riscs], produces,
                 description->form, description->index, produces ? description->pushed : description->popped,
                 description->pages, description->page_bytes, produces ? "addr(from)" : "addr(to)",
                 description->tensor_pages);
    }
}
