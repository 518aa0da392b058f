# Mutants that change nothing that could matter, by id, each with the reason. The reasons are model-labelled.
llkfuzz: 1
