/** The whole sheet on one page. Each line is typed as a total, or counted from the pieces in another part. */
import { EMPLOYEES, typedLine, type AndrewLine, type YourTypedLine } from '../../engine';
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
  ['departments', 'department', 'Company'],
  ['tabs', 'study', 'Tabs'],
  ['connections', 'link', 'Map'],
  ['cities', 'town', 'Map'],
  ['donations', 'donation', 'Donations'],
  ['bonuses', 'any', 'Company'],
];

const ANDREW_TOTALS: Lines<AndrewLine> = [
  ['cards', 'slide', 'Andrew'],
  ['departments', 'department', 'Andrew'],
  ['transport', 'railroad', 'Tracks'],
  ['cities', 'town', 'Map'],
  ['donations', 'donation', 'Donations'],
];

const named = (icon: IconName, name: string) => (
  <>
    <Icon name={icon} /> {name}
  </>
);

function Totals({ pad, turnTo, player }: PartProps) {
  const whose = player === 'you' ? 'Your' : 'Andrew’s';
  const scored: Partial<Record<string, number>> = pad.score[player].lines;
  return (player === 'you' ? YOUR_TOTALS : ANDREW_TOTALS).map(([line, icon, part]) => (
    <NumberField
      key={line}
      label={`${whose} VP for ${LINE_NAMES[line]}`}
      shown={named(icon, LINE_NAMES[line])}
      beside={
        <Button
          aria-label={`Count ${whose} ${LINE_NAMES[line]} on the board`}
          onClick={() => turnTo(part, player)}
        >
          Count
        </Button>
      }
      value={typedLine(pad.sheet[player], line)}
      placeholder={String(scored[line])}
      max={MAX_TYPED}
      onChange={(vp) =>
        pad.edit(({ sheet }) => retype(sheet[player], { lines: { [line]: vp } }), `${player} ${line}`)
      }
    />
  ));
}

function Heading({ player, total }: { player: Player; total: number }) {
  return (
    <h2 data-player={player}>
      <Disk holder={player} icon="vp" /> {player === 'you' ? 'You' : 'Andrew'}
      <b>{signed(total, 'negative')}</b>
    </h2>
  );
}

export function TotalsPart(props: PartProps) {
  const { sheet, score, edit } = props.pad;
  return (
    <div className={styles.columns}>
      <div role="group" aria-label="Your lines" className={styles.column}>
        <Heading player="you" total={score.you.total} />
        <Count
          label="VP on the track"
          shown={named('vp', LINE_NAMES.track)}
          value={sheet.you.track}
          min={LOWEST_TRACK}
          max={MAX_AMOUNT}
          onChange={(vp) => edit((page) => (page.sheet.you.track = vp), 'track')}
        />
        <Count
          label="Standing employees"
          shown={named('employees', LINE_NAMES.employees)}
          value={sheet.you.standing}
          max={EMPLOYEES}
          tooMany={`You own ${EMPLOYEES} employees. The permanent one does not count.`}
          onChange={(count) => edit((page) => (page.sheet.you.standing = count), 'standing')}
        />
        <Totals {...props} player="you" />
        <Switch
          label="You still hold the Action Choice tile"
          checked={sheet.you.actionChoiceTile}
          onChange={(held) => edit((page) => (page.sheet.you.actionChoiceTile = held))}
        />
      </div>
      <div role="group" aria-label="Andrew’s lines" className={styles.column}>
        <Heading player="andrew" total={score.andrew.total} />
        <Totals {...props} player="andrew" />
        <WantedFields pad={props.pad} />
      </div>
    </div>
  );
}
