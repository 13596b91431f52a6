/** A catalogue's text, with the names that it puts between backticks set as code. */
export function Prose({ children }: { children: string }) {
  return children.split(/`([^`]+)`/).map((part, at) => (at % 2 === 0 ? part : <code key={at}>{part}</code>));
}
