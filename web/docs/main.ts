declare const SwaggerUIBundle: (options: object) => void;

// Swagger UI has a dark theme, but does not choose it by itself.
const dark = matchMedia('(prefers-color-scheme: dark)');
const followTheme = (): boolean => document.documentElement.classList.toggle('dark-mode', dark.matches);
dark.onchange = followTheme;
followTheme();

SwaggerUIBundle({
  url: '/openapi.json',
  dom_id: '#reference',
  // Its colours are too faint to read.
  syntaxHighlight: false,
  tryItOutEnabled: true,
  // Or it would send the description to swagger.io, for a badge.
  validatorUrl: null,
});
