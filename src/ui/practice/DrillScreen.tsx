import { t } from '@lingui/core/macro';
import { useMemo, useState } from 'react';
import { networkQuestion, slideQuestion, type Drill } from '../../coach/puzzles/drills';
import { randomId } from '../../store/library/stored';
import { drillRecords } from '../../store/practice/progress';
import { networkAsks, networkWhy, slideAsks, slideWhy } from '../../words/practice/drills';
import { DRILL_WORDS } from '../../words/practice/exercise';
import { Button, Icon } from '../kit';
import { ROUTES } from '../routes';
import { Page } from '../shell/Page';
import { useCollection } from '../shell/useLibrary';
import styles from './drill.module.css';
import { NetworkScene, SlideScene } from './DrillScenes';
import { unsaved } from './puzzles';

function questionFor(drill: Drill, seed: string, answered: boolean) {
  if (drill === 'network') {
    const question = networkQuestion(seed);
    const scene = <NetworkScene question={question} answered={answered} />;
    return { ...question, scene, asks: networkAsks(question), why: networkWhy(question) };
  }
  const question = slideQuestion(seed);
  const scene = <SlideScene question={question} answered={answered} />;
  return { ...question, scene, asks: slideAsks(question), why: slideWhy(question) };
}

const focus = (element: HTMLElement | null) => element?.focus({ preventScroll: true });

/** One question after another, for as long as you like. */
export function DrillScreen({ drill }: { drill: Drill }) {
  const [seed, setSeed] = useState(randomId);
  const [given, setGiven] = useState<number>();
  const [run, setRun] = useState(0);
  const [asked, setAsked] = useState(0);
  const best = useCollection(drillRecords)?.get(drill) ?? 0;
  const answered = given !== undefined;
  const { scene, asks, why, choices, answer } = useMemo(
    () => questionFor(drill, seed, answered),
    [drill, seed, answered],
  );

  const bestRun = Math.max(best, run);

  function give(vp: number) {
    const now = vp === answer ? run + 1 : 0;
    setGiven(vp);
    setRun(now);
    if (now > best) drillRecords.update(drill, (old = 0) => Math.max(old, now)).catch(unsaved);
  }

  function next() {
    setGiven(undefined);
    setSeed(randomId());
    setAsked(asked + 1);
  }

  return (
    <Page title={t({ message: 'Drill', comment: 'A quiz that repeats one rule.' })}>
      <div className={styles.drill}>
        <header>
          <h1>{DRILL_WORDS[drill].name}</h1>
          <p>
            {t`${run} in a row · best ${bestRun}`} · <a href={ROUTES.puzzles()}>{t`All puzzles`}</a>
          </p>
        </header>
        <div key={seed} className={styles.scene}>
          {scene}
        </div>
        <div className={styles.answers} data-right={answered ? given === answer : undefined}>
          <p ref={asked > 0 && !answered ? focus : undefined} role="status" tabIndex={-1}>
            {answered ? (
              <>
                <b>
                  <Icon name={given === answer ? 'check' : 'cross'} />{' '}
                  {given === answer ? t`Right: ${answer} VP.` : t`It is ${answer} VP, not ${given}.`}
                </b>{' '}
                {why}
              </>
            ) : (
              asks
            )}
          </p>
          <div role="group" aria-label={t`Your answer`}>
            {answered ? (
              <Button ref={focus} tone="primary" onClick={next}>
                {t`Next`}
              </Button>
            ) : (
              choices.map((vp) => (
                <Button key={vp} onClick={() => give(vp)}>
                  {t`${vp} VP`}
                </Button>
              ))
            )}
          </div>
        </div>
      </div>
    </Page>
  );
}
