#include "oracles/results/recipe.h"

const struct recipe quasar_recipes[] = {{0}};
