// Writes the words of the tree's filter that choose by tag or by outcome.

import { ListFilter } from "lucide-react";
import { IconButton } from "../common/IconButton";
import { Menu, type MenuItem } from "../common/Menu";
import { useSession } from "../session/store";
import { t } from "../text/catalogue";
import { FAILED_WORD, tagWord, wordsOf } from "./model";
import { setFilter, useTree } from "./store";

export function FilterMenu() {
  const files = useSession(({ overview }) => overview?.files);
  const words = wordsOf(useTree((tree) => tree.filter));
  const tags = [...new Set(files?.flatMap((file) => file.tags))].sort();
  const item = (label: string, word: string, opposite?: string): MenuItem => {
    const others = words.filter((other) => other !== word && other !== opposite);
    const checked = words.includes(word);
    return { label, checked, run: () => setFilter((checked ? others : [...others, word]).join(" ")) };
  };
  const groups = [
    tags.map((tag) => item(t("tree-only-tag", { tag }), tagWord(tag), `-${tagWord(tag)}`)),
    tags.map((tag) => item(t("tree-skip-tag", { tag }), `-${tagWord(tag)}`, tagWord(tag))),
  ];
  const byTag = tags.length > 0 ? groups.flatMap((group): MenuItem[] => ["separator", ...group]) : [];
  return (
    <Menu items={[item(t("tree-only-failed"), FAILED_WORD), ...byTag]}>
      <IconButton Icon={ListFilter} label={t("tree-narrow")} />
    </Menu>
  );
}
