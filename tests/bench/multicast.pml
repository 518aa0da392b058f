/* multicast.pml: the protocol of bench_noc.c for SPIN. A receiver clears its flag, sends a credit, waits for the flag and
 * reads the data. Credits and writes travel in channels, and land at any later time. With LATE, that receiver clears its
 * flag after its credit. Give -DRECEIVERS=n. */
#define ROUNDS 2
#ifndef LATE
#define LATE RECEIVERS
#endif

mtype = { payload, raise };
chan wire[RECEIVERS] = [2] of { mtype, byte };
byte credits, travelling;
byte data[RECEIVERS];
bit flag[RECEIVERS];

proctype receiver(byte me)
{
    byte round;
    for (round : 1 .. ROUNDS) {
        if
        :: me == LATE -> travelling++; flag[me] = 0
        :: else -> flag[me] = 0; travelling++
        fi;
        flag[me] == 1;
        assert(data[me] == round)
    }
}

proctype landing(byte me)
{
end:
    do
    :: atomic { wire[me] ? payload, data[me] }
    :: atomic { wire[me] ? raise, _ -> flag[me] = 1 }
    od
}

active proctype crediting()
{
end:
    do
    :: atomic { travelling > 0 -> travelling--; credits++ }
    od
}

init
{
    byte round, i;
    atomic { for (i : 0 .. RECEIVERS - 1) { run receiver(i); run landing(i) } }
    for (round : 1 .. ROUNDS) {
        credits == RECEIVERS;
        credits = 0;
        atomic { for (i : 0 .. RECEIVERS - 1) { wire[i] ! payload, round; wire[i] ! raise, 0 } }
    }
}
