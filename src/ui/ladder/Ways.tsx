import { counted } from '../../words';
import { Card, Icon, type IconName } from '../kit';
import { ROUTES } from '../routes';
import { useStanding } from './useStanding';
import styles from './ways.module.css';

interface Way {
  name: string;
  detail: string;
  href: string;
  icon: IconName;
  waiting?: boolean;
}

/** The ways into practice that is shorter than a game. */
export function Ways() {
  const standing = useStanding();
  const { solved = 0, dailySolved = false, due = 0 } = standing ?? {};
  const ways: Way[] = [
    {
      name: 'Today’s puzzle',
      detail: dailySolved ? 'Solved. There is another tomorrow.' : 'A minute or two, the same for everyone.',
      href: ROUTES.dailyPuzzle,
      icon: dailySolved ? 'check' : 'vp',
      waiting: standing && !dailySolved,
    },
    {
      name: 'Your mistakes',
      detail:
        due > 0 ? `${counted(due, 'turn')} to put right today.` : 'None is due. Reviews bring them here.',
      href: ROUTES.puzzles('mistakes'),
      icon: 'jump',
      waiting: due > 0,
    },
    {
      name: 'Puzzles by theme',
      detail: solved > 0 ? `You have solved ${solved}.` : 'Positions from real games.',
      href: ROUTES.puzzles(),
      icon: 'research',
    },
    {
      name: 'Network drill',
      detail: 'What does this network score?',
      href: ROUTES.puzzles('drill', 'network'),
      icon: 'link',
    },
    {
      name: 'Card drill',
      detail: 'Where does Andrew’s card stop?',
      href: ROUTES.puzzles('drill', 'slide'),
      icon: 'slide',
    },
  ];
  return (
    <Card title="Five minutes?">
      <ul className={styles.ways}>
        {ways.map(({ name, detail, href, icon, waiting }) => (
          <li key={href}>
            <a href={href} data-waiting={waiting || undefined}>
              <Icon name={icon} />
              <span>
                <b>{name}</b> {detail}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </Card>
  );
}
