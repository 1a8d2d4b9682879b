import { Inject } from '@nestjs/common';
import { UploadService } from '@montagu/contracts';
import { Serves, type Controller } from '@montagu/platform';
import { RatingUploads } from './rating-upload.service.js';

type Rpc = Controller<typeof UploadService>;

@Serves(UploadService)
export class UploadController implements Rpc {
  constructor(@Inject(RatingUploads) private readonly uploads: RatingUploads) {}

  readRatings: Rpc['readRatings'] = (request, call) => this.uploads.read(request, call);
  deleteUpload: Rpc['deleteUpload'] = (request) => this.uploads.delete(request).then(() => ({}));
}
