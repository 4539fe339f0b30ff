// The fields that spell a rule and its grid. They keep what was typed until it is applied or dismissed.

import { wholeNumber } from '../../engine/formats/values.ts';
import { LIMITS } from '../../engine/limits.ts';
import { isFiniteGrid, isPlane, PLANE } from '../../engine/rules/grid.ts';
import { formatRule, parseRule } from '../../engine/rules/notations.ts';
import type { Rule } from '../../engine/rules/rule.ts';
import type { Settings } from '../player/settings.ts';
import { find } from '../site/dom.ts';

export function settingsOfRule(rule: Rule): Settings {
  return { rule: formatRule(rule), update: rule.update === 'inplace' ? rule.update : undefined };
}

/** 0 for a side without end. */
function sideOf({ value }: HTMLInputElement, name: string): number {
  return wholeNumber(0, LIMITS.gridSide)(value.trim().replace(/^∞?$/, '0'), name);
}

export class RuleForm {
  readonly names = find<HTMLSelectElement>('#rule-name');
  readonly text = find<HTMLInputElement>('#rule');
  readonly wraps = find<HTMLInputElement>('#wraps');
  readonly inPlace = find<HTMLInputElement>('#inplace');
  private readonly width = find<HTMLInputElement>('#width');
  private readonly height = find<HTMLInputElement>('#height');
  /** A new grid wraps, unless its switch has been used. */
  private wrapsByDefault = false;
  /** Fields that have been typed in since they were last read. */
  private readonly unread = new Set<HTMLInputElement>();

  constructor() {
    for (const field of [this.text, this.width, this.height]) {
      field.addEventListener('input', () => {
        this.unread.add(field);
        this.enableSwitches();
      });
    }
    this.wraps.addEventListener('input', () => {
      this.wrapsByDefault = false;
    });
  }

  /** Throws if a field is refused. A rule that names a grid brings its own. */
  read(): Rule {
    this.unread.clear();
    const typed = parseRule(this.text.value);
    const size = { width: sideOf(this.width, 'The width'), height: sideOf(this.height, 'The height') };
    const sized = { ...size, topology: this.wraps.checked || this.wrapsByDefault ? 'torus' : 'walls' } as const;
    const grid = isPlane(typed.grid) && !isPlane(sized) ? sized : typed.grid;
    return { ...typed, grid, update: this.inPlace.checked && isFiniteGrid(grid) ? 'inplace' : 'together' };
  }

  show(rule: Rule): void {
    const { grid } = rule;
    const spelling = formatRule({ ...rule, grid: PLANE });
    const write = (field: HTMLInputElement, value: string): void => {
      if (!this.unread.has(field)) field.value = value;
    };
    write(this.text, spelling);
    write(this.width, String(grid.width || ''));
    write(this.height, String(grid.height || ''));
    this.names.value = spelling;
    if (this.names.selectedIndex < 0) this.names.value = '';
    this.wraps.checked = grid.topology === 'torus';
    this.wrapsByDefault = isPlane(grid);
    this.inPlace.checked = rule.update === 'inplace';
    this.enableSwitches();
  }

  private enableSwitches(): void {
    const hasEnds = [this.width, this.height].map(({ value }) => /[1-9]/.test(value));
    this.wraps.disabled = !hasEnds.includes(true);
    this.inPlace.disabled = hasEnds.includes(false);
  }
}
