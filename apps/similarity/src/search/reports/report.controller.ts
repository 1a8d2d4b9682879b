import { Inject } from '@nestjs/common';
import { ReportService } from '@montagu/contracts';
import { Serves, type Controller } from '@montagu/platform';
import { Reports } from './report.service.js';

type Rpc = Controller<typeof ReportService>;

@Serves(ReportService)
export class ReportController implements Rpc {
  constructor(@Inject(Reports) private readonly reports: Reports) {}

  findDuplicates: Rpc['findDuplicates'] = (request, call) => this.reports.findDuplicates(request, call);
  listDuplicates: Rpc['listDuplicates'] = (request) => this.reports.listDuplicates(request);
  findClusters: Rpc['findClusters'] = (request, call) => this.reports.findClusters(request, call);
  listClusters: Rpc['listClusters'] = (request) => this.reports.listClusters(request);
  listMembers: Rpc['listMembers'] = (request) => this.reports.listMembers(request);
}
