#include "oracles/hazards/dest.h"

#include <string.h>

/* SFPLOAD.md: this many other instructions between the FPU's write and the SFPU's load do as well as a drain. */
enum { SFPU_DISTANCE = 3 };

void dest_begin(struct dest_users *users)
{
    users->count = 0;
    memset(users->handover_ticks, 0, sizeof users->handover_ticks);
}

void dest_see_handover(struct dest_users *users, struct origin origin, uint32_t tick)
{
    users->handovers[origin.thread] = origin;
    users->handover_ticks[origin.thread] = tick;
}

static bool only_reads(const struct logged_work *work)
{
    return (UNITS_PACKERS >> work->work.unit & 1) || (work->reading.does & (DOES_WRITE_SRCA | DOES_WRITE_SRCB));
}

/* The first of the blocks that hold the `index`th eight of a work's rows. Eight 32-bit rows take two (Dst.md). */
static uint32_t block_at(const struct work *work, uint32_t index)
{
    enum { SECOND_HALF = DEST_BLOCKS / 2 };
    return (work->is_wide ? (index % SECOND_HALF * 2) | (index & SECOND_HALF) : index) % DEST_BLOCKS;
}

/* ZEROACC only marks rows, and takes no longer than any handshake. */
static bool is_instant(const struct logged_work *work)
{
    return work->work.unit == UNIT_FPU && !work->work.moves_data;
}

/* Up to which tick the user's work cannot meet `work`. A unit keeps its own order, and an FPU instruction or a PACR
 * waits by itself for what its thread has just written (Dst.md). */
static uint32_t settled_tick(const struct dest_user *user, const struct logged_work *work, const struct clock *clock)
{
    const struct progress *known = &clock->of[user->thread];
    const bool is_own_math = user->thread == work->by.thread && (UNITS_MATH >> user->unit & 1);
    if (is_own_math && user->unit == UNIT_FPU && work->work.unit == UNIT_SFPU) {
        const uint32_t far = work->tick > SFPU_DISTANCE ? work->tick - SFPU_DISTANCE - 1 : 0;
        return far > known->done[UNIT_FPU] ? far : known->done[UNIT_FPU];
    }
    return is_own_math || user->unit == work->work.unit ? known->passed : known->done[user->unit];
}

/* If the earlier work's thread has handed Dest on since, that is where a drain is missing. */
static struct hazard_violation report(const struct dest_users *users, const struct logged_work *earlier,
                                      const struct logged_work *later)
{
    const enum thread thread = earlier->by.thread;
    const bool handed_on = thread != later->by.thread && users->handover_ticks[thread] >= earlier->tick;
    return (struct hazard_violation){CHECK_RECONFIG_STALL,
                                     VERDICT_LIVE_BUG,
                                     RULE_DEST_NOT_DRAINED,
                                     units_name(1u << earlier->work.unit),
                                     units_name(1u << later->work.unit),
                                     .at = handed_on ? users->handovers[thread] : later->by,
                                     .by = earlier->by,
                                     .value = later->work.row};
}

static struct dest_user *user_of(struct dest_users *users, const struct logged_work *work)
{
    struct dest_user *user = users->users;
    while (user < users->users + users->count && (user->thread != work->by.thread || user->unit != work->work.unit)) {
        user++;
    }
    if (user == users->users + users->count) {
        *user = (struct dest_user){work->by.thread, work->work.unit};
        users->count++;
    }
    return user;
}

/* The user's work on the same rows that may not be over; NULL if there is none. */
static const struct logged_work *met_by(const struct dest_user *user, const struct config_write_log *write_log,
                                        const struct clock *clock, uint32_t first, uint32_t end)
{
    const struct logged_work *work = &arrlast(write_log->works);
    const uint32_t settled = settled_tick(user, work, clock);
    const bool is_other = user->thread != work->by.thread;
    for (uint32_t index = first; settled < user->tick && index < end; index++) {
        for (uint32_t half = 0; half <= work->work.is_wide; half++) {
            const uint32_t latest = user->latest[block_at(&work->work, index) + half];
            const struct logged_work *earlier = latest ? &write_log->works[latest - 1] : NULL;
            if (earlier &&
                earlier->tick > (is_other && is_instant(earlier) ? clock->of[user->thread].passed : settled) &&
                !(only_reads(earlier) && only_reads(work))) {
                return earlier;
            }
        }
    }
    return NULL;
}

bool dest_see_work(struct dest_users *users, const struct config_write_log *write_log, const struct clock *clock,
                   struct hazard_violation *violation)
{
    const struct logged_work *work = &arrlast(write_log->works), *earlier = NULL;
    const uint32_t first = work->work.row / DEST_BLOCK_ROWS;
    const uint32_t end = (work->work.row + work->work.rows + DEST_BLOCK_ROWS - 1) / DEST_BLOCK_ROWS;
    for (unsigned i = 0; !earlier && i < users->count; i++) {
        earlier = met_by(&users->users[i], write_log, clock, first, end);
    }
    struct dest_user *own = user_of(users, work);
    own->tick = work->tick;
    for (uint32_t index = first; index < end; index++) {
        uint32_t *latest = &own->latest[block_at(&work->work, index)];
        latest[0] = latest[work->work.is_wide] = (uint32_t)arrlenu(write_log->works);
    }
    if (earlier) {
        *violation = report(users, earlier, work);
    }
    return !earlier;
}
