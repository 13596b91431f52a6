// Which parts of a YAML text get a class. The colours are in text.css.

import { yaml } from "@codemirror/lang-yaml";
import { syntaxHighlighting } from "@codemirror/language";
import { type Extension, Prec } from "@codemirror/state";
import { Decoration, MatchDecorator, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";

const tokens = tagHighlighter([
  { tag: tags.propertyName, class: "editor-key" },
  { tag: tags.comment, class: "editor-comment" },
  { tag: [tags.separator, tags.punctuation, tags.meta, tags.special(tags.string)], class: "editor-mark" },
  { tag: [tags.labelName, tags.typeName, tags.keyword], class: "editor-anchor" },
]);

/** Gives a class to each match, or to its group if it has one, which must end the match. */
function marking(regexp: RegExp, className: string): Extension {
  const mark = Decoration.mark({ class: className });
  const matcher = new MatchDecorator({
    regexp,
    decorate: (add, _from, to, [whole, group = whole]) => {
      if (group) add(to - group.length, to, mark);
    },
  });
  return ViewPlugin.define(
    (view) => ({
      marks: matcher.createDeco(view),
      update(update: ViewUpdate) {
        this.marks = matcher.updateDeco(update, this.marks);
      },
    }),
    { decorations: (plugin) => plugin.marks },
  );
}

export const yamlHighlighting: Extension = [
  yaml(),
  syntaxHighlighting(tokens),
  marking(/^ +/g, "editor-indent"),
  marking(/^ *- +(set|use|forEach|extract|check|manual|[a-z]+(?:\.[A-Za-z]+)+)(?=:)/g, "editor-step"),
  // `$${` stands for the characters themselves.
  Prec.high(marking(/\$\$\{()|\$\{[^{}]*\}/g, "editor-reference")),
];
