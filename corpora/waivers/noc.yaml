llkfuzz: 1
# What noc-sync finds in the pinned release's dataflow API. Each function is a whole program of
# generators/kernels/noc/calls.cpp or tensors.cpp, which nothing else shares.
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
  - reason: An inline write to L1 ignores its byte enables.
    tracked: corpora/reproducers/noc/inline-write-ignores-enables.yaml
    covers:
      - {arch: blackhole, verdict: WRONG-RESULT, rule: N-DATA-1, function: inline_bytes_to_l1}
  - reason: strided_shard_pages leaves out the last shards of a tensor that they do not divide.
    tracked: corpora/reproducers/noc/ragged-shards-left-out.yaml
    covers:
      - {arch: [wormhole, blackhole, quasar], verdict: WRONG-RESULT, rule: N-DATA-1, function: own_ragged_shards}
  - reason: InterleavedAddrGenFast takes a tile of Int8 for one of Bfp8.
    tracked: corpora/reproducers/noc/int8-tiles-misplaced.yaml
    covers:
      - {arch: [wormhole, blackhole, quasar], verdict: WRONG-RESULT, rule: N-DATA-1, function: tiles_of_int8}
  - reason: InterleavedAddrGenFast does not round a small tile up to DRAM's alignment.
    tracked: corpora/reproducers/noc/small-tiles-not-aligned.yaml
    covers:
      - {arch: [wormhole, blackhole], verdict: CORRUPTION, rule: N-PKT-2, function: tiles_off_alignment}
  - reason: get_l1_noc_addr adds a DRAM bank's offset.
    tracked: corpora/reproducers/noc/l1-address-with-dram-offset.yaml
    covers:
      - {arch: wormhole, verdict: CORRUPTION, rule: N-SAN-1, function: l1_address_in_any_bank}
