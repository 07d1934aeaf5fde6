import { t } from '@lingui/core/macro';
import { useState, type FormEvent, type ReactNode } from 'react';
import { create } from 'zustand';
import { DIFFICULTIES, LATEST_EDITION, POOLS } from '../../engine';
import { readTwists } from '../../records';
import { newFigures } from '../../store/box/box';
import { newCompanionSheet } from '../../store/companion/draft';
import { MAX_NAME } from '../../store/library/entries';
import { saveSheet } from '../../store/library/sheets';
import { useSettings } from '../../store/settings';
import { DIFFICULTY_NAMES, POOL_NAMES } from '../../words';
import { problemWords } from '../../words/problems';
import { Button, Card, Choice, Icon, Switch, TextField } from '../kit';
import { chooseRung } from '../ladder/chooseRung';
import { POOL_DETAILS, TABLE_RULE_CHOICES } from '../new/choices';
import { DeckMix } from '../new/DeckMix';
import { draftFault, twistsIn, type Draft } from '../new/houseRules/draft';
import { HouseRules } from '../new/houseRules/HouseRules';
import formStyles from '../new/new.module.css';
import { RankChoice, useChosenRank } from '../new/Rival';
import { go, ROUTES } from '../routes';
import { Page, PageTitle } from '../shell/Page';
import { Unfinished } from './Unfinished';

const LEVELS = DIFFICULTIES.map((level) => ({
  value: level,
  label: DIFFICULTY_NAMES[level],
  detail: <DeckMix edition={LATEST_EDITION} level={level} />,
}));
const POOL_CHOICES = POOLS.map((pool) => ({ value: pool, label: POOL_NAMES[pool] }));
const TABLES = [
  { value: 'dealt', label: t`Deal it for me`, detail: t`The app shows what to lay out.` },
  { value: 'entered', label: t`It is laid already`, detail: t`You enter the tiles and neutral disks.` },
] as const;

/** The entries that are not settings. They are kept outside the form, so that they outlast a visit to Your box. */
const useEntries = create<{ table: 'dealt' | 'entered'; name: string; houseRules: Draft }>(() => ({
  table: 'dealt',
  name: '',
  houseRules: {},
}));

/** The choices before a companion game. `children` are further cards. */
export function StartForm({ children }: { children?: ReactNode }) {
  const settings = useSettings();
  const { difficulty, pool, set } = settings;
  const { table, name, houseRules } = useEntries();
  const rank = useChosenRank();
  const [refusal, setRefusal] = useState<string>();
  const [starting, setStarting] = useState(false);

  async function start(event: FormEvent) {
    event.preventDefault();
    const figures = await newFigures();
    const twists = readTwists(rank?.twists ?? twistsIn(houseRules), { edition: LATEST_EDITION, figures });
    if (!twists.ok) return setRefusal(draftFault(houseRules) ?? problemWords(twists.error));
    setStarting(true);
    const sheet = newCompanionSheet({
      difficulty,
      pool,
      options: Object.fromEntries(
        TABLE_RULE_CHOICES.flatMap(({ option }) => (settings[option] ? [[option, true]] : [])),
      ),
      ...(figures && { figures }),
      ...(twists.value && { twists: twists.value }),
      entered: table === 'entered',
      name: name.trim() || undefined,
    });
    go(ROUTES.companion(await saveSheet(sheet)));
    useEntries.setState(useEntries.getInitialState());
  }

  return (
    <Page title={t`Companion`}>
      <PageTitle title={t`Companion`}>
        {t`Play on your own board. The app holds Andrew’s cards, and tells you what he does.`}
      </PageTitle>
      <form className={formStyles.form} onSubmit={start}>
        <Unfinished />
        <Card title={t`Your rival`} className={formStyles.whole}>
          <Choice
            hideLabel
            label={t`Difficulty`}
            value={difficulty}
            options={LEVELS}
            onChange={(level) => chooseRung(level)}
          />
          <RankChoice />
        </Card>
        <Card title={t`The table`}>
          <Choice
            hideLabel
            label={t`Who lays the table`}
            value={table}
            options={TABLES}
            onChange={(table) => useEntries.setState({ table })}
          />
          <Choice
            label={t`Departments`}
            value={pool}
            options={POOL_CHOICES}
            onChange={(pool) => set({ pool })}
          />
          <p className={formStyles.note}>{POOL_DETAILS[pool]}</p>
          <TextField
            label={t`Name (optional)`}
            maxLength={MAX_NAME}
            autoComplete="off"
            value={name}
            onChange={({ target }) => useEntries.setState({ name: target.value })}
          />
        </Card>
        <Card title={t`Table rules`}>
          {TABLE_RULE_CHOICES.map(({ option, label, detail }) => (
            <Switch
              key={option}
              label={label}
              detail={detail}
              checked={settings[option]}
              onChange={(on) => set({ [option]: on })}
            />
          ))}
        </Card>
        {!rank && (
          <HouseRules
            draft={houseRules}
            onChange={(draft) => {
              useEntries.setState({ houseRules: draft });
              setRefusal(undefined);
            }}
          />
        )}
        {children}
        <div className={formStyles.start}>
          {refusal && <p role="alert">{refusal}</p>}
          <Button type="submit" tone="primary" disabled={starting}>
            {t`Set up the table`}
            <Icon name="arrow" />
          </Button>
        </div>
      </form>
    </Page>
  );
}
