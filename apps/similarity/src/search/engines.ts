import { Families, NeighborIndex, Points } from '@montagu/search';
import { engine } from '@montagu/training';

export const NEIGHBORS = engine(
  ['corpus', 'neighbors'],
  ({ corpus, neighbors }, { reader }) => new NeighborIndex(new Points(neighbors.points, corpus, reader)),
);

export const FAMILIES = engine(['neighbors'], ({ neighbors }) => new Families(neighbors.families));

/** All that a thread needs to make the same points again. */
export const POINT_SECTIONS = engine(
  ['vocabulary', 'corpus', 'neighbors'],
  ({ vocabulary, corpus, neighbors }, { reader }) => ({
    own: vocabulary.own,
    house: reader.house.records,
    corpus,
    points: neighbors.points,
  }),
);
