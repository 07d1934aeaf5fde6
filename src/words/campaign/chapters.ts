/** Each chapter's title, its history, and what it has you learn. */
import { t } from '@lingui/core/macro';
import type { ChapterId } from '../../campaign/chapters';
import { CHAPTER_TITLES } from './titles';

export interface ChapterWords {
  title: string;
  history: string;
  lesson: string;
}

const WORDS: Record<ChapterId, Omit<ChapterWords, 'title'>> = {
  mill: {
    history: t`In 1848 the Carnegies left Scotland, where the factories had ruined the father’s trade as a hand weaver, and settled in Allegheny, across the river from Pittsburgh. Andrew was twelve. He changed bobbins in a cotton mill, twelve hours a day, for $1.20 a week.`,
    lesson: t`Build, and build again. Study puts a disk on a tab, goods pay for the project, and it then pays you at every income that you take.`,
  },
  telegraph: {
    history: t`He escaped the factory for a Pittsburgh telegraph office, running messages at $2.50 a week. He learned the city’s businesses street by street, taught himself to read the signals by ear, and was soon an operator.`,
    lesson: t`Better transport pays more for each employee who comes home. Staff your Telegraph Operators, and the tracks cost less study.`,
  },
  books: {
    history: t`Colonel James Anderson opened his own library of some 400 books to the working boys of Allegheny, who could take one home each Saturday. Carnegie borrowed all that he could. He never forgot it, and later put up a monument to Anderson.`,
    lesson: t`Money scores nothing by itself. Every round that is left brings a donation: keep money for each, and give where your Company already counts most.`,
  },
  railroad: {
    history: t`Thomas Scott of the Pennsylvania Railroad took him on at seventeen as clerk and telegrapher, for $35 a month. Six years later Carnegie ran the railroad’s Western Division. There he learned to know the cost of everything.`,
    lesson: t`Projects score far more when they join major cities. Pick a route early, and take its one-site towns before Andrew does.`,
  },
  dividend: {
    history: t`On Scott’s advice he bought ten shares in the Adams Express Company, with borrowed money. The first dividend was a cheque for $10. It was the first money that he had ever had without working for it.`,
    lesson: t`An income pays only if somebody comes home. Late in the game, wait on the track spaces that pay VP, and send your Missions where an income is still to come.`,
  },
  war: {
    history: t`When the Civil War began, Scott called him to Washington to help run the Union’s railways and telegraphs. He helped to reopen the line to the capital, which Southern sympathisers had cut. Drafted in 1864, he paid a substitute $850, as the law allowed.`,
    lesson: t`The South’s cities are closed and the East is crowded. Read the map before you build, and go where there is room.`,
  },
  oil: {
    history: t`He put money into the Columbia Oil Company, which drilled on the Storey farm by Oil Creek in Pennsylvania. The wells paid for themselves many times over. By 1863 his salary from the railroad was a small part of his income.`,
    lesson: t`You have goods and no money. Sales turns a cube into $6, so let Industry feed it, and give with what it earns.`,
  },
  bridges: {
    history: t`In 1865 he left the railroad and organised the Keystone Bridge Company. Wooden bridges burned or washed away, and Keystone built in iron. His old employer became one of its best customers.`,
    lesson: t`Your projects lie in three pieces. Count the builds that would join them, and have builders, disks and goods ready when Construction comes.`,
  },
  bessemer: {
    history: t`On a visit to England in 1872 he saw Bessemer converters, which made steel cheaply by blowing air through molten iron. Steel rails outlasted iron ones many times over. He came home and staked his fortune on the new way.`,
    lesson: t`Every tab is on side B. It has more projects and fewer VP, and its last space raises the limit on each of your donations.`,
  },
  panic: {
    history: t`In September 1873 the bank of Jay Cooke failed, and years of depression followed. Carnegie sold other holdings, and went on building his steel mill while labour and materials were cheap. He refused to back the debts of Scott, the man who had made him.`,
    lesson: t`You start with nothing. The stations of Commerce and Finance are free: staff them first, and get your first income early.`,
  },
  eads: {
    history: t`James Eads’s bridge over the Mississippi at St. Louis opened in 1874, the first great bridge to rely on steel. Keystone raised its arches, and Carnegie sold its bonds in London. To reassure the public, an elephant was led across.`,
    lesson: t`The middle of the map is closed, so the way from coast to coast is long and narrow. Count its sites, and start on it at once.`,
  },
  works: {
    history: t`His first steel mill began work at Braddock in 1875. He named it after J. Edgar Thomson, the late president of the Pennsylvania Railroad, whose orders he wanted. Under Captain Bill Jones it broke one record after another.`,
    lesson: t`Every Department scores, and counts for the Education donations. Build them before Andrew empties the supply, and where an employee lies, at half the price.`,
  },
  coke: {
    history: t`Furnaces need coke, and Henry Clay Frick had the most ovens in the coalfield around Connellsville. Carnegie bought into Frick’s company, and later put him in charge of the steel business. Step by step, the firm came to own what it had once had to buy.`,
    lesson: t`The expansion’s Departments reward a Company that builds in one region. Branding pays for it as you go, and Public Relations at the end, if it is staffed.`,
  },
  gospel: {
    history: t`In an essay of 1889 he argued that the rich hold their wealth in trust, and should give it away while they live. To die rich, he wrote, was a disgrace. His critics answered that he could begin by paying his workers more.`,
    lesson: t`Giving is dear and money is short. Communications lowers the price of every donation, so staff it before you give much.`,
  },
  homestead: {
    history: t`In 1892 the company demanded lower wages at Homestead and locked the workers out, to break their union. Carnegie, away in Scotland, had given Frick his backing. On 6 July the workers fought 300 Pinkerton guards whom Frick had hired, and at least ten men died, most of them workers. The state militia took the town, the union was crushed, and the men went back to longer hours for less pay.`,
    lesson: t`Do better by your people than he did. Bring them home in time, and keep the moves and the money to give each a station.`,
  },
  ore: {
    history: t`In 1896 he leased John D. Rockefeller’s iron mines on the Mesabi Range in Minnesota. The ore was dug from open pits, far from any great city, and shipped down the Great Lakes. Soon he had his own boats and his own railway to bring it to Pittsburgh.`,
    lesson: t`Every major city is closed, so there is no network to build. Many small towns pay your transport income at once: let them pay for the next project.`,
  },
  sale: {
    history: t`In 1901 he pencilled his price on a slip of paper: $480 million. J. P. Morgan accepted, and made the company the heart of United States Steel. At sixty-five, Carnegie turned to giving his share away.`,
    lesson: t`Nothing that you own is worth keeping now. Count the rounds backwards, and turn each dollar, cube and study point into VP.`,
  },
  peace: {
    history: t`He believed that war could be abolished. He paid for the Peace Palace at The Hague, and in 1910 gave $10 million to found an endowment for international peace. The palace opened in 1913, a year before the First World War.`,
    lesson: t`Andrew scores a network too. Watch which cities would join his, and what a round of Construction or Research would hand him.`,
  },
  libraries: {
    history: t`He paid for 2,509 libraries, mostly on the terms that the town gave the land and met the running costs. By his death in August 1919 he had given away about $350 million, some nine tenths of his fortune.`,
    lesson: t`Andrew is at his strongest, and the Network of Libraries counts the region where you have least. Build everywhere, and use all that you have learned.`,
  },
};

export const chapterWords = (id: ChapterId): ChapterWords => ({ title: CHAPTER_TITLES[id], ...WORDS[id] });
