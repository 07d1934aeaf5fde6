import { t } from '@lingui/core/macro';
import { useState } from 'react';
import type { BoxFigures } from '../../engine';
import { allTiles } from '../../records/box';
import { Icon, LinkButton } from '../kit';
import { ROUTES } from '../routes';
import styles from './box.module.css';
import { TileList } from './TileList';
import { UNREAD_BOX, useBox } from './useBox';

interface Props {
  figures: BoxFigures | undefined;
  onChange(figures: BoxFigures | undefined): void;
}

/** For one game: whether it has an owner's corrections, and which tiles lie on which spaces. */
export default function BoxChoice({ figures, onChange }: Props) {
  const box = useBox();
  // A tile that only this game has stays on offer after it is lifted.
  const [first] = useState(figures);
  const tiles = allTiles(box?.tiles ?? [], first);
  const corrected = Boolean(figures?.company ?? figures?.tabs ?? figures?.cities);
  return (
    <div className={styles.fields}>
      {box === null && <p role="alert">{UNREAD_BOX}</p>}
      <div className={styles.invitation}>
        <p>
          {corrected
            ? t`This game uses an owner’s corrected figures.`
            : tiles.length > 0
              ? t`Choose where each New Donation tile lies in this game.`
              : t`If you own the game, you can correct its figures and add New Donation tiles.`}
        </p>
        <LinkButton href={ROUTES.box}>
          <Icon name="goods" /> {t`Your box`}
        </LinkButton>
      </div>
      <TileList tiles={tiles} figures={figures} onChange={onChange} />
    </div>
  );
}
