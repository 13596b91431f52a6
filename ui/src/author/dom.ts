// CodeMirror's tooltips and gutters take DOM nodes, not components.

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** A paragraph, with the names between backticks set as code. */
export const paragraph = (text: string, className = "") =>
  element(
    "p",
    className,
    ...text.split(/`([^`]+)`/).map((part, at) => (at % 2 === 0 ? part : element("code", "", part))),
  );
