import { Link } from 'lucide-react';
import { useState } from 'react';
import type { Row } from '../../store/library/stored';
import { Button, Icon, LinkButton } from '../kit';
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

const PLACES = [
  ['Deal of the day', ROUTES.daily, 'railroad'],
  ['Practice', ROUTES.practice, 'mission'],
  ['Puzzles', ROUTES.puzzles(), 'research'],
  ['Statistics', ROUTES.stats, 'vp'],
  ['Play with the box', ROUTES.companion(), 'andrew'],
  ['Score pad', ROUTES.pad(), 'management'],
  ['Your box', ROUTES.box, 'goods'],
  ['Library', ROUTES.library, 'study'],
] as const;

function Ticket({ row }: { row: Row }) {
  return (
    <a href={wayInto(row).href} className={styles.ticket}>
      <span>
        <b>Continue playing</b>
        <span>{rowTitle(row)}</span>
        <span>
          {roundWords(row)}
          {row.kind === 'game' && ` · You ${scoreWords(row)} Andrew`}
        </span>
      </span>
      <Icon name="arrow" />
    </a>
  );
}

export function HomeScreen() {
  const listing = useListing();
  const [pasting, setPasting] = useState(false);
  const current = listing?.rows.find(
    (row) => row.result === 'playing' && (row.kind === 'game' ? !row.guest : row.round !== undefined),
  );
  return (
    <div className={styles.home}>
      <SafekeepingBanner
        hasGames={listing?.rows.some((row) => row.kind === 'sheet' || row.moves > 0) ?? false}
      />
      {listing?.unreadable && (
        <Banner urgent text={`${UNREADABLE.title}.`}>
          <Button onClick={() => location.reload()}>Reload</Button>
        </Banner>
      )}
      <div className={styles.lid}>
        <main>
          <div className={styles.title}>
            <Icon name="andrew" />
            <h1>
              <span>Carnegie</span> <span>Solo</span>
            </h1>
            <p>Build a company, link a continent, and give it all away. Andrew is waiting.</p>
          </div>
          <div className={styles.play} data-waiting={!listing || undefined}>
            {current && <Ticket row={current} />}
            <LinkButton href={ROUTES.newGame} tone={current ? 'bar' : 'primary'}>
              New game
            </LinkButton>
            <LinkButton href={ROUTES.learn} tone="bar">
              Learn to play
            </LinkButton>
          </div>
          <div className={styles.next}>
            {listing && !listing.unreadable && <NextStepLink rows={listing.rows} />}
          </div>
          <div className={styles.scene} />
          <nav aria-label="Screens" className={styles.places}>
            {PLACES.map(([name, href, icon]) => (
              <a key={name} href={href}>
                <Icon name={icon} />
                {name}
              </a>
            ))}
          </nav>
        </main>
        <footer>
          <div>
            <OpenFile tone="bar" />
            <Button tone="bar" onClick={() => setPasting(true)}>
              <Link size={16} />
              Open a link
            </Button>
            <Tools />
          </div>
          <p>
            An unofficial fan work. The board game Carnegie is by Xavier Georges, published by Quined Games.
          </p>
        </footer>
      </div>
      {pasting && <OpenLinkDialog onClose={() => setPasting(false)} />}
    </div>
  );
}
