/** Reasons about reading Andrew, and about what you hand him. */
import { andrewGain, andrewsNextCall, scoreTable, type Table } from '../../engine';
import { actionsOf, weightiest, type Detector } from './contrast';

/** Less than this to Andrew is no story. */
const WORTH_TELLING = 3;

const strongCard: Detector = {
  explains: ['action'],
  find(contrast) {
    const [actions, back] = [actionsOf(contrast), contrast.start.backs.current];
    if (!actions || !back) return;
    const gives = {
      yours: Math.round(andrewGain(contrast.start, back, actions.yours).mean),
      better: Math.round(andrewGain(contrast.start, back, actions.better).mean),
    };
    const weight = gives.yours - gives.better;
    return weight >= WORTH_TELLING ? { kind: 'strongCard', ...actions, gives, weight } : undefined;
  },
};

/** Only Construction always spends its employees, so only there is a second round running sure to be thin. */
const calledAnyway: Detector = {
  explains: ['action'],
  find(contrast) {
    const actions = actionsOf(contrast);
    if (actions?.yours !== 'construction' || andrewsNextCall(contrast.start)?.action !== actions.yours)
      return;
    return { kind: 'calledAnyway', weight: 6 };
  },
};

const donationsOf = (table: Table) =>
  scoreTable(table).andrew.items.flatMap(({ cause, vp }) =>
    cause.kind === 'donation' ? { donation: cause.donation, vp } : [],
  );

const fedAndrew: Detector = {
  explains: ['department', 'study', 'donation', 'activation', 'moves'],
  find({ yours, better }) {
    const theirs = donationsOf(better.end);
    return weightiest(
      donationsOf(yours.end).map(({ donation, vp }) => {
        const other = theirs.find((each) => each.donation === donation)?.vp ?? vp;
        if (vp - other < WORTH_TELLING) return;
        return { kind: 'fedAndrew', donation, yours: vp, better: other, weight: vp - other };
      }),
    );
  },
};

export const ANDREW_DETECTORS = [strongCard, calledAnyway, fedAndrew];
