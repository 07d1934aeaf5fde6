import { t } from '@lingui/core/macro';
import { Pencil, Plus } from 'lucide-react';
import { useState } from 'react';
import type { DonationTile } from '../../engine';
import { isSameTile } from '../../records/box';
import { fingerprint } from '../../records/identity';
import { withTile } from '../../store/box/corrections';
import { Button, Card } from '../kit';
import styles from './box.module.css';
import { EditDialog, useDrafts, type BoxEditor } from './editing';
import { draftOfTile, TileFields, tileOfDraft, type TileDraft } from './TileFields';
import { TileList } from './TileList';

const editLabel = ({ name }: DonationTile): string => t`Edit ${name}`;

export function TilesCard({ box, keep }: BoxEditor) {
  const [open, setOpen] = useState<{ old?: DonationTile }>();
  const [drafts, setDraft] = useDrafts<TileDraft>();
  const old = open?.old;
  const key = fingerprint([old]);
  const draft = drafts[key] ?? draftOfTile(old);

  function save() {
    const tile = tileOfDraft(draft);
    if (box.tiles.some((other) => isSameTile(other, tile) && !(old && isSameTile(other, old))))
      return t`You already have this tile.`;
    const { name } = tile;
    return keep(withTile(box, old, tile), t`${name} is in your box.`);
  }
  function remove() {
    const name = old?.name ?? '';
    keep(withTile(box, old, undefined), t`${name} is removed.`);
    setDraft(key);
    setOpen(undefined);
  }

  return (
    <Card title={t`New Donation tiles`} className={styles.card}>
      <p>
        {t`The app knows none of the expansion’s tiles, so describe those that you own. A tile replaces the donation that it lies on, and you can lay them differently for each game.`}
      </p>
      <TileList
        tiles={box.tiles}
        figures={box.figures}
        onChange={(figures) => keep({ ...box, figures }, t`New games lay the tiles so.`)}
        action={(tile) => (
          <Button aria-label={editLabel(tile)} onClick={() => setOpen({ old: tile })}>
            <Pencil size={16} />
          </Button>
        )}
      />
      <Button className={styles.add} onClick={() => setOpen({})}>
        <Plus size={16} /> {t`Describe a tile`}
      </Button>
      {open && (
        <EditDialog
          title={old ? t`Edit the tile` : t`A New Donation tile`}
          save={t`Keep it`}
          onSave={save}
          onDiscard={() => setDraft(key)}
          onClose={() => setOpen(undefined)}
          actions={
            old && (
              <Button tone="danger" onClick={remove}>
                {t`Remove`}
              </Button>
            )
          }
        >
          <TileFields draft={draft} onChange={(draft) => setDraft(key, draft)} />
        </EditDialog>
      )}
    </Card>
  );
}
