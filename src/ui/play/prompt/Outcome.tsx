import { scoreTable } from '../../../engine';
import type { GameRecord } from '../../../records';
import { WINNER_WORDS } from '../../../words';
import { useSurface } from '../../board';
import { Button, LinkButton } from '../../kit';
import { ROUTES } from '../../routes';
import { PromptBar, PromptButtons } from './Prompt';

/** The prompt of a game that has ended. */
export function Outcome({ record, onScore }: { record: GameRecord; onScore(): void }) {
  const { winner, you, andrew } = scoreTable(useSurface().table);
  return (
    <PromptBar
      words={
        record.resigned
          ? 'You resigned.'
          : `${WINNER_WORDS[winner]}: you ${you.total}, Andrew ${andrew.total}.`
      }
    >
      <PromptButtons>
        <LinkButton tone="bar" href={ROUTES.newGame}>
          New game
        </LinkButton>
        {record.id && (
          <LinkButton tone="bar" href={ROUTES.review(record.id)}>
            Review
          </LinkButton>
        )}
        <Button tone="primary" onClick={onScore}>
          Final score
        </Button>
      </PromptButtons>
    </PromptBar>
  );
}
