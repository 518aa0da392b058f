#include "oracles/hazards/config_write_log.h"

void config_write_log_clear(struct config_write_log *write_log)
{
    for (size_t i = 0; i < arrlenu(write_log->writes); i++) {
        write_log->slots[write_log->writes[i].slot] = write_log->latest[write_log->writes[i].slot] = 0;
    }
    ARRAY_CLEAR(write_log->writes);
    ARRAY_CLEAR(write_log->works);
}

void config_write_log_free(struct config_write_log *write_log)
{
    arrfree(write_log->writes);
    arrfree(write_log->works);
}

const struct write *config_write_log_add_write(struct config_write_log *write_log, struct write write)
{
    write.earlier = write_log->latest[write.slot];
    arrput(write_log->writes, write);
    write_log->latest[write.slot] = (uint32_t)arrlenu(write_log->writes);
    write_log->slots[write.slot] = write.value;
    return &arrlast(write_log->writes);
}

const struct write *config_write_log_writer(const struct config_write_log *write_log, uint32_t slot, uint32_t mask,
                                            size_t count)
{
    for (uint32_t at = write_log->latest[slot]; at != 0; at = write_log->writes[at - 1].earlier) {
        if (at <= count && (write_log->writes[at - 1].mask & mask)) {
            return &write_log->writes[at - 1];
        }
    }
    return NULL;
}

const char *route_name(enum config_route route)
{
    static const char *const names[] = {
        [ROUTE_RISC] = "RISC store",   [ROUTE_WRCFG] = "WRCFG",   [ROUTE_RMWCIB] = "RMWCIB",
        [ROUTE_REG2FLOP] = "REG2FLOP", [ROUTE_SETC16] = "SETC16", [ROUTE_CFGSHIFTMASK] = "CFGSHIFTMASK",
        [ROUTE_STATE_RESET] = "reset", [ROUTE_RDCFG] = "RDCFG",
    };
    return names[route];
}
