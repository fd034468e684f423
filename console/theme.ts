import { createTheme, type CSSVariablesResolver } from '@mantine/core';

export const theme = createTheme({
  primaryColor: 'indigo',
  primaryShade: 8,
  defaultRadius: 'md',
  respectReducedMotion: true,
  cursorType: 'pointer',
  headings: {
    fontWeight: '600',
    sizes: { h1: { fontSize: '1.5rem' }, h2: { fontSize: '1.1rem' }, h3: { fontSize: '1rem' } },
  },
  components: {
    Anchor: { defaultProps: { underline: 'always', inherit: true } },
    Paper: { defaultProps: { withBorder: true } },
    CloseButton: { defaultProps: { 'aria-label': 'Close' } },
  },
});

/** The library's greys and reds are too pale for WCAG AA. */
export const readableColors: CSSVariablesResolver = ({ colors }) => ({
  variables: {},
  dark: {},
  light: {
    '--mantine-color-dimmed': '#596169',
    '--mantine-color-placeholder': '#737b84',
    '--mantine-color-disabled-color': colors.gray[7],
    '--mantine-color-error': colors.red[9],
  },
});
