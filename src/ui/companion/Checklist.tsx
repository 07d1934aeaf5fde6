import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState, type ComponentType, type ReactNode } from 'react';
import {
  DONATIONS,
  editionOf,
  NEUTRAL_DISKS,
  START_BUDGET,
  START_PRICES,
  START_ROWS,
  SUPPLY_TILES,
  tileOf,
  type DonationId,
} from '../../engine';
import { withNextRound, type CompanionGame, type Layout } from '../../engine/companion/game';
import { NO_TILE } from '../../store/companion/draft';
import { rankOf } from '../../store/library/rungs';
import { donationName, donationRuleWords, openingWords, POOL_NAMES, signed } from '../../words';
import { shownName } from '../../words/players';
import { startPriceWords } from '../../words/startPrice';
import { HOUSE_RULES } from '../../words/twists';
import { Button, Card, Confirm, Icon, isSecondPress } from '../kit';
import formStyles from '../new/new.module.css';
import { Page, PageTitle } from '../shell/Page';
import { rungName } from '../shell/rowWords';
import { DealtDonations, DealtMap, DealtSupply, DealtTimeline } from './dealt';
import { EnteredDonations, EnteredMap, EnteredSupply, EnteredTimeline, type EntryProps } from './entered';
import { HouseRuleSteps } from './HouseRuleSteps';
import styles from './setup.module.css';
import type { OpenDraft } from './useCompanionDraft';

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

const [supplyTiles, neutralDisks, budget] = [SUPPLY_TILES, NEUTRAL_DISKS, START_BUDGET];

const ITEMS: Item[] = [
  {
    id: 'timeline',
    title: t`The Timeline`,
    lay: t`Lay the tile with these events in each row.`,
    enter: t`Choose each row’s tile by its events.`,
    Dealt: DealtTimeline,
    Entered: EnteredTimeline,
    tally: ({ timeline }) => [timeline.filter((tile) => tile !== NO_TILE).length, timeline.length],
  },
  {
    id: 'supply',
    title: t`The Department supply`,
    lay: t`Lay out these ${supplyTiles} tiles.`,
    enter: t`Tap a tile once for each copy, and once more to clear it. Count the one that you reserve.`,
    Dealt: DealtSupply,
    Entered: EnteredSupply,
    tally: ({ departments }) => [departments.length, SUPPLY_TILES],
  },
  {
    id: 'donations',
    title: t`Neutral disks on donations`,
    lay: t`Put a neutral disk on each of these.`,
    enter: t`Tap each donation that holds a neutral disk. The count includes those on the map.`,
    Dealt: DealtDonations,
    Entered: EnteredDonations,
    tally: neutralTally,
  },
  {
    id: 'map',
    title: t`Neutral disks on the map`,
    lay: t`Fill each city from the left.`,
    enter: t`In each city, tap the last site that holds a neutral disk.`,
    Dealt: DealtMap,
    Entered: EnteredMap,
    tally: neutralTally,
  },
];

const START_NAMES = { goods: t`Goods`, employees: t`Employees in the Lobby`, vp: t`VP`, moves: t`Moves` };

function TileToLay({ game, space }: { game: CompanionGame; space: DonationId }) {
  const laid = editionOf(game).donations[space];
  const [tile, rule] = [laid.name, donationRuleWords(laid)];
  const donation = donationName({ edition: game.edition }, space);
  return (
    <li>
      <Trans>
        Lay <b>{tile}</b> ({rule}) on {donation}.
      </Trans>
    </li>
  );
}

function YourStart({ game }: { game: CompanionGame }) {
  const opening = openingWords(editionOf(game).opening);
  return (
    <>
      {game.options.newBeginning ? (
        <>
          <p>{t`Spend up to $${budget} on one entry of each row, and keep the rest.`}</p>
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
        <p>{t`You start with ${opening}.`}</p>
      )}
      <ol>
        <li>{t`Stand an employee in each starting Department, and choose each tab’s side.`}</li>
        <li>{t`Put your first Housing disk in a medium or major city.`}</li>
        <li>{t`Reserve a Department tile.`}</li>
        <li>{t`Make your moves, then activate employees.`}</li>
        {game.options.actionChoiceTile && <li>{t`Take an Action Choice tile.`}</li>}
      </ol>
    </>
  );
}

/** Setup, as things to lay out or to enter. */
export function Checklist({ draft }: { draft: OpenDraft }) {
  const { game, entered, ticked, sheet, change } = draft;
  const { layout } = game;
  const [warning, setWarning] = useState(false);
  const [tried, setTried] = useState(false);
  const lacksTimeline =
    layout.timeline.includes(NO_TILE) || new Set(layout.timeline.map(tileOf)).size < layout.timeline.length;
  const tiles = DONATIONS.filter((space) => game.figures?.donations?.[space]);
  const [neutrals] = neutralTally(layout);
  const departments = layout.departments.length;
  const refusal = draft.unsaved ?? (tried && lacksTimeline && t`Choose a tile for each Timeline row first.`);
  const begin = () => change({ game: withNextRound(game) });

  function start() {
    setTried(true);
    if (lacksTimeline) return;
    if (departments === SUPPLY_TILES && neutrals === NEUTRAL_DISKS) void begin();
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
            {count === wanted && <Icon name="check" />} {t`${count} of ${wanted}`}
          </small>
        </h2>
        <p>{enter}</p>
        <Entered {...props} />
      </Card>
    );
  }

  return (
    <Page title={t`Companion`}>
      <PageTitle title={entered ? t`Enter the table` : t`Lay the table`}>
        {[shownName(sheet), rungName(rankOf(game) ?? game.difficulty), POOL_NAMES[game.pool]]
          .filter(Boolean)
          .join(' · ')}
      </PageTitle>
      <div className={styles.checklist}>
        {tiles.length > 0 &&
          item(
            'tiles',
            t`New Donation tiles`,
            <ul>
              {tiles.map((space) => (
                <TileToLay key={space} game={game} space={space} />
              ))}
            </ul>,
          )}
        {ITEMS.map(layoutItem)}
        {item(
          'andrew',
          t`Andrew’s pieces`,
          <p>
            {t`Put a disk of his at the start of each transport track, and keep the rest at hand. His cards stay in the box: the app holds them.`}
          </p>,
        )}
        {game.twists && item('houseRules', HOUSE_RULES, <HouseRuleSteps game={game} />)}
        {item('you', t`Your own start`, <YourStart game={game} />)}
        <div className={formStyles.start}>
          {refusal && <p role="alert">{refusal}</p>}
          <Button tone="primary" onClick={start}>
            {t`Start the game`}
            <Icon name="arrow" />
          </Button>
        </div>
      </div>
      {warning && (
        <Confirm
          danger
          title={t`Is that the whole table?`}
          yes={t`Start anyway`}
          no={t`Keep entering`}
          onYes={begin}
          onNo={() => setWarning(false)}
        >
          {t`The rules lay ${supplyTiles} Department tiles and ${neutralDisks} neutral disks. You have entered ${departments} and ${neutrals}, and Andrew plays by what you enter.`}
        </Confirm>
      )}
    </Page>
  );
}
