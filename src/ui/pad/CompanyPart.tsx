import { t } from '@lingui/core/macro';
import { useState } from 'react';
import {
  ACTIONS,
  editionOf,
  GREEN_SPACES,
  keyOf,
  NETWORK_OF_LIBRARIES,
  POST_OFFICE,
  PUBLIC_RELATIONS,
  type Cell,
} from '../../engine';
import { ACTION_NAMES, cellTitle, departmentName, departmentWords } from '../../words';
import { Company } from '../board';
import { Button, Dialog, Icon, Switch } from '../kit';
import styles from './pad.module.css';
import { Tappable } from './Tappable';
import type { Pad } from './usePad';

/** The only Departments whose staffing changes a score. */
const SCORE_IF_STAFFED = [GREEN_SPACES, PUBLIC_RELATIONS, POST_OFFICE, NETWORK_OF_LIBRARIES];

const staffedWords = (department: string) => t`${department} is staffed`;

function DepartmentPicker({
  pad: { sheet, edit },
  cell,
  onClose,
}: {
  pad: Pad;
  cell: Cell;
  onClose(): void;
}) {
  const here = sheet.you.departments.find((built) => built.cell === cell);
  const others = sheet.you.departments.filter((built) => built !== here);
  function put(id?: number) {
    const built = id ? [{ id, cell, staffed: SCORE_IF_STAFFED.includes(id) }] : [];
    edit((page) => (page.sheet.you.departments = [...others, ...built]));
    onClose();
  }
  return (
    <Dialog
      wide
      title={cellTitle(cell)}
      onClose={onClose}
      actions={
        here && (
          <Button tone="danger" className={styles.clear} onClick={() => put()}>
            {t`Empty this room`}
          </Button>
        )
      }
    >
      <div className={styles.catalogue}>
        {ACTIONS.map((type) => (
          <div key={type} role="group" aria-label={ACTION_NAMES[type]} className={styles.picks}>
            <b style={{ backgroundColor: `var(--${type})` }}>
              <Icon name={type} /> {ACTION_NAMES[type]}
            </b>
            {editionOf(sheet)
              .departments.filter((tile) => tile.type === type)
              .map(({ id }) => (
                <Button
                  key={id}
                  tone={id === here?.id ? 'primary' : 'plain'}
                  disabled={others.some((built) => built.id === id)}
                  onClick={id === here?.id ? onClose : () => put(id)}
                >
                  <small>{id}</small> {departmentName(id)}
                </Button>
              ))}
          </div>
        ))}
      </div>
    </Dialog>
  );
}

export function CompanyPart({ pad }: { pad: Pad }) {
  const [cell, setCell] = useState<Cell>();
  const { you } = pad.sheet;
  const starting = editionOf(pad.sheet).company.map((room) => keyOf(['room', room.cell]));
  return (
    <>
      <Tappable
        table={pad.table}
        kind="room"
        only={(key) => !starting.includes(key)}
        onTap={([, cell]) => setCell(cell)}
      >
        <Company />
      </Tappable>
      {you.departments.map(
        ({ id, staffed }, index) =>
          SCORE_IF_STAFFED.includes(id) && (
            <Switch
              key={id}
              label={staffedWords(departmentName(id))}
              detail={departmentWords(id, pad.sheet)}
              checked={staffed}
              onChange={(staffed) =>
                pad.edit(({ sheet }) => Object.assign(sheet.you.departments[index] ?? {}, { staffed }))
              }
            />
          ),
      )}
      {cell && <DepartmentPicker pad={pad} cell={cell} onClose={() => setCell(undefined)} />}
    </>
  );
}
