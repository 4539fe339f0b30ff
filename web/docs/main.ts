declare const SwaggerUIBundle: (options: object) => void;

// Swagger UI has a dark theme, but does not choose it by itself.
const dark = matchMedia('(prefers-color-scheme: dark)');
const followTheme = (): boolean => document.documentElement.classList.toggle('dark-mode', dark.matches);
dark.onchange = followTheme;
followTheme();

// Swagger UI's lists of a parameter's choices have no name for a screen reader.
new MutationObserver(() => {
  for (const list of document.querySelectorAll('[data-param-name] select:not([aria-label])')) {
    list.ariaLabel = list.closest('[data-param-name]')?.getAttribute('data-param-name') ?? null;
  }
}).observe(document.body, { childList: true, subtree: true });

SwaggerUIBundle({
  url: '/openapi.json',
  dom_id: '#reference',
  // The highlighter's colours are too faint to read.
  syntaxHighlight: false,
  tryItOutEnabled: true,
  // Or it would send the description to swagger.io, for a badge.
  validatorUrl: null,
});
