llkfuzz: 1
# What noc-sync finds in the pinned release's dataflow API. Each function is a whole program of
# generators/kernels/noc/calls.cpp, which nothing else shares.
pinned: true
waivers:
  - reason: A transfer of several packets with state stores its length without waiting for the command buffer.
    tracked: corpora/reproducers/noc/long-transfer-rewrites-length.yaml
    covers:
      - {arch: [wormhole, blackhole], verdict: CORRUPTION, rule: N-REG-6, function: two_long_reads_on_one_state}
      - {arch: [wormhole, blackhole], verdict: CORRUPTION, rule: N-REG-6, function: two_long_writes_on_one_state}
  - reason: An inline multicast to L1 expects one acknowledgement, whatever its num_dest.
    tracked: corpora/reproducers/noc/inline-multicast-counts-one.yaml
    covers:
      - {arch: blackhole, verdict: DEADLOCK, rule: N-CNT-4, function: inline_multicast_to_l1}
  - reason: Under the NoC API V1, an inline write with state is counted and never sent.
    tracked: corpora/reproducers/noc/quasar-v1-inline-never-sent.yaml
    covers:
      - {arch: quasar, verdict: DEADLOCK, rule: N-Q-5, function: inline_with_state_alone}
