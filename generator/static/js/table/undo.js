// The sheet and the cursor as a component's state, with undo.

import { useLayoutEffect, useRef, useState } from "../ui.js";

const MOST_UNDONE = 200;

/**
 * `change(sheet, typing, cursor)` takes a sheet, or a function of the latest one, and withdraws any verdict; `commit`
 * has it judged again. Changes with one `typing` key, such as a name's letters, undo as one. `past` holds each earlier
 * `[sheet, cursor]`.
 */
export function useSheet(first, firstCursor, past, onSave) {
  const [now, setNow] = useState({ sheet: first, cursor: firstCursor, past });
  const saved = useRef(first);
  useLayoutEffect(() => {
    if (now.sheet !== saved.current) onSave(now.sheet, now.past);
    saved.current = now.sheet;
  }, [now.sheet]);

  const update = (make) => setNow((old) => ({ ...old, typing: null, ...make(old) }));
  const step = (also) => (sheet, typing, cursor) =>
    update((old) => ({
      sheet: { ...(typeof sheet === "function" ? sheet(old.sheet) : sheet), ...also },
      typing,
      cursor: cursor === undefined ? old.cursor : cursor,
      past: typing && typing === old.typing ? old.past : [...old.past, [old.sheet, old.cursor]].slice(-MOST_UNDONE),
    }));
  const undo = () => update(({ past }) => ({ sheet: past.at(-1)[0], cursor: past.at(-1)[1], past: past.slice(0, -1) }));
  return {
    sheet: now.sheet,
    cursor: now.cursor,
    change: step({ settled: false }),
    commit: step({ settled: true }),
    point: (cursor) => update(() => ({ cursor })),
    settle: () => update(({ sheet }) => ({ sheet: { ...sheet, settled: true }, cursor: null })),
    leaveVerdict: () => update(({ sheet }) => ({ sheet: { ...sheet, settled: false, judged: true }, cursor: null })),
    undo: now.past.length ? undo : null,
  };
}
