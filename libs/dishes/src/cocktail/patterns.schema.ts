import { patterns } from '../repertoire/schemas.js';

export default (): typeof patterns => patterns;
