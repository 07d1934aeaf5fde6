/** What an owner has said of their box, a sentence to a fact. */
import { plural, t } from '@lingui/core/macro';
import { LATEST_EDITION } from '../../../engine';
import type { RoomId, TabSide } from '../../../store/box/corrections';
import type { Fact } from '../../../store/box/facts';
import { dollars } from '../../../words/amounts';
import { donationName, donationRuleWords } from '../../../words/donations';
import { listed } from '../../../words/format';
import { cityName, departmentName, PROJECT_NAMES } from '../../../words/names';
import { atCell, LOBBY_NAME } from '../../../words/places';
import { tabSpaceWords } from '../../../words/tabs';

const PRINTED = { edition: LATEST_EDITION };

export const startingRoomName = (room: RoomId): string =>
  room === 'lobby' ? LOBBY_NAME : departmentName(room);

/** "Housing B" */
export function tabSideName(tab: TabSide): string {
  return `${PROJECT_NAMES[tab.project]} ${tab.side}`;
}

/** It has no full stop, since it also serves as a label. */
export function factWords(fact: Fact): string {
  switch (fact.kind) {
    case 'cell': {
      const [room, onFloor] = [startingRoomName(fact.room), atCell(fact.value)];
      return t`${room} is ${onFloor}`;
    }
    case 'stations': {
      const [room, costs, count] = [
        startingRoomName(fact.room),
        listed(fact.value.map(dollars)),
        fact.value.length,
      ];
      return plural(count, {
        one: `${room} has a station at ${costs}`,
        other: `${room} has stations at ${costs}`,
      });
    }
    case 'space': {
      const [tab, space, cost, reward] = [
        tabSideName(fact.tab),
        fact.space,
        fact.value.cost,
        tabSpaceWords(fact.value),
      ];
      return t`${tab}, space ${space}, costs ${cost} study and gives ${reward}`;
    }
    case 'city': {
      const [city, vp] = [cityName(PRINTED, fact.city), fact.value];
      return t`${city} scores ${vp} VP`;
    }
    case 'tile': {
      const [tile, rule] = [fact.tile.name, donationRuleWords(fact.tile)];
      return t({
        message: `The tile “${tile}”: ${rule}`,
        comment: 'A New Donation tile, and what it scores.',
      });
    }
    case 'laid': {
      const [tile, vp, donation] = [fact.value.name, fact.value.vp, donationName(PRINTED, fact.donation)];
      return t`The tile “${tile}” (${vp} VP) lies on ${donation}`;
    }
  }
}
