/* oxlint-disable typescript/no-non-null-assertion -- A hot loop over lists of known length. */
/** The Adam optimiser. */
export class Adam {
  steps = 0;
  private readonly momentum: Float64Array;
  private readonly spread: Float64Array;

  /** `leastSpread` keeps rare features from being fitted to their noise. */
  constructor(
    size: number,
    private readonly leastSpread: number,
  ) {
    this.momentum = new Float64Array(size);
    this.spread = new Float64Array(size);
  }

  /** Turns a gradient, summed over `count` cases, into the change to make, in place. */
  descend(gradient: Float64Array, count: number, rate: number): void {
    const { momentum, spread, leastSpread } = this;
    this.steps++;
    const pace = (rate * Math.sqrt(1 - 0.995 ** this.steps)) / (1 - 0.9 ** this.steps);
    for (let at = 0; at < gradient.length; at++) {
      const slope = gradient[at]! / count;
      const push = (momentum[at] = 0.9 * momentum[at]! + 0.1 * slope);
      const size = (spread[at] = 0.995 * spread[at]! + 0.005 * slope * slope);
      gradient[at] = -(pace * push) / (Math.sqrt(size) + leastSpread);
    }
  }
}
