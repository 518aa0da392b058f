/* A handshake as a program case, in which each core's place in the protocol is an expression of its own x and y. */
#include "base/memory.h"
#include "generators/handshake/handshake.h"

#define AS_EXPRESSION(name) const char *name;

/* One kernel's entry. An argument that is left NULL is 0. */
struct part {
    const char *cores;
    uint32_t noc;
    HANDSHAKE_PLACES(AS_EXPRESSION)
};

struct writer {
    const struct handshake *handshake;
    struct text *text;
    struct arena arena;
    uint32_t x0, y0, x1, y1, count; /* the rectangle */
    const char *place;              /* a core's, in the rectangle, row by row */
};

#define SAY(...) arena_format(&writer->arena, __VA_ARGS__)

/* The kernel on NoC 0 is BRISC's, and the one on NoC 1 NCRISC's. Quasar has one NoC, and two of its cores stand in for
 * those. */
static void write_part(struct writer *writer, enum handshake_role role, struct part part)
{
    const struct handshake *handshake = writer->handshake;
    static const char *const processors[][NOC_COUNT] = {{"brisc", "ncrisc"}, {"dm2", "dm7"}};
    const char *separator = "";
    part.role = SAY("%d", role);
    text_add(writer->text,
             "  - source: llkfuzz:generators/kernels/noc/handshakes.cpp\n    processor: %s\n    cores: %s\n"
             "    defines: {OBJECT_API: %d}\n    compile_args: [2, 64]\n    args: [",
             processors[noc_grid(handshake->chip)->has_dm_cores][part.noc], part.cores, handshake->objects);
#define WRITE_OPTION(name)                                                                                             \
    text_add(writer->text, "%s%u", separator, handshake->name);                                                        \
    separator = ", ";
    HANDSHAKE_OPTIONS(WRITE_OPTION)
#define WRITE_PLACE(name) text_add(writer->text, ", %s", part.name != NULL ? part.name : "0");
    HANDSHAKE_PLACES(WRITE_PLACE)
    text_add(writer->text, "]\n");
}

/* `lane` tells apart the memories of two protocols that run on the same cores. */
static struct part part_on(struct writer *writer, const char *cores, uint32_t noc, const char *lane)
{
    return (struct part){.cores = cores,
                         .noc = noc,
                         .peers = SAY("%u", handshake_peers(writer->handshake)),
                         .source = "addr(source)",
                         .sink = "addr(sink)",
                         .staging = SAY("addr(staging%s)", lane),
                         .inbox = SAY("addr(inbox%s)", lane),
                         .one = "id(one)",
                         .credits = SAY("id(credits%s)", lane),
                         .flags = SAY("id(flag%s)", lane)};
}

/* NoC 1 runs the other way, so its rectangles start at the high corner. */
static void aim_at(struct writer *writer, struct part *part, const char *x0, const char *y0, const char *x1,
                   const char *y1)
{
    const bool forward = part->noc == 0 || noc_count(noc_grid(writer->handshake->chip)) == 1;
    part->to_x0 = SAY("noc_x(%s)", forward ? x0 : x1);
    part->to_y0 = SAY("noc_y(%s)", forward ? y0 : y1);
    part->to_x1 = SAY("noc_x(%s)", forward ? x1 : x0);
    part->to_y1 = SAY("noc_y(%s)", forward ? y1 : y0);
}

static void aim_at_all(struct writer *writer, struct part *part)
{
    aim_at(writer, part, SAY("%u", writer->x0), SAY("%u", writer->y0), SAY("%u", writer->x1), SAY("%u", writer->y1));
}

/* The core that is `steps` further on in the rectangle, going round. */
static void find_neighbour(struct writer *writer, uint32_t steps, const char **x, const char **y)
{
    const char *place = SAY("(%s + %u) %% %u", writer->place, steps, writer->count);
    *x = SAY("noc_x(%u + %s %% %u)", writer->x0, place, writer->handshake->size.x);
    *y = SAY("noc_y(%u + %s / %u)", writer->y0, place, writer->handshake->size.x);
}

static const char *box(struct writer *writer, uint32_t x0, uint32_t x1, uint32_t y0, uint32_t y1)
{
    return SAY("{x: %u..%u, y: %u..%u}", x0, x1, y0, y1);
}

static const char *whole_box(struct writer *writer)
{
    return box(writer, writer->x0, writer->x1, writer->y0, writer->y1);
}

static void write_hub_and_others(struct writer *writer)
{
    const struct handshake *handshake = writer->handshake;
    const bool gathers = handshake->protocol == PROTOCOL_GATHER;
    struct part hub = part_on(writer, SAY("{x: %u, y: %u}", handshake->hub.x, handshake->hub.y), handshake->noc, "");
    aim_at_all(writer, &hub);
    write_part(writer, gathers ? PLAY_COLLECTOR : PLAY_BROADCASTER, hub);

    const char *cores = handshake->apart
                            ? whole_box(writer)
                            : SAY("[%s, %s]", box(writer, writer->x0 + 1, writer->x1, writer->y0, writer->y0),
                                  box(writer, writer->x0, writer->x1, writer->y0 + 1, writer->y1));
    struct part other = part_on(writer, cores, !handshake->noc, "");
    other.index = SAY("%s + %d", writer->place, handshake->apart - gathers);
    other.back_x = other.next_x = SAY("noc_x(%u)", handshake->hub.x);
    other.back_y = other.next_y = SAY("noc_y(%u)", handshake->hub.y);
    write_part(writer, gathers ? PLAY_CONTRIBUTOR : PLAY_LISTENER, other);
}

static void write_lines(struct writer *writer, bool rows)
{
    const struct handshake *handshake = writer->handshake;
    const uint32_t noc = rows ? handshake->noc : !handshake->noc;
    const char *lane = rows ? "" : "_down";
    const char *first_x = rows ? SAY("%u", writer->x0) : "x", *first_y = rows ? "y" : SAY("%u", writer->y0);
    struct part sender = part_on(
        writer, box(writer, writer->x0, rows ? writer->x0 : writer->x1, writer->y0, rows ? writer->y1 : writer->y0),
        noc, lane);
    sender.peers = SAY("%u", (rows ? handshake->size.x : handshake->size.y) - 1);
    aim_at(writer, &sender, first_x, first_y, rows ? SAY("%u", writer->x1) : "x", rows ? "y" : SAY("%u", writer->y1));
    write_part(writer, PLAY_BROADCASTER, sender);

    struct part listener =
        part_on(writer, box(writer, writer->x0 + rows, writer->x1, writer->y0 + !rows, writer->y1), noc, lane);
    listener.index = rows ? SAY("x - %u", writer->x0) : SAY("y - %u", writer->y0);
    listener.back_x = SAY("noc_x(%s)", first_x);
    listener.back_y = SAY("noc_y(%s)", first_y);
    write_part(writer, PLAY_LISTENER, listener);
}

static void write_members(struct writer *writer, enum handshake_role role, uint32_t noc)
{
    struct part part = part_on(writer, whole_box(writer), noc, "");
    part.index = writer->place;
    find_neighbour(writer, 1, &part.next_x, &part.next_y);
    if (role == PLAY_BARRIER_MEMBER) {
        aim_at_all(writer, &part);
        part.back_x = SAY("noc_x(%u)", writer->x0);
        part.back_y = SAY("noc_y(%u)", writer->y0);
    } else {
        find_neighbour(writer, writer->count - 1, &part.back_x, &part.back_y);
    }
    write_part(writer, role, part);
}

static void write_memories(struct writer *writer)
{
    const struct handshake *handshake = writer->handshake;
    const char *cores = SAY("[%s, {x: %u, y: %u}]", whole_box(writer), handshake->hub.x, handshake->hub.y);
    const uint32_t slots = handshake->protocol == PROTOCOL_GATHER ? handshake_peers(handshake) : handshake->depth;
    const int lanes = handshake->protocol == PROTOCOL_MULTICAST_2D ? 2 : 1;
    struct text *text = writer->text;
    text_add(text, "buffers:\n");
    for (int sink = 0; sink < 2; sink++) {
        text_add(text, "  - {name: %s, memory: dram, pages: %u, page_size: %u}\n", sink ? "sink" : "source",
                 handshake->rounds, handshake->bytes);
    }
    for (int i = 0; i < 2 * lanes; i++) {
        text_add(text, "  - {name: %s%s, memory: l1, cores: %s, size: %u}\n", i % 2 ? "inbox" : "staging",
                 i / 2 ? "_down" : "", cores, handshake->bytes * (i % 2 ? slots : 1));
    }
    text_add(text, "semaphores:\n  - {name: one, cores: %s, initial: 1}\n", cores);
    for (int i = 0; i < 2 * lanes; i++) {
        text_add(text, "  - {name: %s%s, cores: %s}\n", i % 2 ? "flag" : "credits", i / 2 ? "_down" : "", cores);
    }
    for (uint32_t slot = 1; handshake->protocol == PROTOCOL_RING && slot < handshake->depth; slot++) {
        text_add(text, "  - {name: flag_%u, cores: %s}\n", slot, cores);
    }
    if (handshake->protocol == PROTOCOL_PIPELINE) {
        text_add(text, "cbs:\n  - {index: 0, cores: %s, pages: %u, page_size: %u}\n", cores, handshake->depth,
                 handshake->bytes);
    }
}

void handshake_write(const struct handshake *handshake, struct text *text)
{
    const struct noc_xy corner = handshake->corner, size = handshake->size;
    struct writer state = {handshake,      text, {0}, corner.x, corner.y, corner.x + size.x - 1, corner.y + size.y - 1,
                           size.x * size.y};
    struct writer *writer = &state;
    writer->place = SAY("(y - %u) * %u + x - %u", corner.y, size.x, corner.x);
    text_add(text, "llkfuzz: 1\narch: %s\nlaunches: %u\nnoc_mode: %s\nl1_cache: %s\n", chip_name(handshake->chip),
             handshake->launches, handshake->dynamic_noc ? "dynamic" : "dedicated",
             handshake->l1_cache ? "true" : "false");
    write_memories(writer);
    text_add(text, "kernels:\n");
    if (handshake->protocol == PROTOCOL_MULTICAST_2D) {
        write_lines(writer, true);
        write_lines(writer, false);
    } else if (handshake->protocol == PROTOCOL_PIPELINE) {
        write_members(writer, PLAY_STAGE_READER, !handshake->noc);
        write_members(writer, PLAY_STAGE_WRITER, handshake->noc);
    } else if (handshake->protocol >= PROTOCOL_BARRIER) {
        write_members(writer, handshake->protocol == PROTOCOL_RING ? PLAY_RING_MEMBER : PLAY_BARRIER_MEMBER,
                      handshake->noc);
    } else {
        write_hub_and_others(writer);
    }
    arena_free(&writer->arena);
}
