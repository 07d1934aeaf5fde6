import { useState, type ComponentType, type ReactNode } from 'react';
import {
  DONATIONS,
  editionOf,
  NEUTRAL_DISKS,
  STANDARD_OPENING,
  START_BUDGET,
  START_PRICES,
  START_ROWS,
  SUPPLY_TILES,
} from '../../engine';
import { withNextRound, type CompanionGame, type Layout } from '../../engine/companion/game';
import { NO_TILE } from '../../store/companion/sitting';
import {
  DIFFICULTY_NAMES,
  donationName,
  donationRuleWords,
  openingWords,
  POOL_NAMES,
  signed,
} from '../../words';
import { startPriceWords } from '../../words/startPrice';
import { Button, Card, Confirm, Icon, isSecondPress } from '../kit';
import formStyles from '../new/new.module.css';
import { Page, PageTitle } from '../shell/Page';
import { DealtDonations, DealtMap, DealtSupply, DealtTimeline } from './dealt';
import { EnteredDonations, EnteredMap, EnteredSupply, EnteredTimeline, type EntryProps } from './entered';
import styles from './setup.module.css';
import type { OpenSitting } from './useSitting';

interface Item {
  id: string;
  title: string;
  lay: string;
  enter: string;
  Dealt: ComponentType<EntryProps>;
  Entered: ComponentType<EntryProps>;
  /** How much of it has been entered. */
  tally(layout: Layout): [count: number, wanted: number];
}

const neutralTally = ({ neutralCities, neutralDonations }: Layout): [number, number] => [
  neutralCities.length + neutralDonations.length,
  NEUTRAL_DISKS,
];

const ITEMS: Item[] = [
  {
    id: 'timeline',
    title: 'The Timeline',
    lay: 'Lay the tile with these events in each row.',
    enter: 'Choose each row’s tile by its events.',
    Dealt: DealtTimeline,
    Entered: EnteredTimeline,
    tally: ({ timeline }) => [timeline.filter((tile) => tile !== NO_TILE).length, timeline.length],
  },
  {
    id: 'supply',
    title: 'The Department supply',
    lay: `Lay out these ${SUPPLY_TILES} tiles.`,
    enter: 'Tap a tile once for each copy, and once more to clear it. Count the one that you reserve.',
    Dealt: DealtSupply,
    Entered: EnteredSupply,
    tally: ({ departments }) => [departments.length, SUPPLY_TILES],
  },
  {
    id: 'donations',
    title: 'Neutral disks on donations',
    lay: 'Put a neutral disk on each of these.',
    enter: 'Tap each donation that holds a neutral disk. The count includes those on the map.',
    Dealt: DealtDonations,
    Entered: EnteredDonations,
    tally: neutralTally,
  },
  {
    id: 'map',
    title: 'Neutral disks on the map',
    lay: 'Fill each city from the left.',
    enter: 'In each city, tap the last site that holds a neutral disk.',
    Dealt: DealtMap,
    Entered: EnteredMap,
    tally: neutralTally,
  },
];

const START_NAMES = { goods: 'Goods', employees: 'Employees in the Lobby', vp: 'VP', moves: 'Moves' };

function YourStart({ game }: { game: CompanionGame }) {
  return (
    <>
      {game.options.newBeginning ? (
        <>
          <p>Spend up to ${START_BUDGET} on one entry of each row, and keep the rest.</p>
          {START_ROWS.map((row) => (
            <p key={row} className={styles.prices}>
              <b>{START_NAMES[row]}</b>
              {[...START_PRICES[row]].map(([amount, price]) => (
                <span key={amount}>
                  <b>{signed(amount, 'negative')}</b> {startPriceWords(price)}{' '}
                </span>
              ))}
            </p>
          ))}
        </>
      ) : (
        <p>You start with {openingWords(STANDARD_OPENING)}.</p>
      )}
      <ol>
        <li>Stand an employee in each starting Department, and choose each tab’s side.</li>
        <li>Put your first Housing disk in a medium or major city.</li>
        <li>Reserve a Department tile.</li>
        <li>Make your moves, then activate employees.</li>
        {game.options.actionChoiceTile && <li>Take an Action Choice tile.</li>}
      </ol>
    </>
  );
}

/** Setup, as things to lay out or to enter. */
export function Checklist({ sitting }: { sitting: OpenSitting }) {
  const { game, entered, ticked, sheet, change } = sitting;
  const { layout } = game;
  const [warning, setWarning] = useState(false);
  const [tried, setTried] = useState(false);
  const lacksTimeline = layout.timeline.includes(NO_TILE);
  const tiles = DONATIONS.filter((space) => game.figures?.donations?.[space]);
  const [neutrals] = neutralTally(layout);
  const begin = () => change({ game: withNextRound(game) });

  function start() {
    setTried(true);
    if (lacksTimeline) return;
    if (layout.departments.length === SUPPLY_TILES && neutrals === NEUTRAL_DISKS) void begin();
    else setWarning(true);
  }

  function item(id: string, title: string, children: ReactNode) {
    const done = ticked.includes(id);
    const tick = () =>
      isSecondPress() || change({ ticked: done ? ticked.filter((other) => other !== id) : [...ticked, id] });
    return (
      <Card key={id} className={styles.item}>
        <h2>
          <label>
            <input type="checkbox" checked={done} onChange={tick} /> {title}
          </label>
        </h2>
        {!done && children}
      </Card>
    );
  }

  function layoutItem({ id, title, lay, enter, Dealt, Entered, tally }: Item) {
    const props: EntryProps = {
      game,
      onChange: (part) => change({ game: { ...game, layout: { ...layout, ...part } } }),
    };
    if (!entered)
      return item(
        id,
        title,
        <>
          <p>{lay}</p>
          <Dealt {...props} />
        </>,
      );
    const [count, wanted] = tally(layout);
    return (
      <Card key={id} className={styles.item}>
        <h2>
          {title}{' '}
          <small role="status">
            {count === wanted && <Icon name="check" />} {count} of {wanted}
          </small>
        </h2>
        <p>{enter}</p>
        <Entered {...props} />
      </Card>
    );
  }

  return (
    <Page title="Companion">
      <PageTitle title={entered ? 'Enter the table' : 'Lay the table'}>
        {[sheet.name, DIFFICULTY_NAMES[game.difficulty], POOL_NAMES[game.pool]].filter(Boolean).join(' · ')}
      </PageTitle>
      <div className={styles.checklist}>
        {tiles.length > 0 &&
          item(
            'tiles',
            'New Donation tiles',
            <ul>
              {tiles.map((space) => {
                const tile = editionOf(game).donations[space];
                return (
                  <li key={space}>
                    Lay <b>{tile.name}</b> ({donationRuleWords(tile)}) on{' '}
                    {donationName({ edition: game.edition }, space)}.
                  </li>
                );
              })}
            </ul>,
          )}
        {ITEMS.map(layoutItem)}
        {item(
          'andrew',
          'Andrew’s pieces',
          <p>
            Put a disk of his at the start of each transport track, and keep the rest at hand. His cards stay
            in the box: the app holds them.
          </p>,
        )}
        {item('you', 'Your own start', <YourStart game={game} />)}
        <div className={formStyles.start}>
          <p role="alert" className={styles.refusal}>
            {sitting.unsaved ?? (tried && lacksTimeline && 'Choose a tile for each Timeline row first.')}
          </p>
          <Button tone="primary" onClick={start}>
            Start the game
            <Icon name="arrow" />
          </Button>
        </div>
      </div>
      {warning && (
        <Confirm
          danger
          title="Is that the whole table?"
          yes="Start anyway"
          no="Keep entering"
          onYes={begin}
          onNo={() => setWarning(false)}
        >
          {`The rules lay ${SUPPLY_TILES} Department tiles and ${NEUTRAL_DISKS} neutral disks. You have entered ${layout.departments.length} and ${neutrals}, and Andrew plays by what you enter.`}
        </Confirm>
      )}
    </Page>
  );
}
