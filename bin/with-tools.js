// Runs any command in a prepared checkout, for example: node bin/with-tools.js npm run lint
import { launch } from './launcher/launch.js';

await launch(process.argv.slice(2), { needs: { postgres: true, temporal: true }, stdio: 'inherit' });
