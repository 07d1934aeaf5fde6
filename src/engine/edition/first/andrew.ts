import type { Figures } from '../figures';

export const difficulty: Figures['difficulty'] = {
  beginner: { normal: 20, advanced: 0 },
  normal: { normal: 15, advanced: 5 },
  difficult: { normal: 10, advanced: 10 },
  expert: { normal: 5, advanced: 15 },
};

export const vpCards: Figures['vpCards'] = [0, 1, 3, 6, 10];

export const andrewScores: Figures['andrewScores'] = { tile: 2, lastSpace: 6, network: false };

// prettier-ignore
export const cards: Figures['cards'] = [
  { id: 'N01', deck: 'normal', action: 'hr', donation: 'education-hr', hr: 4, management: ['hr'], construction: ['salt-lake-city', 'reno'], research: { region: 'west', steps: 2 } },
  { id: 'N02', deck: 'normal', action: 'hr', donation: 'education-management', hr: 4, management: ['management'], construction: ['st-louis', 'chicago'], research: { region: 'midwest', steps: 1 } },
  { id: 'N03', deck: 'normal', action: 'hr', donation: 'education-construction', hr: 3, management: ['construction'], construction: ['boston', 'washington'], research: { region: 'east', steps: 2 } },
  { id: 'N04', deck: 'normal', action: 'hr', donation: 'education-research', hr: 3, management: ['research', 'research'], construction: ['new-orleans', 'houston'], research: { region: 'south', steps: 2 } },
  { id: 'N05', deck: 'normal', action: 'hr', donation: 'health-midwest', hr: 3, management: ['hr'], construction: ['san-francisco', 'santa-fe'], research: { region: 'west', steps: 1 } },
  { id: 'N06', deck: 'normal', action: 'management', donation: 'education-any', hr: 2, management: ['hr', 'hr', 'hr'], construction: ['san-francisco', 'los-angeles'], research: { region: 'west', steps: 1 } },
  { id: 'N07', deck: 'normal', action: 'management', donation: 'welfare-flat', hr: 1, management: ['management', 'management', 'management'], construction: ['fargo', 'st-paul'], research: { region: 'midwest', steps: 2 } },
  { id: 'N08', deck: 'normal', action: 'management', donation: 'welfare-goods', hr: 2, management: ['construction', 'construction', 'construction'], construction: ['pittsburgh', 'new-york'], research: { region: 'east', steps: 2 } },
  { id: 'N09', deck: 'normal', action: 'management', donation: 'welfare-money', hr: 1, management: ['research', 'research', 'research'], construction: ['san-antonio', 'memphis', 'dallas'], research: { region: 'south', steps: 2 } },
  { id: 'N10', deck: 'normal', action: 'management', donation: 'health-towns', hr: 2, management: ['hr', 'construction', 'research'], construction: ['kansas-city', 'chicago'], research: { region: 'midwest', steps: 2 } },
  { id: 'N11', deck: 'normal', action: 'construction', donation: 'welfare-both', hr: 2, management: ['hr'], construction: ['portland', 'boise', 'denver', 'los-angeles'], research: { region: 'west', steps: 1 } },
  { id: 'N12', deck: 'normal', action: 'construction', donation: 'welfare-employees', hr: 2, management: ['management', 'management'], construction: ['new-york', 'chicago', 'new-orleans', 'san-francisco'], research: { region: 'west', steps: 1 } },
  { id: 'N13', deck: 'normal', action: 'construction', donation: 'rights-public', hr: 1, management: ['construction', 'construction'], construction: ['cincinnati', 'duluth', 'st-louis', 'kansas-city'], research: { region: 'midwest', steps: 2 } },
  { id: 'N14', deck: 'normal', action: 'construction', donation: 'rights-industry', hr: 1, management: ['research'], construction: ['albany', 'new-york', 'washington', 'pittsburgh'], research: { region: 'east', steps: 2 } },
  { id: 'N15', deck: 'normal', action: 'construction', donation: 'health-south', hr: 2, management: ['construction'], construction: ['new-orleans', 'atlanta', 'houston', 'charleston'], research: { region: 'south', steps: 2 } },
  { id: 'N16', deck: 'normal', action: 'research', donation: 'rights-housing-commerce', hr: 2, management: ['hr', 'hr'], construction: ['new-orleans', 'atlanta'], research: { region: 'south', steps: 3 } },
  { id: 'N17', deck: 'normal', action: 'research', donation: 'rights-railroad', hr: 1, management: ['management', 'management'], construction: ['boston', 'new-york'], research: { region: 'east', steps: 3 } },
  { id: 'N18', deck: 'normal', action: 'research', donation: 'rights-donations', hr: 2, management: ['construction'], construction: ['chicago', 'omaha'], research: { region: 'midwest', steps: 3 } },
  { id: 'N19', deck: 'normal', action: 'research', donation: 'health-east', hr: 1, management: ['research'], construction: ['pittsburgh', 'boston', 'albany'], research: { region: 'east', steps: 3 } },
  { id: 'N20', deck: 'normal', action: 'research', donation: 'health-west', hr: 1, management: ['research'], construction: ['san-francisco', 'denver'], research: { region: 'west', steps: 3 } },
  { id: 'A01', deck: 'advanced', action: 'hr', donation: 'education-hr', hr: 4, management: ['hr', 'hr'], construction: ['salt-lake-city', 'reno'], research: { region: 'west', steps: 2 } },
  { id: 'A02', deck: 'advanced', action: 'hr', donation: 'education-management', hr: 4, management: ['management', 'management'], construction: ['st-louis', 'chicago'], research: { region: 'midwest', steps: 3 } },
  { id: 'A03', deck: 'advanced', action: 'hr', donation: 'education-construction', hr: 4, management: ['construction', 'construction'], construction: ['boston', 'washington'], research: { region: 'east', steps: 2 } },
  { id: 'A04', deck: 'advanced', action: 'hr', donation: 'education-research', hr: 4, management: ['research', 'research'], construction: ['new-orleans', 'houston'], research: { region: 'south', steps: 2 } },
  { id: 'A05', deck: 'advanced', action: 'hr', donation: 'health-midwest', hr: 4, management: ['management'], construction: ['san-francisco', 'santa-fe'], research: { region: 'west', steps: 3 } },
  { id: 'A06', deck: 'advanced', action: 'management', donation: 'education-any', hr: 2, management: ['hr', 'hr', 'hr'], construction: ['san-francisco', 'los-angeles'], research: { region: 'west', steps: 3 } },
  { id: 'A07', deck: 'advanced', action: 'management', donation: 'welfare-flat', hr: 3, management: ['management', 'management', 'management'], construction: ['fargo', 'st-paul'], research: { region: 'midwest', steps: 2 } },
  { id: 'A08', deck: 'advanced', action: 'management', donation: 'welfare-goods', hr: 2, management: ['construction', 'construction', 'construction'], construction: ['pittsburgh', 'new-york'], research: { region: 'east', steps: 2 } },
  { id: 'A09', deck: 'advanced', action: 'management', donation: 'welfare-money', hr: 3, management: ['research', 'research', 'research'], construction: ['san-antonio', 'memphis', 'dallas'], research: { region: 'south', steps: 2 } },
  { id: 'A10', deck: 'advanced', action: 'management', donation: 'health-towns', hr: 2, management: ['hr', 'construction', 'research'], construction: ['kansas-city', 'chicago'], research: { region: 'midwest', steps: 2 } },
  { id: 'A11', deck: 'advanced', action: 'construction', donation: 'welfare-both', hr: 2, management: ['hr'], construction: ['portland', 'boise', 'denver', 'los-angeles'], research: { region: 'west', steps: 3 } },
  { id: 'A12', deck: 'advanced', action: 'construction', donation: 'welfare-employees', hr: 2, management: ['management', 'management'], construction: ['new-york', 'chicago', 'new-orleans', 'san-francisco'], research: { region: 'west', steps: 3 } },
  { id: 'A13', deck: 'advanced', action: 'construction', donation: 'rights-public', hr: 3, management: ['construction', 'construction'], construction: ['cincinnati', 'duluth', 'st-louis', 'kansas-city'], research: { region: 'midwest', steps: 2 } },
  { id: 'A14', deck: 'advanced', action: 'construction', donation: 'rights-industry', hr: 3, management: ['research', 'research'], construction: ['albany', 'new-york', 'washington', 'pittsburgh'], research: { region: 'east', steps: 2 } },
  { id: 'A15', deck: 'advanced', action: 'construction', donation: 'health-south', hr: 2, management: ['construction'], construction: ['new-orleans', 'atlanta', 'houston', 'charleston'], research: { region: 'south', steps: 2 } },
  { id: 'A16', deck: 'advanced', action: 'research', donation: 'rights-housing-commerce', hr: 2, management: ['hr', 'hr'], construction: ['new-orleans', 'atlanta'], research: { region: 'south', steps: 4 } },
  { id: 'A17', deck: 'advanced', action: 'research', donation: 'rights-railroad', hr: 3, management: ['management', 'management'], construction: ['boston', 'new-york'], research: { region: 'east', steps: 4 } },
  { id: 'A18', deck: 'advanced', action: 'research', donation: 'rights-donations', hr: 2, management: ['construction'], construction: ['chicago', 'omaha'], research: { region: 'midwest', steps: 4 } },
  { id: 'A19', deck: 'advanced', action: 'research', donation: 'health-east', hr: 3, management: ['research'], construction: ['pittsburgh', 'boston', 'albany'], research: { region: 'east', steps: 4 } },
  { id: 'A20', deck: 'advanced', action: 'research', donation: 'health-west', hr: 3, management: ['research'], construction: ['san-francisco', 'denver'], research: { region: 'west', steps: 4 } },
];
