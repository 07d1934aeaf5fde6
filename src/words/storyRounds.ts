/** What the coach is doing at a key round of its own game, and why. */
import { plural, t } from '@lingui/core/macro';
import type { KeyRound } from '../coach/story/keyRounds';
import type { FigureSource } from '../engine';
import { spokenAmount } from './amounts';
import { donationName } from './donations';
import { listed } from './format';
import { cityName, departmentName } from './names';
import { FROM_REGION, IN_REGION, OF_TRACK, TO_REGION } from './places';

export function keyRoundWords(key: KeyRound, game: FigureSource): string {
  switch (key.kind) {
    case 'stop': {
      const { employees } = key;
      const [ofTrack, income, total] = [OF_TRACK[key.region], spokenAmount(key.pays), spokenAmount(key.paid)];
      return t`The coach stops on the space ${ofTrack} that pays ${income}. It will bring ${plural(employees, { one: '# employee', other: '# employees' })} home there, for ${total} in all.`;
    }
    case 'gather': {
      const { employees, until: round } = key;
      const toRegion = TO_REGION[key.region];
      return t`The coach sends ${plural(employees, { one: 'an employee', other: '# employees' })} ${toRegion}. It is gathering several there, to be paid for them all in round ${round}.`;
    }
    case 'harvest': {
      const { employees } = key;
      const [fromRegion, total] = [FROM_REGION[key.region], spokenAmount(key.paid)];
      return t`The coach brings ${plural(employees, { one: '# employee', other: '# employees' })} home ${fromRegion} at once. The track pays for each of them: ${total} in all.`;
    }
    case 'leave': {
      const { left, until: round } = key;
      const inRegion = IN_REGION[key.region];
      return t`The coach leaves ${plural(left, { one: 'one employee', other: '# employees' })} ${inRegion}. That gives it another income there in round ${round}, when every project pays again.`;
    }
    case 'link': {
      const [cities, majors] = [key.cities, key.majors].map((ids) =>
        listed(ids.map((city) => cityName(game, city))),
      ) as [string, string];
      const { vp } = key;
      return t`The coach builds in ${cities} for its network. That now links ${majors}, and scores ${vp} VP.`;
    }
    case 'gift': {
      const { now, atEnd } = key;
      const donation = donationName(game, key.donation);
      return t`The coach gives to ${donation}, which scores only ${now} VP so far. It will build towards that, and score ${atEnd} VP there at the end.`;
    }
    case 'department': {
      const { uses } = key;
      const department = departmentName(key.department);
      return t`The coach builds ${department} in time to profit by it. It will work there ${plural(uses, { other: '# times' })}.`;
    }
  }
}
