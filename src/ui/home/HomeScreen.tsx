import { t } from '@lingui/core/macro';
import { Link } from 'lucide-react';
import { useState } from 'react';
import type { Row } from '../../store/library/stored';
import { Button, Icon, LinkButton, type IconName } from '../kit';
import { ROUTES } from '../routes';
import { Banner } from '../shell/Banner';
import { lazyPart } from '../shell/lazyPart';
import { OpenFile } from '../shell/OpenFile';
import { SafekeepingBanner } from '../shell/Safekeeping';
import { Tools } from '../shell/Tools';
import { UNREADABLE } from '../shell/Unreadable';
import { useListing } from '../shell/useLibrary';
import { roundWords, rowTitle, scoreWords, wayInto } from '../shell/rowWords';
import styles from './home.module.css';

const OpenLinkDialog = lazyPart(() => import('../shell/OpenLinkDialog'));

const NextStepLink = lazyPart(() => import('../ladder/NextStepLink'));

const BoxDialog = lazyPart(() => import('./BoxDialog'));

const Place = ({ name, href, icon }: { name: string; href: string; icon: IconName }) => (
  <a href={href}>
    <Icon name={icon} />
    {name}
  </a>
);

function Ticket({ row }: { row: Row }) {
  const scores = scoreWords(row);
  return (
    <a href={wayInto(row).href} className={styles.ticket}>
      <span>
        <b>{t`Continue playing`}</b>
        <span title={rowTitle(row)}>{rowTitle(row)}</span>
        <span>
          {roundWords(row)}
          {row.kind === 'game' &&
            ` · ${t({ message: `You ${scores} Andrew`, comment: 'The scores are such as “12 : 30”.' })}`}
        </span>
      </span>
      <Icon name="arrow" />
    </a>
  );
}

/** A setup that nobody has touched never takes the place of a game that is under way. */
function gameToContinue(rows: readonly Row[]): Row | undefined {
  const open = rows.filter(
    (row) => row.result === 'playing' && (row.kind === 'game' ? !row.guest : row.round !== undefined),
  );
  return open.find((row) => (row.kind === 'game' ? row.moves > 0 : row.round !== 0)) ?? open[0];
}

export function HomeScreen() {
  const listing = useListing();
  const [shown, setShown] = useState<'link' | 'box'>();
  const close = () => setShown(undefined);
  const current = listing && gameToContinue(listing.rows);
  // Someone who has played a whole game no longer needs the guide up front.
  const hasFinished = listing?.rows.some(
    (row) => row.kind === 'game' && !row.guest && row.result !== 'playing' && row.result !== 'resigned',
  );
  const learn = (
    <LinkButton href={ROUTES.learn} tone="bar">
      {t`Learn to play`}
    </LinkButton>
  );
  return (
    <div className={styles.home}>
      <SafekeepingBanner
        hasGames={listing?.rows.some((row) => row.kind === 'sheet' || row.moves > 0) ?? false}
      />
      {listing?.unreadable && (
        <Banner urgent text={`${UNREADABLE.title}.`}>
          <Button onClick={() => location.reload()}>{t`Reload`}</Button>
        </Banner>
      )}
      <div className={styles.lid}>
        <main>
          <div className={styles.title}>
            <Icon name="andrew" />
            <h1>
              {/* oxlint-disable-next-line lingui/no-unlocalized-strings -- the app's name */}
              <span>Carnegie</span> <span>Solo</span>
            </h1>
            <p>{t`Build a company, link a continent, and give it all away. Andrew is waiting.`}</p>
          </div>
          <div className={styles.play} data-waiting={!listing || undefined}>
            {current && <Ticket row={current} />}
            <LinkButton href={ROUTES.newGame} tone={current ? 'bar' : 'primary'}>
              {t`New game`}
            </LinkButton>
            <LinkButton href={ROUTES.campaign()} tone="bar">
              {t`Campaign`}
            </LinkButton>
            {!hasFinished && learn}
          </div>
          <div className={styles.next}>
            {listing && !listing.unreadable && <NextStepLink rows={listing.rows} />}
          </div>
          <div className={styles.scene} />
          <nav aria-label={t`Screens`} className={styles.places}>
            <Place name={t`Deal of the day`} href={ROUTES.daily} icon="railroad" />
            <Place
              name={t({ message: 'Practice', context: 'the screen' })}
              href={ROUTES.practice}
              icon="mission"
            />
            <button type="button" aria-haspopup="dialog" onClick={() => setShown('box')}>
              <Icon name="goods" />
              {t`With the box`}
            </button>
            <Place name={t`Statistics`} href={ROUTES.stats} icon="vp" />
            <Place
              name={t({ message: 'Library', context: 'the screen of saved games' })}
              href={ROUTES.library}
              icon="study"
            />
          </nav>
        </main>
        <footer>
          <div>
            <OpenFile tone="bar" />
            <Button tone="bar" onClick={() => setShown('link')}>
              <Link size={16} />
              {t`Open a link`}
            </Button>
            {hasFinished && learn}
            <Tools />
          </div>
          <p>
            {t`An unofficial fan work. The board game Carnegie is by Xavier Georges, published by Quined Games.`}
          </p>
        </footer>
      </div>
      {shown === 'link' && <OpenLinkDialog onClose={close} />}
      {shown === 'box' && <BoxDialog onClose={close} />}
    </div>
  );
}
