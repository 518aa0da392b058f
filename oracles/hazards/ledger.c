#include "oracles/hazards/ledger.h"

void ledger_clear(struct ledger *ledger)
{
    for (size_t i = 0; i < arrlenu(ledger->writes); i++) {
        ledger->slots[ledger->writes[i].slot] = ledger->latest[ledger->writes[i].slot] = 0;
    }
    ARRAY_CLEAR(ledger->writes);
    ARRAY_CLEAR(ledger->works);
}

void ledger_free(struct ledger *ledger)
{
    arrfree(ledger->writes);
    arrfree(ledger->works);
}

const struct write *ledger_add_write(struct ledger *ledger, struct write write)
{
    write.earlier = ledger->latest[write.slot];
    arrput(ledger->writes, write);
    ledger->latest[write.slot] = (uint32_t)arrlenu(ledger->writes);
    ledger->slots[write.slot] = write.value;
    return &arrlast(ledger->writes);
}

const struct write *ledger_writer(const struct ledger *ledger, uint32_t slot, uint32_t mask, size_t count)
{
    for (uint32_t at = ledger->latest[slot]; at != 0; at = ledger->writes[at - 1].earlier) {
        if (at <= count && (ledger->writes[at - 1].mask & mask)) {
            return &ledger->writes[at - 1];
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
