import { select, t } from '@lingui/core/macro';
import { useState } from 'react';
import { SCORING_TWISTS, type ScoreLine } from '../../engine';
import { LINE_NAMES } from '../../words';
import { itemWords } from '../../words/items';
import type { Voice } from '../../words/voice';
import { Dialog } from '../kit';
import { HouseRuleList } from '../kit/HouseRuleList';
import { itemsIn, Ledger, type Focus } from './Ledger';
import { piecesOf } from './highlights';
import { HighlightedBoard, type BoardPart } from './HighlightedBoard';
import styles from './review.module.css';
import type { Scored } from './scored';
import { useWide } from './useWide';
import { useVoice } from './voice';

/** Where a line's points would lie, for when it has no piece to light. */
const HOMES: Partial<Record<ScoreLine, BoardPart>> = {
  track: 'vpTrack',
  employees: 'company',
  departments: 'company',
  tabs: 'tabs',
  connections: 'map',
  cities: 'map',
  donations: 'donations',
  bonuses: 'company',
  cards: 'piles',
  transport: 'tracks',
};

function lineWords(focus: Focus, vp: number, voice: Voice): string {
  const [line, name] = [LINE_NAMES[focus.line], voice.name];
  const who = focus.player === 'andrew' ? focus.player : voice.who;
  return select(who, {
    you: `${line}: ${vp} VP to you`,
    andrew: `${line}: ${vp} VP to Andrew`,
    other: `${line}: ${vp} VP to ${name}`,
  });
}

function FocusedBoard({ table, score, focus, wide }: Scored & { focus: Focus; wide: boolean }) {
  const { player, line } = focus;
  const voice = useVoice();
  const items = itemsIn(score, focus);
  const picked = items[focus.item ?? -1];
  const pieces = picked
    ? piecesOf(table, player, picked.cause)
    : items.flatMap(({ cause }) => piecesOf(table, player, cause, false));
  const sum = items.reduce((total, { vp }) => total + vp, 0);
  const caption = picked ? itemWords(table, picked).join(': ') : lineWords(focus, sum, voice);
  const home = player === 'andrew' && line === 'departments' ? undefined : HOMES[line];
  return (
    <HighlightedBoard
      table={table}
      pieces={pieces}
      otherwise={home ?? (wide ? 'map' : undefined)}
      caption={wide ? caption : undefined}
    />
  );
}

/** Both breakdowns. Every line opens into its items, and lights them on the board. */
export function Explained(scored: Scored) {
  const [focus, setFocus] = useState<Focus | null>(null);
  const wide = useWide();
  const board = focus && <FocusedBoard {...scored} focus={focus} wide={wide} />;
  return (
    <div className={styles.beside}>
      <div className={styles.ledgers}>
        {(['you', 'andrew'] as const).map((player) => (
          <Ledger
            key={player}
            {...scored}
            player={player}
            focus={focus}
            onFocus={setFocus}
            board={!wide && board}
          />
        ))}
        <HouseRuleList game={scored.sheet} among={SCORING_TWISTS} />
      </div>
      {wide &&
        (board ?? (
          <HighlightedBoard
            table={scored.table}
            pieces={[]}
            otherwise="map"
            caption={t`Open a line to see its sums, and the pieces that scored.`}
          />
        ))}
    </div>
  );
}

export function ExplainedDialog({
  title,
  scored,
  onClose,
}: {
  title: string;
  scored: Scored;
  onClose(): void;
}) {
  return (
    <Dialog wide title={title} onClose={onClose}>
      <div className={styles.tableScore}>
        <Explained {...scored} />
      </div>
    </Dialog>
  );
}
