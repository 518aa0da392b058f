# llkfuzz run --profile zones.yaml
# Each RISC opens 150 zones, and its buffer holds 125.
llkfuzz: 1
arch: wormhole
kernels:
  - {source: zones.cpp, processor: brisc, cores: {x: 0, y: 0}, args: [150, 40]}
  - {source: zones.cpp, processor: ncrisc, cores: {x: 0, y: 0}, args: [150, 80]}
