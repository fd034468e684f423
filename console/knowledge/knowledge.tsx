import type { ReactNode } from 'react';
import { useMay } from '../shell/session.js';
import { DialogButton } from '../ui/dialog.js';
import { Page } from '../ui/page.js';
import { TabbedViews } from '../ui/tabs.js';
import { ArticleForm } from './article-form.js';
import { Articles } from './articles.js';
import { TrySearch } from './try-search.js';
import { UploadForm } from './upload-form.js';

export function Knowledge(): ReactNode {
  const actions = useMay()('POST /v1/knowledge/import') && (
    <>
      <DialogButton wide variant="default" label="Write an article">
        {(close) => <ArticleForm onDone={close} />}
      </DialogButton>
      <DialogButton label="Upload files">{(close) => <UploadForm onDone={close} />}</DialogButton>
    </>
  );
  return (
    <Page title="Knowledge" about="Agents answer from approved articles only." actions={actions}>
      <TabbedViews
        of={{
          Articles: (
            <Articles
              status="approved"
              empty="No approved articles yet. An admin can upload your help pages, or write one."
            />
          ),
          Drafts: (
            <Articles
              status="draft"
              empty="Nothing to review. Drafts wait here until someone approves them."
            />
          ),
          'Try a search': <TrySearch />,
        }}
      />
    </Page>
  );
}
