// The changes of a player's start that can be undone: loading another, and editing its cells.

import type { Parameters } from '../../engine/answers/parameters.ts';
import type { CameraMode } from '../simulator/messages.ts';
import type { Attributes } from './attributes.ts';
import type { LoadedStart, Playback, PlayerState } from './playback.ts';
import { isSame, picked, restarted, type Settings, START_SETTINGS, settingsOf } from './settings.ts';
import { SOURCE_SETTINGS, type Source } from './source.ts';
import { UndoStack } from './undo.ts';

export interface EditsOwner {
  readonly attributes: Attributes;
  readonly parameters: Parameters;
  readonly settings: Settings;
  writeSettings(settings: Settings): void;
  setPlaying(playing: boolean): void;
}

interface UndoEntry {
  readonly settings: Settings;
  readonly cameraMode: CameraMode;
  readonly source: Pick<Source, 'given' | 'isLoaded'>;
}

export class Edits {
  readonly undoStack = new UndoStack<UndoEntry>();

  constructor(
    private readonly playback: Playback,
    private readonly owner: EditsOwner,
  ) {}

  /**
   * Opens other settings as a change that can be undone.
   *
   * @param isReturn Whether they may have been on screen before. Going back to those is no new change.
   */
  load(settings: Settings, file?: string, isReturn = false): Promise<void> {
    return this.playback.command(async ({ source, shown }) => {
      const run = await this.playback.open(settings, file);
      const isWanted = (entry: UndoEntry): boolean => isSame(entry.settings, settingsOf(run.link), START_SETTINGS);
      const revisited = isReturn && shown ? this.undoStack.seek(isWanted, this.undoEntry) : undefined;
      // A player that was waiting to be told what to show has nothing to go back to.
      const hasPast = shown && (source.current.start !== undefined || shown.bounds);
      if (hasPast && !revisited) this.undoStack.record(this.undoEntry);
      const given = picked({ ...settings, ...(file && { start: run.link.start }) }, SOURCE_SETTINGS);
      return this.changeTo(run, restarted(settings, run.link), revisited?.source ?? { given, isLoaded: true });
    });
  }

  /** Makes other cells the start, as a change that can be undone. The camera stays where it is. */
  async edit(editedCells: () => Promise<Settings | undefined>): Promise<void> {
    this.owner.setPlaying(false);
    const change = async ({ source }: PlayerState): Promise<Partial<PlayerState> | undefined> => {
      const cells = await editedCells();
      if (!cells) return undefined;
      const run = await this.playback.open(cells);
      const moment = { generation: 0, hasPreview: this.playback.shownMoment?.hasPreview === true };
      this.undoStack.record(this.undoEntry);
      const settings = { ...restarted(this.owner.attributes.read(), run.link), generation: undefined };
      return { source: this.writeSettings(settings, source), run, moment };
    };
    await this.playback.command(change, { follows: false }).catch((error) => this.playback.update({ error }));
  }

  async travel(direction: 'undo' | 'redo'): Promise<void> {
    this.owner.setPlaying(false);
    const change = async (): Promise<Partial<PlayerState> | undefined> => {
      const entry = this.undoStack.next(direction);
      if (!entry) return undefined;
      const run = await this.playback.open(picked(entry.settings, START_SETTINGS));
      this.undoStack.travel(direction, this.undoEntry);
      return { ...this.changeTo(run, entry.settings, entry.source), cameraMode: entry.cameraMode };
    };
    await this.playback.command(change).catch((error) => this.playback.update({ error }));
  }

  private get undoEntry(): UndoEntry {
    const { cameraMode, source } = this.playback.state;
    return { settings: this.owner.settings, cameraMode, source: { given: source.given, isLoaded: source.isLoaded } };
  }

  private changeTo(run: LoadedStart, settings: Settings, origin: UndoEntry['source']): Partial<PlayerState> {
    const source = this.writeSettings(settings, origin);
    const { generation = 0, preview = false, view } = this.owner.parameters;
    return { source, run, moment: { generation, hasPreview: preview }, cameraMode: { view, follows: true } };
  }

  private writeSettings(settings: Settings, { given, isLoaded }: UndoEntry['source']): Source {
    this.owner.writeSettings(settings);
    return { given, isLoaded, current: picked(settings, SOURCE_SETTINGS), text: this.playback.state.source.text };
  }
}
