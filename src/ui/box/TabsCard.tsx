import { useEffect, useState } from 'react';
import type { TabSpace } from '../../engine';
import { EMPTY_BOX } from '../../records/box';
import {
  assumedSpaces,
  spacesOf,
  TAB_SIDES,
  withSide,
  withSpaceConfirmed,
  type TabSide,
} from '../../store/box/corrections';
import { PROJECT_NAMES, tabSpaceWords } from '../../words';
import { Glyphs } from '../board';
import { AmountView, Card, Icon } from '../kit';
import styles from './box.module.css';
import { ConfirmButton, EditDialog, useDrafts, type BoxEditor } from './editing';
import { draftOfSpace, SideFields, spaceOfDraft, type SpaceDraft } from './SideFields';

const sideName = ({ project, side }: TabSide): string => `${PROJECT_NAMES[project]} ${side}`;

const Reward = ({ project, income = {}, orMoney, vp, donationCap }: TabSpace) =>
  project ? (
    <span>
      {Object.keys(income).length > 0 ? <AmountView amount={income} /> : '–'} {orMoney && `/$${orMoney}`}
    </span>
  ) : (
    <Glyphs text={vp ? `${vp}{vp}` : `+${donationCap}{donation}`} />
  );

export function TabsCard({ box, keep }: BoxEditor) {
  const [open, setOpen] = useState<TabSide & { space: number }>();
  const [drafts, setDraft] = useDrafts<SpaceDraft[]>();
  const draft = open && (drafts[sideName(open)] ?? spacesOf(box, open).map(draftOfSpace));
  useEffect(() => {
    if (open) document.querySelector(`dialog [aria-label="Space ${open.space}"]`)?.scrollIntoView?.();
  }, [open]);
  return (
    <Card title="The project tabs" className={styles.card}>
      <p>
        Spaces 1 to 6 of each side: the study to enter, then a project’s income or the space’s points. Tap one
        to correct it.
      </p>
      <div className={styles.sides}>
        {TAB_SIDES.map((tab) => {
          const assumed = assumedSpaces(box, tab);
          return (
            <div key={sideName(tab)} role="group" aria-label={sideName(tab)} className={styles.side}>
              <h3>
                <Icon name={tab.project} /> {sideName(tab)}
                {box.figures?.tabs?.[tab.project]?.[tab.side] && <small>from your box</small>}
              </h3>
              {spacesOf(box, tab).map((space, index) => {
                const number = index + 1;
                const flagged = assumed.includes(number);
                const figure = `${sideName(tab)}, space ${number}, costs ${space.cost} study and gives ${tabSpaceWords(space)}`;
                return (
                  <div key={number}>
                    <button
                      type="button"
                      aria-label={flagged ? `${figure} (assumed)` : figure}
                      data-project={space.project}
                      data-assumed={flagged || undefined}
                      className={styles.space}
                      onClick={() => setOpen({ ...tab, space: number })}
                    >
                      <Glyphs text={`${space.cost}{study}`} />
                      <Reward {...space} />
                      {flagged && <small>assumed</small>}
                    </button>
                    {assumedSpaces(EMPTY_BOX, tab).includes(number) && (
                      <ConfirmButton
                        confirmed={!flagged}
                        figure={figure}
                        onConfirm={() =>
                          keep(
                            withSpaceConfirmed(box, tab, number),
                            `Confirmed: ${sideName(tab)}, space ${number}.`,
                          )
                        }
                      />
                    )}
                  </div>
                );
              })}
            </div>
          );
        })}
      </div>
      {open && draft && (
        <EditDialog
          title={sideName(open)}
          save="My tab shows this"
          onSave={() =>
            keep(withSide(box, open, draft.map(spaceOfDraft)), `${sideName(open)} is as on your tab.`)
          }
          onDiscard={() => setDraft(sideName(open))}
          onClose={() => setOpen(undefined)}
        >
          <SideFields spaces={draft} onChange={(spaces) => setDraft(sideName(open), spaces)} />
        </EditDialog>
      )}
    </Card>
  );
}
