// React and Vue give a prop to an element as a property if it has one of that name, and else as an
// attribute. So here setting a property sets the attribute, and the two ways come to the same.

import { PARSERS, type ParameterName } from '../../engine/answers/parameters.ts';
import { parseSwitch } from '../../engine/formats/values.ts';
import { attributeText } from './attributes.ts';
import { ALL_SETTINGS, type SettingName } from './settings.ts';

function setAttribute(element: Element, name: string, value: unknown): void {
  const text = attributeText(name, value);
  if (text === undefined) element.removeAttribute(name);
  else element.setAttribute(name, text);
}

function getAttribute(element: Element, name: SettingName): string | boolean | null {
  const text = element.getAttribute(name);
  const isSwitch = PARSERS[name as ParameterName] === parseSwitch;
  return isSwitch ? text !== null && !/^(0|false)$/i.test(text) : text;
}

/**
 * Gives every setting a property. A member that cannot be set gets a setter too, so that a prop of
 * its name, such as `step`, neither replaces a method nor throws.
 */
export function defineProperties(prototype: HTMLElement): void {
  const members = Object.getOwnPropertyDescriptors(prototype);
  for (const name of new Set([...ALL_SETTINGS, ...Object.keys(members)])) {
    const { get, set, value } = members[name] ?? {};
    if (set || name === 'constructor') continue;
    Object.defineProperty(prototype, name, {
      configurable: true,
      get:
        get ??
        function (this: Element): unknown {
          return value ?? getAttribute(this, name as SettingName);
        },
      set(this: Element, given: unknown): void {
        setAttribute(this, name, given);
      },
    });
  }
}

/** What was set on an element before its script loaded hides the properties of its class. */
export function adoptEarlyProperties(element: HTMLElement, prototype: HTMLElement): void {
  for (const [name, value] of Object.entries(element)) {
    if (!Object.hasOwn(prototype, name)) continue;
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
