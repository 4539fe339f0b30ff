// Types for `<panal-life>`: the element, and its props in React's JSX. `docs/embedding.md` explains each member.

type Count = number | string;
type Switch = boolean | '' | '0' | '1';

/** The attributes. Each is also a property. */
export interface PanalLifeProps {
  start?: string;
  rule?: string;
  table?: string;
  at?: string;
  update?: 'together' | 'inplace';
  background?: 'dead' | 'alive';
  pick?: Count;
  marks?: string;
  seed?: Count;
  symmetry?: string;
  size?: Count;
  percent?: Count;
  generation?: Count;
  fps?: Count;
  step?: Count;
  view?: string;
  cell?: Count;
  shape?: 'tile' | 'square' | 'round' | 'hexagon' | 'triangle';
  theme?: 'light' | 'dark' | 'auto';
  fg?: string;
  bg?: string;
  grid?: Switch;
  preview?: Switch;
  halfstep?: Switch;
  autoplay?: Switch;
  controls?: Switch;
  editable?: Switch;
}

export type PanalSettings = { readonly [Name in keyof PanalLifeProps]?: string };

export type PanalEvent = CustomEvent<{ generation: number; population: number | bigint }>;
export type PanalErrorEvent = CustomEvent<{ code: string; message: string }>;

export interface PanalLifeElement extends HTMLElement, Omit<PanalLifeProps, 'generation' | 'step'> {
  generation: number;
  undoHistory: object;
  readonly playing: boolean;
  readonly population: number | bigint;
  readonly states: Readonly<Record<number, number | bigint>> | null;
  readonly bounds: { readonly x: number; readonly y: number; readonly width: number; readonly height: number } | null;
  readonly settings: PanalSettings;
  readonly source: PanalSettings;
  readonly appearance: PanalSettings;
  readonly ready: Promise<void>;
  play(): void;
  pause(): void;
  step(generations?: number): Promise<void>;
  goTo(generation: Count): Promise<void>;
  reset(): Promise<void>;
  fit(): void;
  load(settings: PanalLifeProps | PanalSettings, file?: string): Promise<void>;
  snapshot(): Promise<PanalSettings>;
  undo(): Promise<void>;
  redo(): Promise<void>;
}

interface PanalListeners {
  ongeneration?(event: PanalEvent): void;
  onchange?(event: PanalEvent): void;
  onplay?(event: PanalEvent): void;
  onpause?(event: PanalEvent): void;
  onerror?(event: PanalErrorEvent): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'panal-life': PanalLifeElement;
  }
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      // These names are unknown in a project without React, where nothing uses them.
      // @ts-ignore
      'panal-life': DetailedHTMLProps<HTMLAttributes<PanalLifeElement>, PanalLifeElement> &
        PanalLifeProps &
        PanalListeners;
    }
  }
}
