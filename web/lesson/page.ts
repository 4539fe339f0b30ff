import { html } from 'hono/html';
import type { Settings } from '../player/settings.ts';
import { CHECK_PATHS, type Language, LESSON_PATHS, type Markup, type Page } from '../site/shell.ts';
import { english } from './english.ts';
import { EXPERIMENTS, figuresIn, SPECIMENS, WORLDS } from './figures.ts';
import { spanish } from './spanish.ts';
import type { LessonText } from './text.ts';

const TEXTS: Readonly<Record<Language, LessonText>> = { en: english(figuresIn('en')), es: spanish(figuresIn('es')) };

function player(settings: Settings): Markup {
  const attributes = Object.entries(settings).map(([name, value]) => html` ${name}="${value}"`);
  return html`<panal-life${attributes}></panal-life>`;
}

function rules(lesson: LessonText, world: 'life' | 'bees'): Markup {
  const { title, text, laws } = lesson[world];
  return html`<section class="spread">
    <div class="prose">
      <h2>${title}</h2>
      <p>${text}</p>
      <dl class="laws">${laws.map((law, index) => html`<div><dt>${lesson.lawNames[index]}</dt><dd>${law}</dd></div>`)}</dl>
    </div>
    <div class="card exhibit">${player({ ...WORLDS[world], controls: '', editable: '' })}</div>
  </section>`;
}

function specimen(lesson: LessonText, name: (typeof SPECIMENS)[number]): Markup {
  const { title, text } = lesson.specimens[name];
  return html`<figure class="card exhibit">
    ${player({ ...WORLDS[name], grid: '', controls: '', autoplay: '' })}
    <figcaption><h3>${title}</h3><p class="muted">${text}</p></figcaption>
  </figure>`;
}

function question(lesson: LessonText, name: keyof typeof EXPERIMENTS): Markup {
  const { title, text, answer } = lesson.questions[name];
  const worlds = EXPERIMENTS[name];
  const choices = worlds.map(
    (world) =>
      html`<button type="button" class="button" data-world="${world}" aria-pressed="${String(world === worlds[0])}">${lesson.worlds[world]}</button>`,
  );
  return html`<section class="spread question" id="${name}">
    <div class="prose"><h3>${title}</h3><p>${text}</p></div>
    <div class="card exhibit"><div class="row">${choices}</div>${player({ ...WORLDS[worlds[0]], controls: '', editable: '' })}</div>
    <details><summary>${lesson.reveal}</summary><p>${answer}</p></details>
  </section>`;
}

export function lessonPage(language: Language): Page {
  const lesson = TEXTS[language];
  const { title, text, zoo, workshop, farewell } = lesson;
  const other = language === 'en' ? 'es' : 'en';
  return {
    path: LESSON_PATHS[language],
    bundle: 'lesson',
    language,
    title: `${title} · Panal`,
    description: text,
    head: html`<link rel="alternate" hreflang="${other}" href="${LESSON_PATHS[other]}">`,
    hasPlayers: true,
    content: html`<div class="opening">
      <h1>${title}</h1>
      <p>${text}</p>
      <a class="button" href="${LESSON_PATHS[other]}" lang="${other}" hreflang="${other}">${TEXTS[other].language}</a>
    </div>
    ${rules(lesson, 'life')}${rules(lesson, 'bees')}
    <section class="chapter">
      <div class="prose"><h2>${zoo.title}</h2><p>${zoo.text}</p></div>
      <div class="zoo">${SPECIMENS.map((name) => specimen(lesson, name))}</div>
    </section>
    <section class="chapter">
      <div class="prose"><h2>${workshop.title}</h2><p>${workshop.text}</p></div>
      ${Object.keys(EXPERIMENTS).map((name) => question(lesson, name as keyof typeof EXPERIMENTS))}
    </section>
    <section class="farewell">
      <h2>${farewell.title}</h2><p>${farewell.text}</p>
      <div class="row">
        <a class="button primary" href="/">${farewell.link}</a><a class="button" href="${CHECK_PATHS[language]}">${farewell.check}</a>
      </div>
    </section>`,
  };
}
