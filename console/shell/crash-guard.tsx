import { Anchor } from '@mantine/core';
import { Component, type ReactNode } from 'react';
import { Notice } from '../ui/states.js';

/** Keeps a page that cannot be drawn from blanking the console, as when the server was upgraded under an open tab. */
export class CrashGuard extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    if (!this.state.crashed) return this.props.children;
    return (
      <Notice tone="bad">
        This page could not be shown. <Anchor href={location.pathname}>Load it again</Anchor>
      </Notice>
    );
  }
}
