/** The whole sheet on one page. Each line is typed as a total, or counted from the pieces in another part. */
import { t } from '@lingui/core/macro';
import {
  andrewLines,
  editionOf,
  EMPLOYEES,
  typedLine,
  type AndrewLine,
  type YourTypedLine,
} from '../../engine';
import { LOWEST_TRACK, MAX_AMOUNT } from '../../records';
import { MAX_TYPED } from '../../records/totals';
import { LINE_NAMES, signed } from '../../words';
import { Button, Disk, Icon, Switch, type IconName } from '../kit';
import type { Player } from '../review/highlights';
import { Count, NumberField } from './NumberField';
import styles from './pad.module.css';
import type { PartName, PartProps } from './parts';
import { retype } from './typing';
import { WantedFields } from './WantedFields';

type Lines<Line> = [line: Line, icon: IconName, countedIn: PartName][];

const YOUR_TOTALS: Lines<YourTypedLine> = [
  ['departments', 'department', 'company'],
  ['tabs', 'study', 'tabs'],
  ['connections', 'link', 'map'],
  ['cities', 'town', 'map'],
  ['donations', 'donation', 'donations'],
  ['bonuses', 'any', 'company'],
];

const ANDREW_TOTALS: Lines<AndrewLine | 'connections'> = [
  ['cards', 'slide', 'andrew'],
  ['departments', 'department', 'andrew'],
  ['transport', 'railroad', 'tracks'],
  ['connections', 'link', 'map'],
  ['cities', 'town', 'map'],
  ['donations', 'donation', 'donations'],
];

const named = (icon: IconName, name: string) => (
  <>
    <Icon name={icon} /> {name}
  </>
);

const WORDS = {
  you: {
    name: t({ message: 'You', context: 'heading of a score column' }),
    total: (line: string) => t`Your VP for ${line}`,
    count: (line: string) => t`Count Your ${line} on the board`,
  },
  andrew: {
    name: t`Andrew`,
    total: (line: string) => t`Andrew’s VP for ${line}`,
    count: (line: string) => t`Count Andrew’s ${line} on the board`,
  },
};

function Totals({ pad, turnTo, player }: PartProps) {
  const his = ANDREW_TOTALS.filter(([line]) => andrewLines(editionOf(pad.sheet)).includes(line));
  const scored: Partial<Record<string, number>> = pad.score[player].lines;
  return (player === 'you' ? YOUR_TOTALS : his).map(([line, icon, part]) => (
    <NumberField
      key={line}
      label={WORDS[player].total(LINE_NAMES[line])}
      shown={named(icon, LINE_NAMES[line])}
      beside={
        <Button aria-label={WORDS[player].count(LINE_NAMES[line])} onClick={() => turnTo(part, player)}>
          {t({ message: 'Count', comment: 'A button: count this line from the pieces on the board.' })}
        </Button>
      }
      value={typedLine(pad.sheet[player], line)}
      placeholder={String(scored[line])}
      max={MAX_TYPED}
      onChange={(vp) =>
        pad.edit(({ sheet }) => retype(sheet[player], { lines: { [line]: vp } }), `${player}:${line}`)
      }
    />
  ));
}

function Heading({ player, total }: { player: Player; total: number }) {
  return (
    <h2 data-player={player}>
      <Disk holder={player} icon="vp" /> {WORDS[player].name}
      <b>{signed(total, 'negative')}</b>
    </h2>
  );
}

export function TotalsPart(props: PartProps) {
  const { sheet, score, edit } = props.pad;
  const employees = EMPLOYEES;
  return (
    <div className={styles.columns}>
      <div role="group" aria-label={t`Your lines`} className={styles.column}>
        <Heading player="you" total={score.you.total} />
        <Count
          label={t`VP on the track`}
          shown={named('vp', LINE_NAMES.track)}
          value={sheet.you.track}
          min={LOWEST_TRACK}
          max={MAX_AMOUNT}
          onChange={(vp) => edit((page) => (page.sheet.you.track = vp), 'track')}
        />
        <Count
          label={t`Standing employees`}
          shown={named('employees', LINE_NAMES.employees)}
          value={sheet.you.standing}
          max={EMPLOYEES}
          tooMany={t`You own ${employees} employees. The permanent one does not count.`}
          onChange={(count) => edit((page) => (page.sheet.you.standing = count), 'standing')}
        />
        <Totals {...props} player="you" />
        <Switch
          label={t`You still hold the Action Choice tile`}
          checked={sheet.you.actionChoiceTile}
          onChange={(held) => edit((page) => (page.sheet.you.actionChoiceTile = held))}
        />
      </div>
      <div role="group" aria-label={t`Andrew’s lines`} className={styles.column}>
        <Heading player="andrew" total={score.andrew.total} />
        <Totals {...props} player="andrew" />
        <WantedFields pad={props.pad} />
      </div>
    </div>
  );
}
