import { lazy, Suspense, type ComponentType } from 'react';

/** Something that the table is whole without, loaded apart from it. Until it arrives, or if it never does, nothing is drawn. */
export function ornament<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>) {
  const Awaited: ComponentType<Props> = lazy(() => load().catch(() => ({ default: () => null })));
  return function Ornament(props: Props) {
    return (
      <Suspense>
        <Awaited {...props} />
      </Suspense>
    );
  };
}
