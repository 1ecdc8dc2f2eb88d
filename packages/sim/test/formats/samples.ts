import { type Design, type Level, parseLevel, parseSolution, type Result, validate } from '@waldo/sim';
import { unwrap } from '../../../../test/support/shared-data.js';

export { unwrap };

export const HYDROGEN = 'Hydrogen;H;11100';
export const WATER = 'Water;H~02O;11110;21801;22100';

export function research(keys = {}) {
  return {
    type: 'research',
    name: 'Trial',
    author: 'Waldo',
    'input-zones': { 0: { inputs: [{ molecule: HYDROGEN, count: 12 }] } },
    'output-zones': { 0: { molecule: HYDROGEN, count: 10 } },
    ...keys,
  };
}

/** An input at (2, 1), an output at (25, 3), and rock over x 10–12, y 4–7. */
export function production(keys = {}) {
  return {
    type: 'production-community-edition',
    name: 'Trial',
    terrain: 4,
    'max-reactors': 2,
    'random-input-components': [
      { type: 'drag-arbitrary-input', x: 2, y: 1, molecules: [{ molecule: HYDROGEN, count: 1 }] },
    ],
    'output-components': [
      { type: 'drag-small-production-target', x: 25, y: 3, 'output-target': { molecule: HYDROGEN, count: 7 } },
    ],
    'allowed-reactor-types': ['empty-research-reactor'],
    'has-storage': true,
    ...keys,
  };
}

export const HEADER = 'SOLUTION:Trial,Waldo,0-0-0';
export const STARTS = ["MEMBER:'instr-start',0,0,128,0,0,0,0", "MEMBER:'instr-start',180,0,32,9,7,0,0"];
export const STUBS = ['PIPE:0,4,1', 'PIPE:1,4,2'];

/** In canonical order, and legal in `research({ 'bonder-count': 1, 'has-sensor': true })`. */
export const EXPORT = `SOLUTION:Baker's Dozen,Waldo,120-1-4,'/P café, it''s quick'
COMPONENT:'custom-research-reactor',2,0,''
MEMBER:'instr-start',0,0,128,0,1,0,0
MEMBER:'instr-start',-90,0,32,4,6,0,0
MEMBER:'feature-bonder',-1,0,1,4,4,0,0
MEMBER:'feature-sensor',-1,0,1,2,2,0,0
MEMBER:'instr-arrow',90,0,64,1,1,0,0
MEMBER:'instr-grab',-1,1,128,1,1,0,0
MEMBER:'instr-sensor',180,0,128,1,2,0,8
MEMBER:'instr-input',-1,0,32,0,5,0,0
PIPE:0,4,1
PIPE:1,4,2
ANNOTATION:0,1,0,0,'1,1:0,1;\\n\\r'
`;

export function component(type: string, x: number, y: number): string {
  return `COMPONENT:'${type}',${x},${y},''`;
}

export function feature(kind: string, column: number, row: number): string {
  return `MEMBER:'feature-${kind}',-1,0,1,${column},${row},0,0`;
}

export function instruction(
  name: string,
  column: number,
  row: number,
  { angle = 0, variant = 0, layer = 128, element = 0 } = {},
): string {
  return `MEMBER:'instr-${name}',${angle},${variant},${layer},${column},${row},0,${element}`;
}

/** The lines of a pipe that starts at (x, y) from its building's corner and takes these steps. */
export function pipe(index: number, x: number, y: number, steps = ''): string[] {
  return [...` ${steps}`].map((step) => {
    x += Number(step === 'R') - Number(step === 'L');
    y += Number(step === 'D') - Number(step === 'U');
    return `PIPE:${index},${x},${y}`;
  });
}

export function levelOf(json: unknown): Level {
  return unwrap(parseLevel(JSON.stringify(json)));
}

export function check(json: unknown, ...lines: (string | string[])[]): Result<Design> {
  return validate(unwrap(parseSolution([HEADER, ...lines.flat()].join('\n'))), levelOf(json));
}

export function messageOf(result: Result<unknown>): string {
  return result.ok ? 'accepted' : result.problem.message;
}
