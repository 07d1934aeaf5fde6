import { plural, t } from '@lingui/core/macro';
import { Card } from '../kit';
import { ROUTES } from '../routes';
import { useStanding } from './useStanding';
import { WayList, type Way } from './WayList';

/** The ways into practice that is shorter than a game. */
export function Ways() {
  const standing = useStanding();
  const { solved = 0, dailySolved = false, due = 0 } = standing ?? {};
  const ways: Way[] = [
    {
      name: t`Today’s puzzle`,
      detail: dailySolved
        ? t`Solved. There is another tomorrow.`
        : t`A minute or two, the same for everyone.`,
      href: ROUTES.dailyPuzzle,
      icon: dailySolved ? 'check' : 'vp',
      waiting: standing && !dailySolved,
    },
    {
      name: t`Your mistakes`,
      detail: plural(due, {
        0: 'None is due. Reviews bring them here.',
        one: '# turn to put right today.',
        other: '# turns to put right today.',
      }),
      href: ROUTES.puzzles('mistakes'),
      icon: 'jump',
      waiting: due > 0,
    },
    {
      name: t`Puzzles by theme`,
      detail: plural(solved, { 0: 'Positions from real games.', other: 'You have solved #.' }),
      href: ROUTES.puzzles(),
      icon: 'research',
    },
    {
      name: t`Network drill`,
      detail: t`What does this network score?`,
      href: ROUTES.puzzles('drill', 'network'),
      icon: 'link',
    },
    {
      name: t`Card drill`,
      detail: t`Where does Andrew’s card stop?`,
      href: ROUTES.puzzles('drill', 'slide'),
      icon: 'slide',
    },
  ];
  return (
    <Card title={t({ message: 'Five minutes?', comment: 'Heads the kinds of practice that are short.' })}>
      <WayList ways={ways} />
    </Card>
  );
}
