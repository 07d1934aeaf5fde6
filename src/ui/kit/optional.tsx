import { useEffect, useState, type ComponentType } from 'react';

/** A component loaded on demand that the screen can do without: until it arrives, or if it never does, nothing is drawn. */
export function optional<P extends object>(load: () => Promise<ComponentType<P>>): ComponentType<P> {
  let arrived: { Component: ComponentType<P> } | undefined;
  return function Optional(props: P) {
    const [loaded, setLoaded] = useState(arrived);
    useEffect(() => {
      // A failure is left for the next time that it is drawn to try again.
      if (!arrived)
        load().then(
          (Component) => setLoaded((arrived = { Component })),
          () => undefined,
        );
    }, []);
    return loaded && <loaded.Component {...props} />;
  };
}
