import { editionOf, type Edition, type Table } from '../../engine';

/** Works something out once for each set of figures. An owner's corrections are a set of their own. */
export function perEdition<T>(derive: (edition: Edition) => T): (table: Table) => T {
  const known = new WeakMap<Edition, T>();
  return (table) => {
    const edition = editionOf(table);
    let value = known.get(edition);
    if (!value) known.set(edition, (value = derive(edition)));
    return value;
  };
}
