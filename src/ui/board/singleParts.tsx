/** The parts of the table, for a screen with a layout of its own. Each draws the enclosing `BoardSurface`. */
import type { ComponentType } from 'react';
import { Piles } from './andrew/AndrewPanel';
import { CompanyPart } from './company/Company';
import { DonationsPart } from './donations/Donations';
import { MapPart } from './map/MapBoard';
import { SupplyPart } from './supply/Supply';
import { useSurface, type Surface } from './surface';
import { TabsPart } from './tabs/Tabs';
import { TimelinePart } from './timeline/Timeline';
import { TracksPart } from './tracks/Tracks';

function single<Props extends object>(View: ComponentType<Props & { surface: Surface }>) {
  return function SinglePart(props: Omit<Props, 'surface'>) {
    return <View {...(props as Props)} surface={useSurface()} />;
  };
}

export const Company = single(CompanyPart);
export const Donations = single(DonationsPart);
export const MapBoard = single(MapPart);
export const Supply = single(SupplyPart);
export const Tabs = single(TabsPart);
export const Timeline = single(TimelinePart);
export const Tracks = single(TracksPart);
export const VpCards = single(Piles);
