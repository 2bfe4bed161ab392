// Buttons.

import type { ButtonHTMLAttributes, ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";

interface Props extends ButtonHTMLAttributes {
  /** It looks disabled and ignores `onClick`. One that is really disabled would drop the keyboard's focus. */
  isOff?: boolean;
  /** Is called even while it is off, for an action that a change still in the queue may allow. */
  onAnyClick?: () => void;
}

export function Button({ isOff, onClick, onAnyClick, ...attributes }: Props): VNode {
  return (
    <button type="button" aria-disabled={isOff} onClick={onAnyClick ?? (isOff ? undefined : onClick)} {...attributes} />
  );
}

export function Close({ label = "Close", ...attributes }: { label?: string; id?: string; onClick: () => void }): VNode {
  return <Button class="close" aria-label={label} {...attributes} />;
}

interface FileProps {
  pickerId?: string;
  accept?: string;
  class?: string;
  multiple?: boolean;
  onFile: (first: File, ...others: File[]) => void;
  children: ComponentChildren;
}

export function FileButton({ pickerId, accept, multiple, onFile, ...attributes }: FileProps): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const take = (input: HTMLInputElement): void => {
    const [first, ...others] = input.files ?? [];
    if (first) onFile(first, ...others);
    input.value = "";
  };
  return (
    <>
      <Button onClick={() => picker.current?.click()} {...attributes} />
      <input
        ref={picker}
        type="file"
        id={pickerId}
        accept={accept}
        multiple={multiple}
        hidden
        onChange={(event) => take(event.currentTarget)}
      />
    </>
  );
}
