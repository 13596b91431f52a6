import fuzzysort from "fuzzysort";
import { type ReactNode, useId, useState } from "react";
import { flushSync } from "react-dom";
import { PickerFrame } from "./PickerFrame";

const MOST = 100;

interface PickerItem {
  id: string;
  label: string;
  /** Searched too. */
  detail?: string;
  icon?: ReactNode;
  aside?: ReactNode;
}

interface Props<Item> {
  title: string;
  placeholder: string;
  items: Item[];
  /** Called once the picker has closed and the focus is back where it was. */
  onPick: (item: Item) => void;
  onClose: () => void;
}

function matching<Item extends PickerItem>(items: Item[], query: string): { item: Item; label: ReactNode }[] {
  if (query.trim() === "") return items.slice(0, MOST).map((item) => ({ item, label: item.label }));
  // The parts of a path are found in the label and the detail alike.
  const words = query.replace(/[\\/]/g, " ");
  return fuzzysort.go(words, items, { keys: ["label", "detail"], limit: MOST }).map((found) => ({
    item: found.obj,
    label: found[0]?.target ? found[0].highlight((part, at) => <b key={at}>{part}</b>) : found.obj.label,
  }));
}

/** A list to choose from by typing part of a name. */
export function Picker<Item extends PickerItem>({ title, placeholder, items, onPick, onClose }: Props<Item>) {
  const id = useId();
  const [query, setQuery] = useState("");
  const [chosen, choose] = useState(0);
  const found = matching(items, query);
  const pick = (item: Item) => {
    flushSync(onClose);
    onPick(item);
  };
  const current = found[chosen]?.item;
  return (
    <PickerFrame
      {...{ title, placeholder, query, chosen, onClose }}
      className="picker"
      listId={id}
      count={found.length}
      onQuery={(typed) => {
        setQuery(typed);
        choose(0);
      }}
      onChoose={choose}
      onEnter={() => current && pick(current)}
    >
      <ul id={id} role="listbox" aria-label={title} tabIndex={-1}>
        {found.map(({ item, label }, at) => (
          <li
            key={item.id}
            id={`${id}-${at}`}
            role="option"
            aria-selected={at === chosen}
            onMouseMove={() => choose(at)}
            onClick={() => pick(item)}
          >
            {item.icon}
            <span className="clipped picker-label">{label}</span>
            <span className="clipped muted picker-detail">{item.detail}</span>
            {item.aside}
          </li>
        ))}
      </ul>
    </PickerFrame>
  );
}
