import type { Edition } from '../../engine';
import { ACTION_NAMES } from '../../words';
import type { HelpEntry } from '../../words/reference';
import { cx, Icon, LinkButton } from '../kit';
import { ROUTES } from '../routes';
import { closeIfHere } from './closeIfHere';
import { PictureView } from './figures';
import styles from './help.module.css';
import { splitAtMatches } from './search';
import { WorkedPosition } from './WorkedPosition';
import { WorthChart } from './WorthChart';

/** The text, with what was searched for marked. */
function marked(text: string, terms: string[]) {
  if (terms.length === 0) return text;
  return splitAtMatches(text, terms).map((part, index) =>
    index % 2 === 1 ? <mark key={index}>{part}</mark> : part,
  );
}

interface Props {
  entry: HelpEntry;
  edition: Edition;
  terms: string[];
  /** The Reference was opened at this entry. */
  sought: boolean;
}

export function EntryView({ entry, edition, terms, sought }: Props) {
  const { title, topic, text, steps, table, picture, example, worth, tile, link } = entry;
  const show = (words: string) => marked(words, terms);
  return (
    <article
      tabIndex={-1}
      data-topic={topic}
      data-type={tile?.type}
      className={cx(tile ? styles.tile : styles.prose, sought && styles.sought)}
    >
      <h4>
        {tile && <Icon name={tile.icon} />}
        <span>{show(title)}</span> {tile?.number && <b>{tile.number}</b>}
      </h4>
      {tile?.type && <small>{ACTION_NAMES[tile.type]}</small>}
      {text?.map((paragraph) => (
        <p key={paragraph}>{show(paragraph)}</p>
      ))}
      {steps && (
        <ol className={styles.steps}>
          {steps.map((step) => (
            <li key={step}>{show(step)}</li>
          ))}
        </ol>
      )}
      {table && (
        <table>
          <thead>
            <tr>
              {table.head.map((heading) => (
                <th key={heading} scope="col">
                  {show(heading)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.rows.map(([name = '', ...cells]) => (
              <tr key={name}>
                <th scope="row">{show(name)}</th>
                {cells.map((cell, index) => (
                  <td key={index}>{show(cell)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {picture && <PictureView picture={picture} />}
      {worth && <WorthChart worth={worth} />}
      {example && <WorkedPosition example={example} edition={edition} />}
      {link && (
        <p>
          <LinkButton
            onClick={closeIfHere}
            href={link.to === 'box' ? ROUTES.box : ROUTES.puzzles(link.theme)}
          >
            {link.words}
          </LinkButton>
        </p>
      )}
    </article>
  );
}
