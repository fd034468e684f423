import { Button, Modal, type ButtonProps } from '@mantine/core';
import { useDisclosure, useMediaQuery } from '@mantine/hooks';
import { useEffect, useState, type ReactNode } from 'react';

interface Props {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. A stray click outside does not throw a form away. */
export function Dialog({ title, wide, onClose, children }: Props): ReactNode {
  const isPhone = useMediaQuery('(width < 48em)', false, { getInitialValueInEffect: false });
  const [opener] = useState(() => document.activeElement as HTMLElement);
  useEffect(() => () => opener.focus(), [opener]);
  return (
    <Modal.Root
      opened
      onClose={onClose}
      size={wide ? 'xl' : 'md'}
      fullScreen={wide && isPhone}
      closeOnClickOutside={false}
      returnFocus={false}
    >
      <Modal.Overlay />
      <Modal.Content>
        <Modal.Header role="presentation">
          <Modal.Title fw={600} className="verbatim">
            {title}
          </Modal.Title>
          <Modal.CloseButton />
        </Modal.Header>
        <Modal.Body>{children}</Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}

type Opener = Pick<Props, 'wide'> &
  Omit<ButtonProps, 'children'> & {
    label: string;
    title?: string;
    children: (close: () => void) => ReactNode;
  };

export function DialogButton({ label, title = label, wide, children, ...button }: Opener): ReactNode {
  const [opened, { open, close }] = useDisclosure();
  return (
    <>
      <Button onClick={open} {...button}>
        {label}
      </Button>
      {opened && (
        <Dialog title={title} wide={wide} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}
