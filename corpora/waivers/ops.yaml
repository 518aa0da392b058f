llkfuzz: 1
# What `fuzz ops` finds in the pinned release. A wrong result is named by its program factory and the traits that it needs.
pinned: true
waivers:
  - reason: The UNPACR of zeros that follows an unpack to Dest keeps the tile's 32-bit format and counters.
    tracked: corpora/reproducers/movement/unpack-to-dest-workaround.yaml
    covers:
      - {arch: wormhole, verdict: UNDEFINED, rule: T-UB-5, kernel: tt_metal/tt-llk/tt_llk_wormhole_b0/common/inc/cunpack_common.h}
