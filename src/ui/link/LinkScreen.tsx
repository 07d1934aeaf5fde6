import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { lazy, useEffect, useMemo, useState } from 'react';
import type { GameRecord, GameResult } from '../../records';
import { cut } from '../../records/cut';
import { deckFingerprint } from '../../records/identity';
import { unpackGame } from '../../records/link';
import { furthestRound } from '../../store/library/database';
import { MAX_NAME } from '../../store/library/entries';
import { keepGame, keptId, startFrom } from '../../store/library/starting';
import { rankOf } from '../../store/library/rungs';
import { POOL_NAMES } from '../../words';
import { assistedWords, playerName, whoseGame } from '../../words/players';
import { problemWords } from '../../words/problems';
import { houseRulesOf } from '../../words/twists';
import { Button, Card, TextField } from '../kit';
import { HouseRuleList } from '../kit/HouseRuleList';
import { go, redirect, ROUTES } from '../routes';
import { Loading } from '../shell/Loading';
import { Notice } from '../shell/Notice';
import { Page, PageTitle } from '../shell/Page';
import { levelWords } from '../shell/rowWords';
import { Spoiler } from '../shell/Spoiler';
import { useEntry } from '../shell/useEntry';
import { DeckMix } from '../new/DeckMix';
import { TABLE_RULE_CHOICES } from '../new/choices';
import styles from '../shell/screens.module.css';

const ReviewScreen = lazy(() => import('../review/ReviewScreen'));

function SharedDeal({ record }: { record: GameRecord }) {
  const [starting, setStarting] = useState(false);
  const rules = TABLE_RULE_CHOICES.filter(({ option }) => record.options[option]).map(({ label }) => label);
  if (record.figures) rules.push(t`With the sender’s own figures`);
  const level = levelWords({
    difficulty: record.difficulty,
    rank: rankOf(record),
    houseRules: record.twists && houseRulesOf(record).map(({ twist }) => twist),
  });
  const [seen, setSeen] = useState(false);
  useEffect(() => void furthestRound(deckFingerprint(record)).then((round) => setSeen(round >= 0)), [record]);
  async function start() {
    setStarting(true);
    go(ROUTES.game(await startFrom(record, { seed: record.seed, nameTags: ['sharedDeal'] })));
  }
  return (
    <Page title={t`A shared deal`}>
      <PageTitle title={t`A shared deal`}>
        {t`The table and the cards that a friend had. Can you do better?`}
      </PageTitle>
      <Card title={level} className={styles.invitation}>
        <DeckMix edition={record.edition} level={record.difficulty} />
        <p>{[POOL_NAMES[record.pool], ...rules].join(' · ')}</p>
        <HouseRuleList game={record} />
        {seen && <p>{t`You have seen cards of this deck before, so the game will count as assisted.`}</p>}
        <Button tone="primary" disabled={starting} onClick={start}>
          {t`Play this deal`}
        </Button>
      </Card>
    </Page>
  );
}

function SharedGame({ record }: { record: GameRecord }) {
  const kept = useEntry(keptId(record));
  const keptName =
    kept?.status === 'open' && kept.entry.kind === 'game' ? kept.entry.game.record.playedBy : undefined;
  const [typed, setTyped] = useState<string>();
  const keep = () => keepGame(record, typed?.trim());
  const [someonesGame, assisted] = [whoseGame(record), assistedWords(record)];
  const keepUnseen = (
    <Button onClick={() => keep().then(() => redirect(ROUTES.library))}>{t`Keep it for later`}</Button>
  );
  return (
    <Spoiler record={record} instead={keepUnseen}>
      <Page title={t`A shared game`}>
        <Card className={styles.strip}>
          <p>
            <Trans comment="The value is such as “Anna’s game”.">
              <b>{someonesGame}</b> came in a link.
            </Trans>{' '}
            {assisted && `${assisted}. `}
            {t`Keep it to come back to it. It will not count in your statistics.`}
          </p>
          <TextField
            label={t`Played by`}
            placeholder={playerName({ guest: true })}
            maxLength={MAX_NAME}
            value={typed ?? keptName ?? record.playedBy ?? ''}
            onChange={({ target }) => setTyped(target.value)}
          />
          <Button tone="primary" onClick={async () => redirect(ROUTES.review(await keep()))}>
            {t`Keep in my library`}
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
  playedBy: playedBy && cut(playedBy, MAX_NAME),
});

export function LinkScreen({ kind, packed }: { kind: 'deal' | 'shared'; packed: string }) {
  const [game, setGame] = useState<GameResult>();
  useEffect(() => void unpackGame(packed).then(setGame), [packed]);
  const record = useMemo(() => game?.ok && asGuest(game.value.record), [game]);
  if (game && !game.ok) return <Notice title={t`This link does not open`} text={problemWords(game.error)} />;
  if (!record) return <Loading />;
  return kind === 'deal' ? <SharedDeal record={record} /> : <SharedGame record={record} />;
}
