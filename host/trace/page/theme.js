// Light or dark. It starts as the system's, until the reader has chosen.
const KEY = 'minijs-trace-theme';
const { style } = document.documentElement;

// A browser may deny storage to a local file. The choice then lasts as long as the page.
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export function restoreTheme() {
  style.colorScheme = withStorage((storage) => storage.getItem(KEY)) ?? '';
}

export function toggleTheme() {
  const isDark = style.colorScheme ? style.colorScheme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  style.colorScheme = isDark ? 'light' : 'dark';
  withStorage((storage) => storage.setItem(KEY, style.colorScheme));
}
