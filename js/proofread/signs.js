import { log } from "../core/math.js";
import { MARK } from "../model/model.js";

export function signsOf(lexicon, letters, chances) {
  const { empty, usualLength, breaks, twin } = lexicon;
  const n = letters.length; // with both marks
  const heads = [empty];
  for (let run = empty; heads.length <= n && (run = run.next().get(letters[heads.length - 1])); ) heads.push(run);
  const head = heads.length - 1;
  const tails = [];
  let from = n;
  for (let run; from > 0 && (run = empty.plus(letters, from - 1)); ) tails[--from] = run;
  const overlap = head - from;
  const size = log(empty.ends.length);

  let tailCount = 0, openings = 0, stem = 0, both = 0, headWays = 0, atBreak = 0, longCommon = 0, headCount = 0, headWhole = 0, tailWhole = 0, pair = 0, tail4 = 0, ways2 = 0;
  for (let i = Math.max(from, 2); i <= Math.min(head, n - 2); i++) {
    const tail = tails[i];
    const open = log(tail.openings());
    if (n - i > 3) tailCount = Math.max(tailCount, log(tail.ends.length));
    if (n - i > 4) tail4 = Math.max(tail4, log(tail.ends.length));
    if (n - i > 2) openings = Math.max(openings, open);
    let rest = 0;
    for (const end of heads[i].ends.slice(0, 6)) {
      const stop = empty.text.indexOf(MARK, end) + 1;
      const other = empty.plus(empty.text, end, stop);
      if (other && other.length > 2) rest = Math.max(rest, log(other.openings()));
    }
    if (n - i > 2 && i > 3) { stem = Math.max(stem, rest); both = Math.max(both, Math.min(rest, open)); headWays = Math.max(headWays, log(heads[i].next().size)); headCount = Math.max(headCount, log(heads[i].ends.length));
      if (n - i > 3) { pair = Math.max(pair, Math.min(log(heads[i].ends.length), log(tail.ends.length))); ways2 = Math.max(ways2, log(heads[i].next().size) * open);
      if (heads[i].next().has(MARK)) headWhole = 1;
      if (empty.plus([MARK, twin(letters[i]), ...letters.slice(i + 1)])) tailWhole = 1; } }
    if (breaks.has(letters[i - 1]) || breaks.has(letters[i])) atBreak = 1;
  }
  for (let i = n - 1; i >= from; i--) if (tails[i].ends.length >= 5) longCommon = n - 1 - i;
  let rare3 = 99, rare4 = 99, mean4 = 0, rare2 = 99;
  for (let i = 0; i + 3 <= n; i++) {
    const c = (k) => log(0.5 + (empty.plus(letters, i, Math.min(n, i + k))?.ends.length ?? 0));
    rare2 = Math.min(rare2, c(2)); rare3 = Math.min(rare3, c(3)); rare4 = Math.min(rare4, c(4)); mean4 += c(4) / (n - 2);
  }

  let surprise = 0, worst = 0, stops = 0, ending = 0, seam = 0, last3 = 0, worstLate = 0;
  for (let i = 1; i < n; i++) {
    const own = chances[i - 1];
    const nats = -log(own[letters[i]] || 1e-30);
    surprise += nats;
    if (i >= n - 3) last3 += nats;
    if (i === n - 1) ending = nats;
    else if (i > 1) {
      let favourite = 0;
      for (let k = 0; k < own.length; k++) if (own[k] > favourite) favourite = own[k];
      worst = Math.max(worst, nats + log(favourite));
      if (i >= head) seam += nats;
      if (i === head) worstLate = nats;
      let stop = own[MARK];
      for (const b of breaks) stop += own[b];
      if (!breaks.has(letters[i])) stops -= log(1.001 - stop);
    }
  }
  let words = 0, longest = 0, newWord = 0, start = 0, newWords = 0, wordOver = 0, firstCount = 0, lastCount = 0;
  const edges = [MARK, ...breaks];
  for (let i = 1; i < n; i++) {
    if (i === n - 1 || breaks.has(letters[i])) {
      words++; longest = Math.max(longest, i - start - 1);
      if (start < head && i >= head) newWord = words;
      let count = 0;
      for (const a of edges) { const run = empty.next().get(a)?.plus(letters, start + 1, i); for (const b of edges) count += run?.next().get(b)?.ends.length ?? 0; }
      if (!count) newWords++;
      if (words === 1) firstCount = log(1 + count);
      lastCount = log(1 + count);
      start = i;
    }
  }
  let edit = 0;
  for (let i = Math.max(1, from - 1); i <= Math.min(head, n - 1); i++) {
    if (i < n - 1 && heads[i].plus(letters, i + 1)) edit = 1;
    for (const run of heads[i].next().values()) if (run.plus(letters, i) || (i < n - 1 && run.plus(letters, i + 1))) edit = 1;
  }
  const several = +(words > 1);
  return {
    overlap: Math.min(overlap, 6), overlap3: Math.min(overlap, 3), gap: Math.max(0, 1 - overlap),
    tailCount, tail4, openings, stem, both, headWays, atBreak, longCommon: Math.min(longCommon, 6), headCount, headWhole, tailWhole, pair, ways2,
    rare2, rare3, rare4, mean4, size,
    tailAll: log(tails[Math.min(from, n - 1)]?.ends.length ?? 1), headAll: log(heads[head].ends.length),
    surprise, perLetter: surprise / (n - 1), worst, stops, ending, seam, last3, worstLate,
    length: (n - 2) / usualLength, longest: longest / 8, short: Math.max(0, 5 - (n - 2)), short7: Math.max(0, 7 - (n - 2)), long: Math.max(0, longest - 11),
    words: words - 1, several, later: +(newWord > 1), severalNew: several * newWords, severalOld: several * +!newWords, oldWord: +(!several && !newWords), firstCount: several * firstCount, lastCount: several * lastCount,
    edit, editLong: edit * Math.min(n - 2, 10) / 10, cut: +(head === n - 1), newEnd: Math.min(n - 1 - head, 6), newStart: Math.min(from, 6), near: +(overlap >= -1 && (n - 1 - head <= 1 || from <= 2)),
  };
}
