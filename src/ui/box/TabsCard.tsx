import { t } from '@lingui/core/macro';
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
import { dollars } from '../../words/amounts';
import { Glyphs } from '../board';
import { AmountView, Card, Icon } from '../kit';
import { factWords, tabSideName } from '../shell/transfer/factWords';
import styles from './box.module.css';
import { ASSUMED, ConfirmButton, EditDialog, useDrafts, type BoxEditor } from './editing';
import { draftOfSpace, SideFields, spaceOfDraft, type SpaceDraft } from './SideFields';

const keyOf = ({ project, side }: TabSide): string => `${project}:${side}`;

function savedWords(tab: TabSide): string {
  const side = tabSideName(tab);
  return t`${side} is as on your tab.`;
}

const Reward = ({ project, income = {}, orMoney, vp, donationCap }: TabSpace) =>
  project ? (
    <span>
      {Object.keys(income).length > 0 ? <AmountView amount={income} /> : '–'}{' '}
      {orMoney && `/${dollars(orMoney)}`}
    </span>
  ) : (
    <Glyphs text={vp ? `${vp}{vp}` : `+${donationCap}{donation}`} />
  );

export function TabsCard({ box, keep }: BoxEditor) {
  const [open, setOpen] = useState<TabSide & { space: number }>();
  const [drafts, setDraft] = useDrafts<SpaceDraft[]>();
  const draft = open && (drafts[keyOf(open)] ?? spacesOf(box, open).map(draftOfSpace));
  useEffect(() => {
    if (open) document.querySelector(`dialog [data-space="${open.space}"]`)?.scrollIntoView?.();
  }, [open]);
  return (
    <Card title={t`The project tabs`} className={styles.card}>
      <p>
        {t`Spaces 1 to 6 of each side: the study to enter, then a project’s income or the space’s points. Tap one to correct it.`}
      </p>
      <div className={styles.sides}>
        {TAB_SIDES.map((tab) => {
          const assumed = assumedSpaces(box, tab);
          const side = tabSideName(tab);
          return (
            <div key={keyOf(tab)} role="group" aria-label={side} className={styles.side}>
              <h3>
                <Icon name={tab.project} /> {side}
                {box.figures?.tabs?.[tab.project]?.[tab.side] && <small>{t`from your box`}</small>}
              </h3>
              {spacesOf(box, tab).map((space, index) => {
                const number = index + 1;
                const flagged = assumed.includes(number);
                const figure = factWords({ kind: 'space', tab, space: number, value: space });
                return (
                  <div key={number}>
                    <button
                      type="button"
                      aria-label={flagged ? t`${figure} (assumed)` : figure}
                      data-project={space.project}
                      data-assumed={flagged || undefined}
                      className={styles.space}
                      onClick={() => setOpen({ ...tab, space: number })}
                    >
                      <Glyphs text={`${space.cost}{study}`} />
                      <Reward {...space} />
                      {flagged && <small>{ASSUMED}</small>}
                    </button>
                    {assumedSpaces(EMPTY_BOX, tab).includes(number) && (
                      <ConfirmButton
                        confirmed={!flagged}
                        figure={figure}
                        onConfirm={() =>
                          keep(withSpaceConfirmed(box, tab, number), t`Confirmed: ${side}, space ${number}.`)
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
          title={tabSideName(open)}
          save={t`My tab shows this`}
          onSave={() => keep(withSide(box, open, draft.map(spaceOfDraft)), savedWords(open))}
          onDiscard={() => setDraft(keyOf(open))}
          onClose={() => setOpen(undefined)}
        >
          <SideFields spaces={draft} onChange={(spaces) => setDraft(keyOf(open), spaces)} />
        </EditDialog>
      )}
    </Card>
  );
}
