import { Confirm } from '../../kit';

const QUESTIONS = {
  pastReveal: {
    title: 'Go back past a card?',
    yes: 'Go back anyway',
    no: 'Stay here',
    why: 'That move showed you one of Andrew’s cards, or a card’s back.',
  },
  pastEnd: {
    title: 'Reopen this game?',
    yes: 'Go back anyway',
    no: 'Keep the result',
    why: 'Its result leaves your statistics until you finish it again.',
  },
  hint: {
    title: 'Ask the coach?',
    yes: 'Show a hint',
    no: 'Not now',
    why: 'It starts with a nudge, and tells you more if you ask.',
  },
};

export type MarkingAct = keyof typeof QUESTIONS;

interface Props {
  act: MarkingAct;
  assisted: boolean;
  onYes(): void;
  onNo(): void;
}

/** Asks before something that marks the game as assisted. */
export function MarkQuestion({ act, assisted, onYes, onNo }: Props) {
  const { why, ...words } = QUESTIONS[act];
  return (
    <Confirm {...words} danger={act !== 'hint'} onYes={onYes} onNo={onNo}>
      <p>
        {why}{' '}
        {assisted
          ? 'This game is already marked as assisted.'
          : 'This marks the game as assisted for good, so your statistics count it apart.'}
      </p>
    </Confirm>
  );
}
