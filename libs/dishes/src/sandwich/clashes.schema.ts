export { clashes as default } from '../repertoire/schemas.js';
