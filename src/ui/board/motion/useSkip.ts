import { useEffect } from 'react';

/** Any press finishes whatever is still playing out. */
export function useSkip(): void {
  useEffect(() => {
    const skip = () => {
      for (const animation of document.getAnimations())
        if (animation.effect?.getComputedTiming().iterations === 1) animation.finish();
    };
    addEventListener('pointerdown', skip);
    addEventListener('keydown', skip);
    return () => {
      removeEventListener('pointerdown', skip);
      removeEventListener('keydown', skip);
    };
  }, []);
}
