// A waldo's program, written as the route that it walks: `0,1→ in-α grab .. drop↓ out-ψ`.
//
// The first word is the Start's cell and heading. Each later word is the next cell along: a command, an arrow, a
// command with an arrow, or a dot for each empty cell. So, stalls aside, the n-th cell acts in tick n, the Start being
// the first. `sense(H↓)`, `flip(↓)` and `control(↓)` carry a heading of their own, and a branch follows a semicolon,
// beginning with the cell that it leaves: `0,0→ flip(↓) grab; 1,0↓ drop`. `0,0→↓` is a Start under an arrow.
import { atomicNumber } from './sketch.js';

const ARROWS = { '→': [0, 1, 0], '↓': [90, 0, 1], '←': [180, -1, 0], '↑': [-90, 0, -1] };
const LAYERS = { red: { command: 128, arrow: 64 }, blue: { command: 32, arrow: 16 } };
/** The export's kind and variant for each word. */
const COMMANDS = {
  'in-α': ['input', 0],
  'in-β': ['input', 1],
  'out-ψ': ['output', 0],
  'out-ω': ['output', 1],
  'grab-drop': ['grab', 0],
  grab: ['grab', 1],
  drop: ['grab', 2],
  cw: ['rotate', 0],
  ccw: ['rotate', 1],
  'bond+': ['bond', 0],
  'bond-': ['bond', 1],
  sync: ['sync', 0],
  fuse: ['fuse', 0],
  split: ['split', 0],
  swap: ['swap', 0],
  sense: ['sensor', 0],
  flip: ['toggle', 0],
  control: ['control', 0],
  pause: ['debug', 0],
  start: ['start', 0],
  arrow: ['arrow', 0],
};

/** The export's `MEMBER:` lines for one waldo. */
export function routeMembers(colour: 'red' | 'blue', route: string): string[] {
  const members = new Map<string, string>();
  let column = 0;
  let row = 0;

  function place(word: string, heading?: string, element?: string) {
    if (!(word in COMMANDS)) throw new Error(`Unknown word "${word}" in ${route}`);
    const [kind, variant] = COMMANDS[word];
    const slot = `${LAYERS[colour][word === 'arrow' ? 'arrow' : 'command']},${column},${row}`;
    const degrees = heading ? ARROWS[heading][0] : -1;
    const line = `MEMBER:'instr-${kind}',${degrees},${variant},${slot},0,${element ? atomicNumber(element) : 0}`;
    if ((members.get(slot) ?? line) !== line) throw new Error(`Two symbols claim ${column},${row} in ${route}`);
    members.set(slot, line);
  }

  for (const [index, branch] of route.split(';').entries()) {
    const [origin, ...words] = branch.replaceAll('.', ' . ').trim().split(/\s+/);
    [column, row] = [Number(origin[0]), Number(origin[2])];
    let heading = origin.at(-1);
    if (index === 0) place('start', origin[3]);
    if (origin[4]) place('arrow', origin[4]);
    for (const word of words) {
      column += ARROWS[heading][1];
      row += ARROWS[heading][2];
      const [, command, element, own, arrow] = /^([^(→↓←↑]*)(?:\((.*)(.)\))?(.)?$/.exec(word) ?? [];
      if (command !== '' && command !== '.') place(command, own, element);
      if (arrow) place('arrow', arrow);
      heading = arrow ?? heading;
    }
  }
  return [...members.values()];
}
