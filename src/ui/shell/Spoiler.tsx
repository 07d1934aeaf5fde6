import { t } from '@lingui/core/macro';
import { useEffect, useState, type ReactNode } from 'react';
import type { GameRecord } from '../../records';
import { gamesSpoiledBy, noteSeen, spoilsTodaysDeal } from '../../store/library/seen';
import type { GameRow } from '../../store/library/stored';
import { useSettings } from '../../store/settings';
import { listed } from '../../words/format';
import { whoseGame } from '../../words/players';
import { Button, Card, Icon, LinkButton } from '../kit';
import { goBack, ROUTES } from '../routes';
import { Loading } from './Loading';
import { Page, PageTitle } from './Page';
import { rowTitle } from './rowWords';
import screens from './screens.module.css';
import styles from './shell.module.css';

interface Props {
  record: GameRecord;
  /** Another way on, which shows nothing of the game. */
  instead?: ReactNode;
  children: ReactNode;
}

/** Stands before someone else's game, and warns if its cards would mark one of yours. What is shown is noted as seen. */
export function Spoiler({ record, instead, children }: Props) {
  const [atStake, setAtStake] = useState<{ games: GameRow[]; daily: boolean }>();
  const [accepted, setAccepted] = useState(false);
  const shown = accepted || (atStake?.games.length === 0 && !atStake.daily);
  useEffect(() => {
    if (record.guest)
      void Promise.all([gamesSpoiledBy(record), spoilsTodaysDeal(record)]).then(([games, daily]) =>
        setAtStake({ games, daily }),
      );
  }, [record]);
  useEffect(() => {
    if (shown) void noteSeen(record);
  }, [shown, record]);

  if (shown || !record.guest) return children;
  if (!atStake) return <Loading />;
  const { difficulty, pool } = record;
  const [first] = atStake.games;
  const titles = listed(
    atStake.games
      .map(rowTitle)
      .map((title) => t({ message: `“${title}”`, comment: 'A game’s name, quoted.' })),
  );
  return (
    <Page title={whoseGame(record)}>
      <PageTitle title={t`Before you look`} />
      <Card title={whoseGame(record)} className={screens.invitation}>
        <Icon name="andrew" className={screens.emblem} />
        <p role="alert">
          {first
            ? t`This shows cards that are still to come in ${titles}. If you look now, your own play on this deal will count as assisted.`
            : t`This shows the cards of today’s deal, which you have not played. If you look now, your own game will count as assisted.`}
        </p>
        {first ? (
          <LinkButton tone="primary" href={ROUTES.game(first.id)}>
            {t`Finish my game first`}
          </LinkButton>
        ) : (
          <LinkButton
            tone="primary"
            href={ROUTES.daily}
            onClick={() => useSettings.getState().set({ difficulty, pool, rank: record.rank ?? 0 })}
          >
            {t({ message: 'Play it first', comment: '“It” is today’s deal.' })}
          </LinkButton>
        )}
        <div className={styles.buttons}>
          {instead ?? <Button onClick={() => goBack(ROUTES.library)}>{t`Back`}</Button>}
          <Button onClick={() => setAccepted(true)}>{t`Look anyway`}</Button>
        </div>
      </Card>
    </Page>
  );
}
