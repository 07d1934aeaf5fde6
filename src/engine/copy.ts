import type { EveryField } from './fields';
import type { CardId, Region } from './ids';
import type { GameState, Room, Tab, Table } from './state';

const copyRoom = (room: Room): Room => ({
  cell: room.cell,
  holds: room.holds,
  standing: room.standing,
  lying: room.lying,
});
const copyTab = (tab: Tab): Tab => ({ side: tab.side, space: tab.space, built: tab.built });
const copyRegions = (of: Record<Region, number>): Record<Region, number> => ({
  west: of.west,
  midwest: of.midwest,
  east: of.east,
  south: of.south,
});

/**
 * A copy for `applyMove` to change, with the given deck. It is written out by hand because search makes
 * millions. What is `readonly` in the state's types is shared: the rules replace it rather than edit it.
 */
export function withDeck(table: Table, deck: readonly CardId[]): GameState {
  const { turn, you, andrew, progress } = table;
  return {
    edition: table.edition,
    figures: table.figures,
    twists: table.twists,
    difficulty: table.difficulty,
    pool: table.pool,
    options: table.options,
    opening: table.opening,
    timeline: table.timeline,
    progress: {
      hr: progress.hr,
      management: progress.management,
      construction: progress.construction,
      research: progress.research,
    },
    round: table.round,
    step: table.step,
    turn: {
      action: turn.action,
      row: turn.row,
      income: turn.income,
      donation: turn.donation,
      moves: turn.moves,
      study: turn.study,
      diagonal: turn.diagonal,
      payroll: turn.payroll,
      working: turn.working,
      used: turn.used,
      finished: turn.finished,
      jumps: turn.jumps,
    },
    supply: table.supply,
    sites: table.sites,
    neutralDonations: table.neutralDonations,
    you: {
      money: you.money,
      goods: you.goods,
      vp: you.vp,
      disks: you.disks,
      recruits: you.recruits,
      company: you.company.map(copyRoom),
      missions: copyRegions(you.missions),
      transport: copyRegions(you.transport),
      tabs: {
        housing: copyTab(you.tabs.housing),
        commerce: copyTab(you.tabs.commerce),
        industry: copyTab(you.tabs.industry),
        public: copyTab(you.tabs.public),
      },
      projects: you.projects,
      donations: you.donations,
      reserved: you.reserved,
      actionChoiceTile: you.actionChoiceTile,
    },
    andrew: {
      card: andrew.card,
      slide: andrew.slide,
      filed: andrew.filed,
      disks: andrew.disks,
      departments: andrew.departments,
      transport: copyRegions(andrew.transport),
      donations: andrew.donations,
    },
    deck,
  } satisfies EveryField<Omit<GameState, 'source'>>;
}

export const copyState = (state: GameState): GameState => withDeck(state, state.deck);
