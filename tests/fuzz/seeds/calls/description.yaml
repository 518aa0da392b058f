llkfuzz: 1
define:
  sizes(rank): "[pick(32, between(1, 9)) for i in range(rank) if not i in [7]]"
describe:
  - op: ttnn.*
    draw: |
      shape, by = sizes(2), shuffled([1, 2] * 2)[1:]
      require(prod(shape) // max(1, by[0]) % 5 != 4 or False)
    call: tensor(shape, ttnn.bfloat16, ttnn.TILE_LAYOUT), by, dim=maybe(-1) if len(by) else omit
    tolerance: exact
