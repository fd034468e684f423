import { Feature } from '../platform/feature.js';
import { ApprovalList } from './approval-list.js';
import { ApprovalViews } from './approval-views.js';
import { ApprovalsController } from './approvals.controller.js';
import { Approvals } from './approvals.js';
import { Decisions } from './decisions.js';

@Feature({
  services: [Approvals, ApprovalList, ApprovalViews, Decisions],
  controllers: [ApprovalsController],
})
export class ApprovalsModule {}
