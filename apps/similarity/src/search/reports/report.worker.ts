import {
  cluster,
  type ClusterRequest,
  type Clustering,
  findDuplicates,
  Points,
  trainNeighbors,
  type NeighborsSection,
} from '@montagu/search';
import { CorpusBuilder, textAt, type Corpus } from '@montagu/corpus';
import type { Domain, Recipe } from '@montagu/core';
import { vocabularyWith, type HouseRecords, type OwnVocabulary, LineReader } from '@montagu/foods';
import { offer } from '@montagu/platform/threads';
import type { GroupRow, MemberRow } from './tables.js';

export interface DuplicatesRequest {
  method: 'duplicates';
  maxDistance?: number;
}

export type ReportRequest = ClusterRequest | DuplicatesRequest;

interface PointSections {
  own: OwnVocabulary;
  house: HouseRecords;
  corpus: Corpus;
  points: NeighborsSection;
}

type Found = Clustering & { differences?: string[] };

function duplicatesIn(points: Points, { maxDistance }: DuplicatesRequest, progress: (share: number) => void): Found {
  const groups = findDuplicates(points, maxDistance, progress);
  const members = groups.flat();
  let end = 0;
  return {
    groups: groups.map(({ 0: first, length: size }) => {
      end += size;
      return { name: '', foods: [], typical: first.recipe, start: end - size, size };
    }),
    recipes: Uint32Array.from(members, ({ recipe }) => recipe),
    distances: Float32Array.from(members, ({ distance }) => distance),
    differences: members.map(({ difference }) => difference),
  };
}

/** A collection as it is now, while it arrives. */
let arriving: { reader: LineReader; recipes: CorpusBuilder };
let corpus: Corpus;
let found: Found;
/** For each member, the smallest group that holds it. */
let groupIds: Uint32Array;

const functions = {
  open(domain: Domain, own: OwnVocabulary, house: HouseRecords): void {
    const reader = new LineReader(vocabularyWith(own), domain, house);
    arriving = { reader, recipes: new CorpusBuilder(reader) };
  },

  addRecipes(jsonLines: Uint8Array): void {
    for (const line of new TextDecoder().decode(jsonLines).split('\n'))
      arriving.recipes.add(JSON.parse(line) as Recipe & { id: string });
  },

  /** From a model's sections, or else from the recipes that were added. The rows stay here, to be fetched a few at a time. */
  make(
    sections: PointSections | undefined,
    request: ReportRequest,
    progress: (share: number) => void,
  ): { recipeCount: number; groupCount: number; memberCount: number } {
    corpus = sections?.corpus ?? arriving.recipes.finish();
    const reader = sections
      ? new LineReader(vocabularyWith(sections.own), corpus.domain, sections.house)
      : arriving.reader;
    const points = new Points(sections?.points ?? trainNeighbors(corpus, reader), corpus, reader);
    found =
      request.method === 'duplicates' ? duplicatesIn(points, request, progress) : cluster(points, request, progress);
    groupIds = new Uint32Array(found.recipes.length);
    found.groups.forEach(({ start, size }, at) => groupIds.fill(at + 1, start, start + size));
    return {
      recipeCount: points.section.byBalance.length,
      groupCount: found.groups.length,
      memberCount: groupIds.length,
    };
  },

  groups(from: number, to: number): GroupRow[] {
    return found.groups.slice(from, to).map(({ typical, parent = 0, depth = 0, height = 0, ...group }, at) => ({
      ...group,
      id: from + at + 1,
      typicalId: textAt(corpus.ids, typical),
      typicalTitle: textAt(corpus.titles, typical),
      parentId: parent,
      depth,
      height,
    }));
  },

  members(from: number, to: number): MemberRow[] {
    return Array.from(found.recipes.subarray(from, to), (recipe, at) => ({
      position: from + at,
      id: textAt(corpus.ids, recipe),
      title: textAt(corpus.titles, recipe),
      groupId: groupIds[from + at],
      distance: found.distances?.[from + at] ?? 0,
      membership: found.memberships?.[from + at] ?? 0,
      difference: found.differences?.[from + at] ?? '',
    }));
  },
};

export type ReportThread = typeof functions;
offer(functions);
