// The fields that spell a rule and its grid. They keep what was typed until it is applied or put back.

import { tableTextOf } from '../../engine/formats/carried-table.ts';
import { isSpellingOf } from '../../engine/formats/rule-choice.ts';
import { wholeNumber } from '../../engine/formats/values.ts';
import type { Size } from '../../engine/geometry.ts';
import { LIMITS } from '../../engine/limits.ts';
import { isRangeOne } from '../../engine/rules/facts.ts';
import { type Grid, isFiniteGrid, isPlane, PLANE } from '../../engine/rules/grid.ts';
import { formatGrid } from '../../engine/rules/grid-notation.ts';
import { formatRule, parseRule } from '../../engine/rules/notations.ts';
import type { Rule, RuleTable } from '../../engine/rules/rule.ts';
import type { Settings } from '../player/settings.ts';
import { find } from '../site/dom.ts';
import { editedGrid, type GridKind, kindOfGrid } from './grid-kinds.ts';
import type { TableShelf } from './table-shelf.ts';
import { WORLDS } from './worlds.ts';

export function settingsOfRule(rule: Rule): Settings {
  return {
    rule: formatRule(rule),
    table: tableTextOf(rule),
    update: rule.update === 'inplace' ? rule.update : undefined,
  };
}

/** 0 for a side without end. */
function sideOf({ value }: HTMLInputElement, name: string): number {
  return wholeNumber(0, LIMITS.gridSide)(value.trim().replace(/^∞?$/, '0'), name);
}

/** The least side of a grid whose size was not typed. */
const USUAL_SIDE = 64;

export class RuleForm {
  readonly names = find<HTMLSelectElement>('#rule-name');
  readonly text = find<HTMLInputElement>('#rule');
  readonly gridKind = find<HTMLSelectElement>('#grid-kind');
  /** Mini Life's plainer way to set `gridKind`. */
  readonly wraps = find<HTMLInputElement>('#wraps');
  readonly inPlace = find<HTMLInputElement>('#inplace');
  private readonly width = find<HTMLInputElement>('#width');
  private readonly height = find<HTMLInputElement>('#height');
  private shownGrid: Grid = PLANE;
  /** The built-in rule that is running or was chosen, which no table of the same name stands in for. */
  private builtIn = '';
  /** Fields that have been typed in since they were last read. */
  private readonly unread = new Set<HTMLInputElement>();

  constructor(private readonly shelf: TableShelf) {
    for (const field of [this.text, this.width, this.height]) {
      field.addEventListener('input', () => {
        this.unread.add(field);
        // A plane that is given a size wraps.
        if (this.gridKind.value === 'plane' && this.hasEnds.includes(true)) this.gridKind.value = 'torus';
        this.enableInPlace();
      });
    }
    this.wraps.addEventListener('input', () => {
      this.gridKind.value = this.wraps.checked ? 'torus' : 'walls';
    });
  }

  /** Gives a grid that has no size yet one with room around the pattern. */
  suggestSize(pattern: Size | null): void {
    if (this.hasEnds.includes(true)) return;
    const roomy = (side = 0): string => String(Math.min(LIMITS.gridSide, Math.max(USUAL_SIDE, 2 * side)));
    this.width.value = roomy(pattern?.width);
    this.height.value = roomy(pattern?.height);
  }

  /** Types the rule that was chosen from the list. */
  takeChosenName(): void {
    this.text.value = this.names.value;
    this.builtIn = this.names.value;
  }

  /** Throws if a field is refused. A rule that names a new grid brings its own. */
  read(): Rule {
    this.unread.clear();
    const typed = parseRule(this.text.value, this.tableNamed(this.text.value));
    const size = { width: sideOf(this.width, 'The width'), height: sideOf(this.height, 'The height') };
    const namesNewGrid = !isPlane(typed.grid) && formatGrid(typed.grid) !== formatGrid(this.shownGrid);
    const grid = namesNewGrid ? typed.grid : editedGrid(this.shownGrid, this.gridKind.value as GridKind, size);
    return {
      ...typed,
      grid,
      update: this.inPlace.checked && isFiniteGrid(grid) && isRangeOne(typed) ? 'inplace' : 'together',
    };
  }

  show(rule: Rule): void {
    const { grid } = rule;
    const write = (field: HTMLInputElement, value: string): void => {
      if (!this.unread.has(field)) field.value = value;
    };
    // No other field shows a twist or a shift.
    write(this.text, grid.skew ? formatRule(rule) : rule.name);
    write(this.width, String(grid.width || ''));
    write(this.height, String(grid.height || ''));
    const isOwnTable = rule.source !== undefined;
    this.builtIn = isOwnTable ? '' : rule.name;
    this.names.value = this.builtIn;
    if (this.names.selectedIndex < 0) this.names.value = '';
    this.shownGrid = grid;
    this.gridKind.value = kindOfGrid(grid);
    this.wraps.checked = grid.topology === 'torus';
    this.gridKind.hidden = this.isMiniLife(rule);
    find('.toggle:has(#wraps)').hidden = !this.gridKind.hidden;
    this.inPlace.checked = rule.update === 'inplace';
    this.enableInPlace();
  }

  private tableNamed(rule: string): RuleTable | undefined {
    return isSpellingOf(this.builtIn, rule) ? undefined : this.shelf.find(rule.split(':')[0].trim());
  }

  /** Mini Life is still itself between walls, and once it has been resized. */
  private isMiniLife({ name, grid }: Rule): boolean {
    const mini = parseRule(WORLDS.mini.rule);
    const hasItsSize = grid.width === mini.grid.width && grid.height === mini.grid.height;
    const isPlain = ['torus', 'walls'].includes(kindOfGrid(grid));
    return name === mini.name && isPlain && (hasItsSize || this.gridKind.hidden === true);
  }

  private get hasEnds(): boolean[] {
    return [this.width, this.height].map(({ value }) => /[1-9]/.test(value));
  }

  private enableInPlace(): void {
    this.inPlace.disabled = this.hasEnds.includes(false);
  }
}
