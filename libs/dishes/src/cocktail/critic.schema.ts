import { weights } from '../repertoire/schemas.js';

export default (): typeof weights => weights;
