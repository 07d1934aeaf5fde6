import { lazy, useEffect, useMemo, useState } from 'react';
import type { GameRecord, GameResult } from '../../records';
import { deckFingerprint } from '../../records/identity';
import { unpackGame } from '../../records/link';
import { furthestRound } from '../../store/library/database';
import { MAX_NAME } from '../../store/library/entries';
import { keepGame, startFrom } from '../../store/library/starting';
import { DIFFICULTY_NAMES, POOL_NAMES } from '../../words';
import { playerName, whoseGame } from '../../words/players';
import { problemWords } from '../../words/problems';
import { Button, Card, TextField } from '../kit';
import { go, redirect, ROUTES } from '../routes';
import { Loading } from '../shell/Loading';
import { Notice } from '../shell/Notice';
import { Page, PageTitle } from '../shell/Page';
import { Spoiler } from '../shell/Spoiler';
import { DeckMix } from '../new/DeckMix';
import { TABLE_RULE_CHOICES } from '../new/choices';
import styles from '../shell/screens.module.css';

const ReviewScreen = lazy(() => import('../review/ReviewScreen'));

function SharedDeal({ record }: { record: GameRecord }) {
  const [starting, setStarting] = useState(false);
  const rules = TABLE_RULE_CHOICES.filter(({ option }) => record.options[option]).map(({ label }) => label);
  if (record.figures) rules.push('With the sender’s own figures');
  const [seen, setSeen] = useState(false);
  useEffect(() => void furthestRound(deckFingerprint(record)).then((round) => setSeen(round >= 0)), [record]);
  async function start() {
    setStarting(true);
    go(ROUTES.game(await startFrom(record, { seed: record.seed, nameTags: ['sharedDeal'] })));
  }
  return (
    <Page title="A shared deal">
      <PageTitle title="A shared deal">
        The table and the cards that a friend had. Can you do better?
      </PageTitle>
      <Card title={DIFFICULTY_NAMES[record.difficulty]} className={styles.invitation}>
        <DeckMix edition={record.edition} level={record.difficulty} />
        <p>{[POOL_NAMES[record.pool], ...rules].join(' · ')}</p>
        {seen && <p>You have seen cards of this deck before, so the game will count as assisted.</p>}
        <Button tone="primary" disabled={starting} onClick={start}>
          Play this deal
        </Button>
      </Card>
    </Page>
  );
}

function SharedGame({ record }: { record: GameRecord }) {
  const [name, setName] = useState(record.playedBy ?? '');
  const keep = () => keepGame(record, name.trim() || undefined);
  const keepUnseen = (
    <Button onClick={() => keep().then(() => redirect(ROUTES.library))}>Keep it for later</Button>
  );
  return (
    <Spoiler record={record} instead={keepUnseen}>
      <Page title="A shared game">
        <Card className={styles.strip}>
          <p>
            <b>{whoseGame(record)}</b> came in a link. Keep it to come back to it. It will not count in your
            statistics.
          </p>
          <TextField
            label="Played by"
            placeholder={playerName({ guest: true })}
            maxLength={MAX_NAME}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
          <Button tone="primary" onClick={async () => redirect(ROUTES.review(await keep()))}>
            Keep in my library
          </Button>
        </Card>
        <ReviewScreen record={record} />
      </Page>
    </Spoiler>
  );
}

/** A link's game has no place in this library, and is someone else's. */
const asGuest = ({ id, playedBy, ...record }: GameRecord): GameRecord => ({
  ...record,
  guest: true,
  playedBy: playedBy?.slice(0, MAX_NAME),
});

export function LinkScreen({ kind, packed }: { kind: 'deal' | 'shared'; packed: string }) {
  const [game, setGame] = useState<GameResult>();
  useEffect(() => void unpackGame(packed).then(setGame), [packed]);
  const record = useMemo(() => game?.ok && asGuest(game.value.record), [game]);
  if (game && !game.ok) return <Notice title="This link does not open" text={problemWords(game.error)} />;
  if (!record) return <Loading />;
  return kind === 'deal' ? <SharedDeal record={record} /> : <SharedGame record={record} />;
}
