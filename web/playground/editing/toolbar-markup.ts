import { html, raw } from 'hono/html';
import { outline } from '../../player/icons.ts';
import type { Markup } from '../../site/shell.ts';

/** Each button shows while the editor is in one of its `states`. An icon is an outline on a 24×24 square. */
const BUTTONS = [
  { id: 'all', label: 'Select all', states: 'empty' },
  {
    id: 'turn',
    label: 'Turn clockwise',
    states: 'selected ghost',
    icon: 'M19 12a7 7 0 1 1-2.2-5.1L19.5 9.5M19.5 5v4.5H15',
  },
  { id: 'flip-x', label: 'Flip left to right', states: 'selected ghost', icon: 'M12 4v16M9 7L3 17h6zM15 7l6 10h-6z' },
  { id: 'flip-y', label: 'Flip top to bottom', states: 'selected ghost', icon: 'M4 12h16M7 9l10-6v6zM7 15l10 6v-6z' },
  {
    id: 'cut',
    label: 'Cut',
    states: 'selected',
    icon: 'M7 4l8.5 12M17 4L8.5 16M9 18a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0M20 18a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0',
  },
  { id: 'copy', label: 'Copy the selection', states: 'selected', icon: 'M9 9h11v11H9zM5 15H4V4h11v1' },
  { id: 'paste', label: 'Paste', states: 'empty selected', icon: 'M9 5H5v16h14V5h-4M9 3h6v4H9z' },
  { id: 'delete', label: 'Delete', states: 'selected', icon: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13' },
  { id: 'add', label: 'Add from the catalogue', states: 'empty', icon: 'M12 5v14M5 12h14' },
  { id: 'place', label: 'Place', states: 'ghost' },
  { id: 'cancel', label: 'Cancel', states: 'ghost' },
] as const;

export type EditButton = (typeof BUTTONS)[number]['id'];

export const editingToolbar: Markup = html`<div class="editing">
  <div id="editing" class="card" role="group" aria-label="Editing" hidden>
    <span class="muted" data-states="empty">Drag to select</span>
    ${BUTTONS.map((button) => {
      const { id, label, states } = button;
      const face = 'icon' in button ? raw(outline(button.icon)) : label;
      return html`<button type="button" data-edit="${id}" data-states="${states}" title="${label}" aria-label="${label}">${face}</button>`;
    })}
  </div>
</div>`;
