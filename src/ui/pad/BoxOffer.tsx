import { t } from '@lingui/core/macro';
import { scoreSheet, type BoxFigures } from '../../engine';
import { pruned } from '../../records';
import type { Box } from '../../records/box';
import { fingerprint } from '../../records/identity';
import { loadBox, onBoxChange } from '../../store/box/box';
import { Button } from '../kit';
import { useLive } from '../shell/useLibrary';
import styles from './pad.module.css';
import type { Pad } from './usePad';

/** The box's figures, with the sheet's own New Donation tiles where they lay, as the box now describes them. */
function correctedBy({ figures, tiles }: Box, { donations = {} }: BoxFigures = {}): BoxFigures | undefined {
  const laid = Object.entries(donations).map(([space, tile]) => {
    const namesakes = tiles.filter(({ name }) => name === tile.name);
    return [space, namesakes.length === 1 ? namesakes[0] : tile] as const;
  });
  return pruned({ ...figures, donations: Object.fromEntries(laid) }) as BoxFigures | undefined;
}

/** A sheet keeps the figures that it began with, until you take up a correction made since in Your box. */
export function BoxOffer({ pad: { sheet, score, edit } }: { pad: Pad }) {
  const box = useLive(loadBox, onBoxChange);
  if (!box || !(sheet.draft || box.figures || box.tiles.length > 0)) return null;
  const figures = correctedBy(box, sheet.figures);
  if (fingerprint([figures]) === fingerprint([sheet.figures])) return null;
  const corrected = scoreSheet({ ...sheet, figures });
  const [yours, his] = [corrected.you.total, corrected.andrew.total];
  return (
    <p role="status" className={styles.typedNote}>
      {yours === score.you.total && his === score.andrew.total
        ? t`Your box has other figures than this sheet.`
        : t`Your box has other figures than this sheet. With them it is ${yours} for you and ${his} for Andrew.`}
      <Button data-once onClick={() => edit((page) => (page.sheet.figures = figures))}>
        {t({ message: 'Use them', comment: 'A button: score the sheet with the figures of Your box.' })}
      </Button>
    </p>
  );
}
