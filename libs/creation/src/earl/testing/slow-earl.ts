interface Parameters {
  alpha: number;
  beta: number;
  theta?: number;
}

const subsetsOf = (foods: string[]) =>
  foods.reduce<string[][]>((sets, food) => sets.flatMap((set) => [set, [...set, food]]), [[]]);

/** The paper's formulas, word for word, over recipes that are lists of names. */
export class SlowEarl {
  readonly frequent: string[][];

  constructor(
    private readonly recipes: string[][],
    private readonly minSupport: number,
  ) {
    const foods = [...new Set(recipes.flat())].sort();
    this.frequent = subsetsOf(foods).filter((set) => set.length > 0 && this.support(set) > minSupport);
  }

  support(set: string[]) {
    return this.recipes.filter((recipe) => set.every((food) => recipe.includes(food))).length / this.recipes.length;
  }

  relevances(partial: string[], food: string, parameters: Parameters) {
    const { alpha, beta, theta = Math.max(...this.frequent.map((set) => set.length)) } = parameters;
    return this.frequent
      .filter((set) => set.length <= theta && set.includes(food))
      .filter((set) => set.every((member) => member === food || partial.includes(member)))
      .map((set) => {
        const rest = set.filter((member) => member !== food);
        return (this.support(set) * alpha ** (theta - set.length)) / this.support(rest) ** beta;
      });
  }

  coherence(partial: string[], food: string, parameters: Parameters) {
    return this.relevances(partial, food, parameters).reduce((sum, relevance) => sum + relevance, 0);
  }

  /** The steps, or none if the candidates run out. */
  create(seeds: string[], size: number, options: Parameters & { localSupport?: boolean; bestRecipes?: number }) {
    const retrieved = this.recipes.filter((recipe) => seeds.some((seed) => recipe.includes(seed)));
    if (retrieved.length === 0) return undefined;
    const fit = (recipe: string[]) =>
      seeds.reduce((sum, seed) => sum + (recipe.includes(seed) ? this.coherence(recipe, seed, options) : 0), 0);
    const pool = retrieved
      .map((recipe) => ({ recipe, score: Math.fround(fit(recipe)) }))
      .sort((a, b) => b.score - a.score)
      .slice(0, options.bestRecipes)
      .flatMap(({ recipe }) => recipe);
    const judge = options.localSupport ? new SlowEarl(retrieved, this.minSupport) : this;
    const partial = [...seeds];
    const steps = [];
    while (partial.length < size) {
      const [best] = [...new Set(pool)]
        .filter((food) => !partial.includes(food))
        .sort()
        .map((food) => ({ food, score: judge.coherence(partial, food, options) }))
        .sort((a, b) => Number(b.score.toPrecision(10)) - Number(a.score.toPrecision(10)));
      if (!best) return undefined;
      steps.push({ ...best, relevances: judge.relevances(partial, best.food, options).sort((a, b) => b - a) });
      partial.push(best.food);
    }
    return steps;
  }
}
