import { lazy, Suspense, type ComponentType } from 'react';

/** A component loaded on demand that the screen can do without: until it arrives, or if it never does, nothing is drawn. */
export function optional<P extends object>(load: () => Promise<ComponentType<P>>): ComponentType<P> {
  const Loaded = lazy(async () => ({ default: await load().catch((): ComponentType<P> => () => null) }));
  return function Optional(props: P) {
    return (
      <Suspense>
        <Loaded {...props} />
      </Suspense>
    );
  };
}
