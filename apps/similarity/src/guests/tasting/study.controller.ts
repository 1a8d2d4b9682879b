import { Inject } from '@nestjs/common';
import { StudyService } from '@montagu/contracts';
import { Serves, type Controller } from '@montagu/platform';
import { Studies } from './study.service.js';

type Rpc = Controller<typeof StudyService>;

@Serves(StudyService)
export class StudyController implements Rpc {
  constructor(@Inject(Studies) private readonly studies: Studies) {}

  createStudy: Rpc['createStudy'] = async (request, call) => ({ study: await this.studies.create(request, call) });
  getStudy: Rpc['getStudy'] = async (request) => ({ study: await this.studies.get(request) });
  listStudies: Rpc['listStudies'] = (request) => this.studies.list(request);
  closeStudy: Rpc['closeStudy'] = async (request) => ({ study: await this.studies.close(request) });
  deleteStudy: Rpc['deleteStudy'] = (request) => this.studies.delete(request).then(() => ({}));
  getStudyResults: Rpc['getStudyResults'] = (request) => this.studies.results(request);
  exportStudy: Rpc['exportStudy'] = (request) => this.studies.export(request);
}
