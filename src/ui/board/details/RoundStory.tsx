import { t } from '@lingui/core/macro';
import { memo, use, useMemo } from 'react';
import { editionOf, rowOffer } from '../../../engine';
import { unbroken } from '../../../words';
import { andrewTurnWords, callWords, offerParts, type OfferPart } from '../../../words/table';
import { HOUSE_RULES, houseRulesOf } from '../../../words/twists';
import { useNextCall } from '../andrew/forecast';
import { Portrait } from '../andrew/Portrait';
import { StandInsContext } from '../andrew/standIns';
import { memoByValue } from '../memo';
import { ornament } from '../ornament';
import { RuleLink } from '../Part';
import { useSurface } from '../surface';
import { OfferLine } from '../timeline/OfferLine';
import styles from './details.module.css';

const Remark = ornament(() => import('./Remark'));

interface Props {
  done: string;
  ahead: string;
  /** What the action that he will call would give you. */
  offer: OfferPart[] | null;
  /** They are told during setup. */
  houseRules: string[];
  /** The sides or the reserve are being chosen. */
  settingUp: boolean;
  vpCards: readonly number[];
  /** Where this round's card lies, once it is face up. */
  slide: number | null;
}

const Story = memoByValue(function Story({
  done,
  ahead,
  offer,
  houseRules,
  settingUp,
  vpCards,
  slide,
}: Props) {
  const note = use(StandInsContext)?.note;
  return (
    <div className={styles.story}>
      <div aria-hidden className={styles.speaker}>
        <Portrait />
        {slide !== null && (
          <span className={styles.slide}>
            <span data-slider style={{ translate: `${slide * 100}%` }} />
            {vpCards.map((vp, pile) => (
              <b key={pile}>{vp}</b>
            ))}
          </span>
        )}
      </div>
      <div>
        {note}
        {done && <p>{unbroken(done)}</p>}
        {ahead && <p className={styles.ahead}>{ahead}</p>}
        {offer && (
          <p className={styles.offer}>
            <OfferLine parts={offer} />
            <RuleLink topic="timeline" />
          </p>
        )}
        {!note && <Remark />}
        {houseRules.length > 0 && (
          <p>
            <b>{HOUSE_RULES}</b> · {houseRules.join(' ')}
          </p>
        )}
        {!note && !done && !ahead && houseRules.length === 0 && (
          <p data-idle className={styles.idle}>
            {settingUp
              ? t`Look at the open donations and the Supply before you choose.`
              : t`Point at anything on the table, or tap it, to read about it here.`}
          </p>
        )}
      </div>
    </div>
  );
});

/** What Andrew has done this round, and what he will choose next. It stands in for his panel where that is hidden. */
export const RoundStory = memo(function RoundStory() {
  const { table, recent, playable } = useSurface();
  const call = useNextCall(table);
  const { card, slide } = table.andrew;
  const done = useMemo(() => andrewTurnWords(table, recent), [table, recent]);
  const offer = useMemo(
    () => (call && table.step !== 'choice' ? offerParts(call.action, rowOffer(table, call.action)) : null),
    [table, call],
  );
  const standIns = use(StandInsContext);
  const guessed = call && call.round >= (standIns?.backsFrom ?? Infinity);
  const ahead = [call && callWords(call), guessed && t`That back is a stand-in too.`];
  return (
    <Story
      done={done}
      ahead={ahead.filter(Boolean).join(' ')}
      offer={offer}
      houseRules={table.round === 0 ? houseRulesOf(table).map(({ text }) => text) : []}
      settingUp={playable && (table.step === 'tabs' || table.step === 'reserve')}
      vpCards={editionOf(table).vpCards}
      slide={card ? slide : null}
    />
  );
});
