import { t } from '@lingui/core/macro';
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
  const [result, yourScore, hisScore] = [WINNER_WORDS[winner], you.total, andrew.total];
  return (
    <PromptBar
      words={
        record.resigned
          ? t`You resigned.`
          : t({
              message: `${result}: you ${yourScore}, Andrew ${hisScore}.`,
              comment: 'The result is a heading, such as "You win".',
            })
      }
    >
      <PromptButtons>
        <LinkButton tone="bar" href={ROUTES.newGame}>
          {t`New game`}
        </LinkButton>
        {record.id && (
          <LinkButton tone="bar" href={ROUTES.review(record.id)}>
            {t({ message: 'Review', context: 'a button that opens a game’s review' })}
          </LinkButton>
        )}
        <Button tone="primary" onClick={onScore}>
          {t`Final score`}
        </Button>
      </PromptButtons>
    </PromptBar>
  );
}
