import { palettes } from '../repertoire/schemas.js';

export default (): typeof palettes => palettes;
