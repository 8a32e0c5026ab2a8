// The chain that people write themselves: each letter is drawn from those that followed the last
// three in a real name.

const ORDER = 3;
const MARK = "\n";
const START = MARK.repeat(ORDER);

/** @type {import("./run.js").Start} */
export async function start({ names, minLength, maxLength }, random) {
  const followers = new Map();
  for (const name of names) {
    const text = START + name + MARK;
    for (let at = ORDER; at < text.length; at++) {
      const context = text.slice(at - ORDER, at);
      if (!followers.has(context)) followers.set(context, []);
      followers.get(context).push(text[at]);
    }
  }

  function spell() {
    for (let name = "", context = START; ; ) {
      const letters = followers.get(context);
      const letter = letters[Math.floor(random() * letters.length)];
      if (letter === MARK) return name;
      name += letter;
      context = context.slice(1) + letter;
    }
  }

  const real = new Set(names);
  return () => {
    for (;;) {
      const name = spell();
      if (name.length >= minLength && name.length <= maxLength && !real.has(name)) return name;
    }
  };
}
