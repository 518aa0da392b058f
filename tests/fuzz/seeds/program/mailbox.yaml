# One core posts letters to another. Set BARRIER to 0 to see a race.
llkfuzz: 1
arch: [wormhole, blackhole]
params: {letters: 1..3}
buffers:
  - {name: paper, memory: dram, pages: letters, page_size: 512}
  - {name: box, memory: l1, cores: {x: 0..1, y: 0}, size: 512 * letters}
semaphores:
  - {name: delivered, cores: {x: 1, y: 0}}
kernels:
  - source: mailbox.cpp
    processor: brisc
    cores: {x: 0..1, y: 0}
    compile_args: [accessor(paper)]
    defines: {BARRIER: 1}
    args: [x, letters, addr(paper), addr(box), id(delivered), noc_x(1), noc_y(0)]
