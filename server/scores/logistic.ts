/** A logistic model's weights. `npm run bench:quality -- CORPORA --fit` makes them. */
export type Weights<Input extends string> = { bias: number } & Partial<Record<Input, number>>;

/** The log of the odds. An input without a weight counts for nothing, and so does a missing one. */
export function logOdds<Input extends string>(
  weights: Weights<NoInfer<Input>>,
  inputs: Record<Input, number>,
): number {
  let odds = weights.bias;
  for (const name in inputs) odds += (weights[name] ?? 0) * inputs[name];
  return odds;
}

export function chanceOf(odds: number): number {
  return 1 / (1 + Math.exp(-odds));
}
