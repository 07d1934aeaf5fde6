import { useMemo, useState, type FormEvent, type ReactNode } from 'react';
import { MEASURED } from '../../coach/measured';
import { DIFFICULTIES, LATEST_EDITION, POOLS, type Difficulty } from '../../engine';
import { newFigures } from '../../store/box/box';
import { dayOf, seedOfDay } from '../../store/library/days';
import { createGame } from '../../store/library/starting';
import { MAX_NAME, MAX_SEED } from '../../store/library/entries';
import { ladderOf } from '../../store/library/ladder';
import { moveUpFrom } from '../../store/library/stats';
import { summaries } from '../../store/library/summaries';
import { useSettings } from '../../store/settings';
import { DIFFICULTY_NAMES, POOL_NAMES } from '../../words';
import { Button, Card, Choice, Icon, Switch, TextField } from '../kit';
import { Hats } from '../ladder/Hats';
import { RungLine } from '../ladder/Medals';
import { go, ROUTES } from '../routes';
import { Page, PageTitle } from '../shell/Page';
import { useCollection, useListing } from '../shell/useLibrary';
import { POOL_DETAILS, TABLE_RULE_CHOICES } from './choices';
import { DeckMix } from './DeckMix';
import styles from './new.module.css';

const levelChoice = (level: Difficulty, record: ReactNode) => ({
  value: level,
  label: (
    <span className={styles.level}>
      {DIFFICULTY_NAMES[level]}
      <Hats level={level} />
    </span>
  ),
  detail: (
    <>
      <DeckMix edition={LATEST_EDITION} level={level} />
      Andrew typically scores <b>{Math.round(MEASURED[level].meanAndrew)}</b>
      {record}
    </>
  ),
});

function useLevelChoices() {
  const listing = useListing();
  const kept = useCollection(summaries);
  return useMemo(() => {
    const rows = listing && !listing.unreadable ? listing.rows : undefined;
    const ladder = rows && kept && ladderOf(rows, kept);
    const advised = rows && moveUpFrom(rows)?.to;
    return DIFFICULTIES.map((level) =>
      levelChoice(level, <RungLine rung={ladder?.[level]} advised={level === advised} />),
    );
  }, [listing, kept]);
}

const POOL_CHOICES = POOLS.map((pool) => ({
  value: pool,
  label: POOL_NAMES[pool],
  detail: POOL_DETAILS[pool],
}));

const DEALS = [
  { value: 'random', label: 'Shuffled' },
  { value: 'daily', label: 'Deal of the day' },
  { value: 'seed', label: 'From a seed' },
] as const;

const DEAL_DETAILS = {
  random: 'A table and a deck that nobody has seen.',
  daily: 'Everyone who picks this level and these Departments today gets the same deal.',
  seed: 'A seed is any text, and always gives the same deal. A deal that you have played before counts as assisted.',
};

export function NewGameScreen({ daily, box }: { daily: boolean; box?: ReactNode }) {
  const settings = useSettings();
  const { difficulty, pool, set } = settings;
  const levels = useLevelChoices();
  const [deal, setDeal] = useState<keyof typeof DEAL_DETAILS>(daily ? 'daily' : 'random');
  const [seed, setSeed] = useState('');
  const [name, setName] = useState('');
  const [starting, setStarting] = useState(false);

  async function start(event: FormEvent) {
    event.preventDefault();
    setStarting(true);
    const chosen = TABLE_RULE_CHOICES.filter(({ option }) => settings[option]);
    const figures = await newFigures();
    const today = dayOf();
    const id = await createGame({
      ...(figures && { figures }),
      difficulty,
      pool,
      options: Object.fromEntries(chosen.map(({ option }) => [option, true])),
      seed: { random: undefined, daily: seedOfDay(today), seed }[deal],
      begunOn: today,
      name: name.trim() || undefined,
      nameTags: deal === 'daily' ? ['daily'] : undefined,
    });
    go(ROUTES.game(id));
  }

  return (
    <Page title="New game">
      <PageTitle title="New game">Twenty rounds to build a greater legacy than Andrew’s.</PageTitle>
      <form className={styles.form} onSubmit={start}>
        <Card title="Your rival" className={styles.whole}>
          <Choice
            hideLabel
            label="Difficulty"
            value={difficulty}
            options={levels}
            onChange={(difficulty) => set({ difficulty })}
          />
          <p className={styles.note}>
            The level changes only Andrew’s deck. Each advanced card is a stronger version of a normal one.
            His typical score is his mean against the coach, with the base Departments.
          </p>
        </Card>
        <Card title="Departments" className={styles.pools}>
          <Choice
            hideLabel
            label="Department pool"
            value={pool}
            options={POOL_CHOICES}
            onChange={(pool) => set({ pool })}
          />
        </Card>
        <Card title="Table rules">
          {TABLE_RULE_CHOICES.map(({ option, label, detail }) => (
            <Switch
              key={option}
              label={label}
              detail={option === 'actionChoiceTile' ? `${detail} The game counts as assisted.` : detail}
              checked={settings[option]}
              onChange={(on) => set({ [option]: on })}
            />
          ))}
          <p className={styles.note}>
            With all off, the game follows the printed solo rules. The designer later ruled otherwise on twin
            tiles: the first switch plays it his way.
          </p>
        </Card>
        <Card title="The deal">
          <Choice hideLabel label="Deal" value={deal} options={DEALS} onChange={(value) => setDeal(value)} />
          <p className={styles.note}>{DEAL_DETAILS[deal]}</p>
          {deal === 'seed' && (
            <TextField
              label="Seed"
              required
              pattern=".*\S.*"
              title="A seed needs something other than spaces."
              autoCapitalize="none"
              autoComplete="off"
              maxLength={MAX_SEED}
              value={seed}
              onChange={({ target }) => setSeed(target.value)}
            />
          )}
          <TextField
            label="Name (optional)"
            maxLength={MAX_NAME}
            autoComplete="off"
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        </Card>
        {box}
        <div className={styles.start}>
          <Button type="submit" tone="primary" disabled={starting}>
            Start the game
            <Icon name="arrow" />
          </Button>
        </div>
      </form>
    </Page>
  );
}
