import { lazy, useState, type ComponentType } from 'react';

/**
 * Like `lazy`, with a `fetch` to call before the component is needed. Once it has arrived it is drawn
 * at once, whereas `lazy` would still suspend, and React then holds the fallback for 300 ms.
 */
export function fetchedAhead<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>) {
  let arrived: ComponentType<Props> | undefined;
  const Awaited: ComponentType<Props> = lazy(load);
  function View(props: Props) {
    const [{ Component }] = useState({ Component: arrived ?? Awaited });
    return <Component {...props} />;
  }
  function fetch(): void {
    load().then(
      (module) => (arrived = module.default),
      // A failure is reported if the component is ever drawn.
      () => undefined,
    );
  }
  return { View, fetch };
}
