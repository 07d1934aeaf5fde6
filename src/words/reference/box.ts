import { t } from '@lingui/core/macro';
import type { Section } from './shape';

export const BOX_SECTION: Section = {
  id: 'companion',
  title: t`Playing with the box`,
  icon: 'goods',
  entries: [
    {
      title: t`The companion`,
      text: [
        t`It runs Andrew while you play on your own board. It holds his cards, and knows the neutral disks and his pieces, but none of yours. Each round goes like this:`,
      ],
      steps: [
        t`If the choice is yours, tap the action’s row on the Timeline.`,
        t`Under “Unless…”, tap whatever is so on your board. His orders change to suit, and it remembers.`,
        t`Move his pieces as it says.`,
        t`Play your own turn, advance the Timeline, and tap “Next round”.`,
      ],
      keywords: t({ message: 'cardboard physical automa helper', context: 'words to search by' }),
    },
    {
      title: t`If the board and the companion disagree`,
      text: [
        t`The log lists where all his pieces should be, and every round so far. Undo takes back one tap at a time, and his deck keeps its order.`,
      ],
    },
    {
      title: t`The score pad`,
      text: [
        t`Type each line’s VP, or press “Count” and tap the pieces. Andrew’s donations count what is yours, so the pad asks for just those figures. After a game with the companion, his side is filled in already. A sheet counts in the statistics once you finish it.`,
      ],
      keywords: t({ message: 'sheet totals cardboard', context: 'words to search by' }),
    },
  ],
};
