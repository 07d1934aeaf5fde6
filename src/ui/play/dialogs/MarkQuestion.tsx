import { t } from '@lingui/core/macro';
import { Confirm } from '../../kit';

const QUESTIONS = {
  pastReveal: {
    title: t`Go back past a card?`,
    yes: t`Go back anyway`,
    no: t`Stay here`,
    why: t`That move showed you one of Andrew’s cards, or a card’s back.`,
  },
  pastEnd: {
    title: t`Reopen this game?`,
    yes: t`Go back anyway`,
    no: t`Keep the result`,
    why: t`Its result leaves your statistics until you finish it again.`,
  },
  hint: {
    title: t`Ask the coach?`,
    yes: t`Show a hint`,
    no: t`Not now`,
    why: t`It starts with a nudge, and tells you more if you ask.`,
  },
};

export type MarkingAct = keyof typeof QUESTIONS;

interface Props {
  act: MarkingAct;
  assisted: boolean;
  /** A chapter counts in no statistics. What it has to lose is its stars. */
  inChapter: boolean;
  onYes(): void;
  onNo(): void;
}

/** Asks before something that marks the game as assisted. */
export function MarkQuestion({ act, assisted, inChapter, onYes, onNo }: Props) {
  const { why, ...words } = QUESTIONS[act];
  const cost = inChapter
    ? t`This gives up this try’s stars.`
    : t`This marks the game as assisted for good, so your statistics count it apart.`;
  return (
    <Confirm {...words} danger={act !== 'hint'} onYes={onYes} onNo={onNo}>
      <p>
        {why} {assisted ? t`This game is already marked as assisted.` : cost}
      </p>
    </Confirm>
  );
}
