// Only type-checked, by `frameworks.test.ts`.

import type { PanalLifeElement } from 'panal/player';
import { useRef } from 'react';

export function App() {
  const player = useRef<PanalLifeElement>(null);
  return (
    <>
      <panal-life
        ref={player}
        start="bees"
        generation={42}
        step="10"
        controls
        ongeneration={({ detail }) => detail.population}
      />
      <button type="button" onClick={() => player.current?.step(2)} />
      {/* @ts-expect-error There is no such shape. */}
      <panal-life shape="star" />
    </>
  );
}
