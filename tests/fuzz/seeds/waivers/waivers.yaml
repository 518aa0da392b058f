llkfuzz: 1
waivers:
  - reason: a reason
    tracked: case.yaml
    covers:
      - {verdict: DEADLOCK, id: wh-deadlock-0}
      - {arch: bh, verdict: MISSING-ASSERT, rule: V-TILE-2, thread: pack, ops: [datacopy], where: [{face_r_dim: [3, 6]}]}
