/** The stored forms of a mistake, a reviewed round and par, apart from their moves. */
import * as v from 'valibot';

const figure = v.pipe(v.number(), v.finite());
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const list = v.array(v.unknown());
const gap = { cost: figure, noise: figure };

export const MISTAKE = v.object({
  ...gap,
  from: count,
  yours: list,
  better: list,
  share: figure,
  recovers: v.optional(figure),
  decision: v.union([
    v.object({ kind: v.literal('department'), department: v.union([v.string(), count]) }),
    v.object({
      // prettier-ignore
      kind: v.picklist(['start', 'tabs', 'housing', 'reserve', 'action', 'actionChoiceTile', 'income', 'donation', 'study', 'moves', 'activation', 'sale']),
    }),
  ]),
});

export const ROUND = v.object({
  ...gap,
  round: count,
  from: count,
  verdict: v.picklist(['same', 'close', 'better', 'mistake']),
  luck: figure,
  outlook: v.object({ lead: figure, low: figure, high: figure }),
  coach: list,
  mistake: v.optional(v.unknown()),
});

export const PAR = v.object({
  moves: list,
  you: figure,
  andrew: figure,
  winner: v.picklist(['you', 'andrew', 'shared']),
});
