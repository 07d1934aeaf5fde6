import { t } from '@lingui/core/macro';
import { useState, type FormEvent, type ReactNode } from 'react';
import { dealGame, POOLS } from '../../engine';
import { readSetup } from '../../records';
import { newFigures } from '../../store/box/box';
import { dayOf, seedOfDay } from '../../store/library/days';
import { MAX_NAME, MAX_SEED } from '../../store/library/entries';
import { randomId } from '../../store/library/rows';
import { startFrom } from '../../store/library/starting';
import { useSettings } from '../../store/settings';
import { POOL_NAMES } from '../../words';
import { problemWords } from '../../words/problems';
import { Button, Card, Choice, Icon, Switch, TextField } from '../kit';
import { go, ROUTES } from '../routes';
import { Page, PageTitle } from '../shell/Page';
import { rungName } from '../shell/rowWords';
import { POOL_DETAILS, TABLE_RULE_CHOICES } from './choices';
import { HouseRules } from './houseRules/HouseRules';
import { draftFault, twistsIn, type Draft } from './houseRules/draft';
import styles from './new.module.css';
import { Rival, useChosenRank } from './Rival';

const POOL_CHOICES = POOLS.map((pool) => ({
  value: pool,
  label: POOL_NAMES[pool],
  detail: POOL_DETAILS[pool],
}));

const DEALS = [
  { value: 'random', label: t({ message: 'Shuffled', context: 'a kind of deal' }) },
  { value: 'daily', label: t`Deal of the day` },
  { value: 'seed', label: t`From a seed` },
] as const;

const DEAL_DETAILS = {
  random: t`A table and a deck that nobody has seen.`,
  daily: t`Everyone who picks this level and these Departments today gets the same deal.`,
  seed: t`A seed is any text, and always gives the same deal. A deal that you have played before counts as assisted.`,
};

export function NewGameScreen({ daily, box }: { daily: boolean; box?: ReactNode }) {
  const settings = useSettings();
  const { difficulty, pool, set } = settings;
  const rank = useChosenRank();
  const level = rank && rungName(rank.rank);
  const [deal, setDeal] = useState<keyof typeof DEAL_DETAILS>(daily ? 'daily' : 'random');
  const [seed, setSeed] = useState('');
  const [name, setName] = useState('');
  const [draft, setDraft] = useState<Draft>({});
  const [starting, setStarting] = useState(false);
  const [refusal, setRefusal] = useState<string>();

  async function start(event: FormEvent) {
    event.preventDefault();
    const fault = rank ? undefined : draftFault(draft);
    setRefusal(fault);
    if (fault) return;
    setStarting(true);
    const chosen = TABLE_RULE_CHOICES.filter(({ option }) => settings[option]);
    const figures = await newFigures();
    const today = dayOf();
    const dealt = { random: randomId(), daily: seedOfDay(today), seed }[deal];
    const options = Object.fromEntries(chosen.map(({ option }) => [option, true]));
    // House rules can clash with an owner's box or with the deal, so the setup is checked as a file's would be.
    const setup = readSetup({
      ...dealGame({ ...(figures && { figures }), difficulty, pool, options, seed: dealt }),
      twists: rank?.twists ?? twistsIn(draft),
    });
    if (!setup.ok) {
      setRefusal(problemWords(setup.error));
      return setStarting(false);
    }
    const id = await startFrom(setup.value, {
      seed: dealt,
      begunOn: today,
      name: name.trim() || undefined,
      nameTags: deal === 'daily' ? ['daily'] : undefined,
    });
    go(ROUTES.game(id));
  }

  return (
    <Page title={t`New game`}>
      <PageTitle title={t`New game`}>{t`Twenty rounds to build a greater legacy than Andrew’s.`}</PageTitle>
      <form className={styles.form} onSubmit={start} onChange={() => setRefusal(undefined)}>
        <Rival />
        <Card title={t`Departments`} className={styles.pools}>
          <Choice
            hideLabel
            label={t`Department pool`}
            value={pool}
            options={POOL_CHOICES}
            onChange={(pool) => set({ pool })}
          />
        </Card>
        <Card title={t`Table rules`}>
          {TABLE_RULE_CHOICES.map(({ option, label, detail }) => (
            <Switch
              key={option}
              label={label}
              detail={option === 'actionChoiceTile' ? `${detail} ${t`The game counts as assisted.`}` : detail}
              checked={settings[option]}
              onChange={(on) => set({ [option]: on })}
            />
          ))}
          <p className={styles.note}>
            {t`With all off, the game follows the printed solo rules. The designer later ruled otherwise on twin tiles: the first switch plays it his way.`}
          </p>
        </Card>
        <Card title={t`The deal`}>
          <Choice
            hideLabel
            label={t({ message: 'Deal', comment: 'A noun: the table and the cards of one game.' })}
            value={deal}
            options={DEALS}
            onChange={(value) => setDeal(value)}
          />
          <p className={styles.note}>{DEAL_DETAILS[deal]}</p>
          {deal === 'seed' && (
            <TextField
              label={t`Seed`}
              required
              pattern=".*\S.*"
              title={t`A seed needs something other than spaces.`}
              autoCapitalize="none"
              autoComplete="off"
              maxLength={MAX_SEED}
              value={seed}
              onChange={({ target }) => setSeed(target.value)}
            />
          )}
          <TextField
            label={t`Name (optional)`}
            maxLength={MAX_NAME}
            autoComplete="off"
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        </Card>
        {box}
        {!rank && (
          <HouseRules
            draft={draft}
            onChange={(next) => {
              setDraft(next);
              setRefusal(undefined);
            }}
          />
        )}
        <div className={styles.start}>
          {refusal && <p role="alert">{refusal}</p>}
          <Button type="submit" tone="primary" disabled={starting}>
            {level
              ? t({ message: `Start at ${level}`, comment: 'A rank, such as Rank 3.' })
              : t`Start the game`}
            <Icon name="arrow" />
          </Button>
        </div>
      </form>
    </Page>
  );
}
