export { cooking as default } from './schemas.js';
