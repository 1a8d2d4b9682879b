export interface ReportRow {
  id: string;
  collectionId: number;
  method: string;
  modelVersion: number;
  revision: number;
  recipeCount: number;
  groupCount: number;
  finishedAt: Date | null;
}

/** A cluster, or a group of duplicates. Its members are those from position `start` on. */
export interface GroupRow {
  id: number;
  start: number;
  size: number;
  name: string;
  foods: string[];
  typicalId: string;
  typicalTitle: string;
  parentId: number;
  depth: number;
  height: number;
}

export interface MemberRow {
  position: number;
  /** The recipe's. */
  id: string;
  title: string;
  groupId: number;
  distance: number;
  membership: number;
  difference: string;
}

export interface ReportTables {
  reports: ReportRow;
  reportGroups: GroupRow & { reportId: string };
  reportMembers: MemberRow & { reportId: string };
}
