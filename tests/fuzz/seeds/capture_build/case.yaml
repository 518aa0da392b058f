llkfuzz: 1
launches: [2, 5..9]
