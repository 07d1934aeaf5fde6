import { holderOf, placeProject } from '../board';
import { cityOf, editionOf, type City } from '../edition';
import type { Amount } from '../edition/figures';
import { POLITICAL_LOBBYING, PROJECTS, type Project } from '../ids';
import type { Reason } from '../moves';
import { cannotPay, gain, pay } from '../purse';
import type { Rule } from '../moveRule';
import type { Table } from '../state';
import { TERMS, type Effect } from './effects';
import { isStaffed, roomAt } from './employees';
import { waitingDisks } from './tabs';
import { cannotUseSpace, gainTransport, lowerSpaces } from './transport';
import { cannotAct, effectIn, employ, readyWorkers } from './workers';

export const projectCost = (table: Table, project: Project, builder: Effect | undefined): Amount => ({
  money: builder?.kind === 'builder' ? builder.fee : 0,
  goods: editionOf(table).tabs[project].goods,
});

const suits = (city: City, site: number, project: Project): boolean =>
  city.sites[site] === project || city.sites[site] === 'any';

function cannotUseSite(
  table: Table,
  city: City,
  site: number,
  project: Project,
  lobbying: boolean,
): Reason | null {
  if (holderOf(table, city, site)) return 'siteTaken';
  return lobbying || suits(city, site, project) ? null : 'wrongSite';
}

const noDiskWaiting = (table: Table, project: Project): Reason | null =>
  waitingDisks(table, project) > 0 ? null : 'noDiskWaiting';

const BUILDERS = ['builder'] as const;

export const buildProject: Rule<'buildProject'> = {
  steps: ['departments'],
  check(table, { cell, station, project, city: id, site, space }) {
    const room = roomAt(table, cell);
    const idle = cannotAct(table, room, station);
    if (idle) return idle;
    const effect = effectIn(room);
    if (effect?.kind !== 'builder') return 'wrongDepartment';
    const city = editionOf(table).cityById.get(id);
    if (!city?.sites[site]) return 'noSuchSite';
    return (
      cannotUseSite(table, city, site, project, isStaffed(table, POLITICAL_LOBBYING)) ??
      noDiskWaiting(table, project) ??
      (city.paysTransport ? cannotUseSpace(table, city.region, space) : null) ??
      cannotPay(table, projectCost(table, project, effect))
    );
  },
  list(table, out) {
    const workers = readyWorkers(table, BUILDERS);
    if (workers.length === 0) return;
    const type = 'buildProject';
    const lobbying = isStaffed(table, POLITICAL_LOBBYING);
    for (const project of PROJECTS) {
      if (noDiskWaiting(table, project)) continue;
      const able = workers.filter(({ effect }) => !cannotPay(table, projectCost(table, project, effect)));
      if (able.length === 0) continue;
      for (const city of editionOf(table).cities) {
        for (let site = 0; site < city.sites.length; site++) {
          if (cannotUseSite(table, city, site, project, lobbying)) continue;
          const lower = city.paysTransport ? lowerSpaces(table, city.region) : 0;
          for (const { cell, station } of able) {
            out.push({ type, cell, station, project, city: city.id, site });
            for (let space = 0; space < lower; space++)
              out.push({ type, cell, station, project, city: city.id, site, space });
          }
        }
      }
    }
  },
  play(state, move, sink) {
    const { project, site } = move;
    const city = cityOf(editionOf(state), move.city);
    const effect = effectIn(roomAt(state, move.cell));
    const place = { at: 'city', city: city.id } as const;
    employ(state, move, effect?.kind === 'builder' && effect.mission ? city.region : undefined, sink);
    placeProject(state, project, city, site, sink);
    pay(state, projectCost(state, project, effect), place, sink);
    if (isStaffed(state, POLITICAL_LOBBYING) && suits(city, site, project))
      gain(state, { vp: TERMS.lobbying.vp }, 1, place, sink);
    if (city.paysTransport) gainTransport(state, city.region, move.space, 1, sink);
  },
};
