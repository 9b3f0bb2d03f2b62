// Import this before any component, so that components' own styles win over these.
import '@fontsource-variable/inter/wght.css';
import '@mantine/core/styles.css';
import '@mantine/dates/styles.css';
import '@mantine/notifications/styles.css';
import '../../shared/styles/tokens.css';
import './global.css';
