/** What each drill lays out to be looked at. */
import { t } from '@lingui/core/macro';
import type { NetworkQuestion, SlideQuestion } from '../../coach/puzzles/drills';
import { cityOf, editionOf, levelIn, REGIONS, type Action, type BoardTarget } from '../../engine';
import { LEVEL_NAMES, REGION_NAMES } from '../../words';
import { ActionCard } from '../board';
import { Icon } from '../kit';
import { ConnectionTable } from '../review/ConnectionTable';
import { HighlightedBoard, type BoardPart } from '../review/HighlightedBoard';
import styles from './drill.module.css';

export function NetworkScene({
  question: { table, network },
  answered,
}: {
  question: NetworkQuestion;
  answered: boolean;
}) {
  const linked = table.you.projects.filter(({ city }) => answered && network?.cities.includes(city));
  return (
    <>
      <div className={styles.facts}>
        <ul aria-label={t`Your transport`} className={styles.levels}>
          {REGIONS.map((region) => {
            const level = levelIn(editionOf(table), table.you, region);
            return (
              <li key={region} style={{ background: `var(--${region})` }}>
                <b>{REGION_NAMES[region]}</b> <Icon name={level} /> {LEVEL_NAMES[level]}
              </li>
            );
          })}
        </ul>
        <ConnectionTable game={table} network={answered ? network : null} bare />
      </div>
      <HighlightedBoard
        table={table}
        pieces={linked.map(({ city, site }) => ['site', city, site])}
        only={['wholeMap']}
        className={styles.unscored}
      />
    </>
  );
}

const PARTS: Record<Action, BoardPart[]> = {
  hr: [],
  management: ['supply'],
  construction: ['map'],
  research: ['tracks'],
};

/** The places that his card names. */
function namedPieces({ table, card, action, donation }: SlideQuestion): BoardTarget[] {
  const { region } = card.research;
  const named: Record<Action, BoardTarget[]> = {
    hr: [],
    management: [],
    construction: card.construction.flatMap((city) =>
      cityOf(editionOf(table), city).sites.map((_, site): BoardTarget => ['site', city, site]),
    ),
    research: [['track', region, table.andrew.transport[region]]],
  };
  return donation ? [...named[action], ['donation', card.donation]] : named[action];
}

export function SlideScene({ question, answered }: { question: SlideQuestion; answered: boolean }) {
  const { table, after, card, action, donation } = question;
  const edition = editionOf(table);
  return (
    <>
      <div className={styles.facts}>
        <ActionCard
          edition={edition}
          card={card}
          played={donation ? ['donation', action] : [action]}
          className={styles.card}
        />
        <ol aria-label={t`The VP cards, from where his card starts`} className={styles.slide}>
          {edition.vpCards.map((vp, pile) => (
            <li key={pile} aria-current={pile === (answered ? after.andrew.slide : 0) || undefined}>
              {vp}
            </li>
          ))}
        </ol>
      </div>
      <HighlightedBoard
        table={table}
        pieces={namedPieces(question)}
        only={[...PARTS[action], ...(donation ? (['donations'] as const) : [])]}
        className={styles.unscored}
      />
    </>
  );
}
