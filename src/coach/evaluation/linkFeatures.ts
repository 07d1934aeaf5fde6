/* oxlint-disable typescript/no-non-null-assertion -- Hot loops over lists of known length. */
/** Features of the connections: what your network scores, and what it could come to. */
import { TERMS, type Table } from '../../engine';
import type { Staff } from './companyFeatures';
import { AT, clamp, LINK_POINTS, LINK_RANGES, type Vector } from './layout';
import type { MapSummary } from './mapFeatures';
import { byRegion, pricesOf, RAILROAD } from './prices';
import type { TabSummary } from './tabFeatures';
import type { Schedule } from './timelineFeatures';

export interface LinkSummary {
  vp: number;
  /** What a Post Office would add to it. */
  postOffice: number;
}

export function readLinks(
  table: Table,
  schedule: Schedule,
  staff: Staff,
  tabs: TabSummary,
  { goals, distances }: MapSummary,
  x: Vector,
): LinkSummary {
  const { tracks, links } = pricesOf(table);
  const spaces = byRegion(table.you.transport).map((space, r) => tracks[r]![space]!);
  const { left, next, yours } = schedule;
  const buildsLeft = 0.55 * left + tabs.builds + 0.5;
  const studyLeft = (staff.study + 3) * (0.25 * left + 0.75);
  let vp = 0,
    bold = 0,
    wary = 0,
    inTime = 0,
    asLevels = 0,
    byBuilding = 0,
    byStudy = 0,
    onRails = 0,
    building = 0,
    posted = 0,
    aim = -1;
  for (let g = 0; g < goals.length; g++) {
    const distance = distances[g]!;
    if (distance > 16) continue;
    const { points, regions } = goals[g]!;
    let level = RAILROAD;
    let study = 0;
    for (const r of regions) {
      const space = spaces[r]!;
      level = Math.min(level, space.level);
      study += space.toRailroad;
    }
    const row = links[points]!;
    const now = row[level]!;
    const best = row[RAILROAD]!;
    const near = AT.linkNear + LINK_RANGES.length * (points - LINK_POINTS[0]!);
    for (let range = 0; range < LINK_RANGES.length; range++)
      x[near + range] = Math.max(x[near + range]!, 1 - distance / LINK_RANGES[range]!);
    const reach = clamp(1 - distance / buildsLeft);
    bold = Math.max(bold, best - 2 * distance - 0.5 * study);
    wary = Math.max(wary, best - 4 * distance - study);
    const likely = best * reach * clamp(1 - study / studyLeft);
    if (likely > inTime) {
      inTime = likely;
      aim = g;
    }
    for (const r of regions) x[AT.linkThrough + r] = Math.max(x[AT.linkThrough + r]!, (best * reach) / 30);
    asLevels = Math.max(asLevels, now * reach);
    if (distance <= tabs.builds * 1.26) byBuilding = Math.max(byBuilding, now);
    if (distance <= Math.min(tabs.waiting, staff.builders + 1) * 1.26)
      building = Math.max(building, best - study);
    if (distance > 0) continue;
    vp = Math.max(vp, now);
    posted = Math.max(posted, links[points + TERMS.postOffice.points]![level]!);
    onRails = Math.max(onRails, best - study / 2);
    if (study <= staff.study) byStudy = Math.max(byStudy, best);
  }
  const over = (value: number) => Math.max(0, value - vp) / 10;
  x[AT.linkWorth.bold] = over(bold);
  x[AT.linkWorth.wary] = over(wary);
  x[AT.linkWorth.inTime] = over(inTime);
  x[AT.linkWorth.asLevels] = over(asLevels);
  x[AT.linkWorth.byBuilding] = over(byBuilding);
  x[AT.linkWorth.byStudy] = over(byStudy);
  x[AT.linkWorth.onRails] = over(onRails);
  x[AT.linkWorth.withDisks] = over(building);
  // What next round's action could turn into VP at once.
  x[AT.vpAtHand.buildingNext] = (x[AT.vpAtHand.inOneBuild]! / 2 + over(byBuilding)) * (yours + next[2]!);
  x[AT.vpAtHand.studyingNext] = (x[AT.tabWorth.inOneRound]! / 2 + over(byStudy)) * (yours + next[3]!);
  if (aim >= 0)
    for (const r of goals[aim]!.regions) x[AT.linkLacksStudy + r] = (spaces[r]!.toRailroad * inTime) / 120;
  return { vp, postOffice: posted - vp };
}
