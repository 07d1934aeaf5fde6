import type { Section } from './shape';

export const BOX_SECTION: Section = {
  id: 'companion',
  title: 'Playing with the box',
  icon: 'goods',
  entries: [
    {
      title: 'The companion',
      text: [
        'It runs Andrew while you play on your own board. It holds his cards, and knows the neutral disks and his pieces, but none of yours. Each round goes like this:',
      ],
      steps: [
        'If the choice is yours, tap the action’s row on the Timeline.',
        'Under “Unless…”, tap whatever is so on your board. His orders change to suit, and it remembers.',
        'Move his pieces as it says.',
        'Play your own turn, advance the Timeline, and tap “Next round”.',
      ],
      keywords: 'cardboard physical automa helper',
    },
    {
      title: 'If the board and the companion disagree',
      text: [
        'The log lists where all his pieces should be, and every round so far. Undo takes back one tap at a time, and his deck keeps its order.',
      ],
    },
    {
      title: 'The score pad',
      text: [
        'Type each line’s VP, or press “Count” and tap the pieces. Andrew’s donations count what is yours, so the pad asks for just those figures. After a game with the companion, his side is filled in already. A sheet counts in the statistics once you finish it.',
      ],
      keywords: 'sheet totals cardboard',
    },
  ],
};
