import { lazy, useEffect, useState } from 'react';
import type { GameRecord, GameResult } from '../../records';
import { unpackGame } from '../../records/link';
import { keepGame, startFrom } from '../../store/library/starting';
import { DIFFICULTY_NAMES, POOL_NAMES } from '../../words';
import { problemWords } from '../../words/problems';
import { Button, Card } from '../kit';
import { go, redirect, ROUTES } from '../routes';
import { Loading } from '../shell/Loading';
import { Notice } from '../shell/Notice';
import { Page, PageTitle } from '../shell/Page';
import { DeckMix } from '../new/DeckMix';
import { TABLE_RULE_CHOICES } from '../new/choices';
import styles from '../shell/screens.module.css';

const ReviewScreen = lazy(() => import('../review/ReviewScreen'));

function SharedDeal({ record }: { record: GameRecord }) {
  const [starting, setStarting] = useState(false);
  const rules = TABLE_RULE_CHOICES.filter(({ option }) => record.options[option]).map(({ label }) => label);
  async function start() {
    setStarting(true);
    go(ROUTES.game(await startFrom(record, { seed: record.seed, name: 'Shared deal' })));
  }
  return (
    <Page title="A shared deal">
      <PageTitle title="A shared deal">
        The table and the cards that a friend had. Can you do better?
      </PageTitle>
      <Card title={DIFFICULTY_NAMES[record.difficulty]} className={styles.invitation}>
        <DeckMix edition={record.edition} level={record.difficulty} />
        <p>{[POOL_NAMES[record.pool], ...rules].join(' · ')}</p>
        <Button tone="primary" disabled={starting} onClick={start}>
          Play this deal
        </Button>
      </Card>
    </Page>
  );
}

function SharedGame({ record }: { record: GameRecord }) {
  return (
    <Page title="A shared game">
      <Card className={styles.strip}>
        <p>This game came in a link. Keep it to come back to it. It will not count in your statistics.</p>
        <Button tone="primary" onClick={async () => redirect(ROUTES.review(await keepGame(record)))}>
          Keep in my library
        </Button>
      </Card>
      <ReviewScreen record={record} />
    </Page>
  );
}

export function LinkScreen({ kind, packed }: { kind: 'deal' | 'shared'; packed: string }) {
  const [game, setGame] = useState<GameResult>();
  useEffect(() => void unpackGame(packed).then(setGame), [packed]);
  if (!game) return <Loading />;
  if (!game.ok) return <Notice title="This link does not open" text={problemWords(game.error)} />;
  const { id, ...record } = game.value.record;
  return kind === 'deal' ? (
    <SharedDeal record={record} />
  ) : (
    <SharedGame record={{ ...record, guest: true }} />
  );
}
