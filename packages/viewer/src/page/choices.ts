import { type Design, scoreName } from '@waldo/sim';
import type { Choice } from '../replay/link.js';
import { arePair } from '../replay/shelf.js';
import { byId } from './dom.js';

function titleOf({ solution: { claimed, author, name }, level }: Design, withLevel: boolean): string {
  return [withLevel && level.name, claimed && scoreName(claimed), author, name].filter(Boolean).join(' · ');
}

/** Fills the three menus of the header. */
export function offerChoices(
  designs: readonly Design[],
  choice: Choice,
  choose: (next: Partial<Choice>) => void,
): void {
  const [solution, rules, versus] = ['solution', 'rules', 'versus'].map((id) => byId<HTMLSelectElement>(id));
  const { level } = designs[choice.solution];
  const mixed = designs.some((design) => design.level.name !== level.name);
  const option = (design: Design, index: number, withLevel: boolean): HTMLOptionElement =>
    new Option(`${index + 1}. ${titleOf(design, withLevel)}`, String(index));

  solution.replaceChildren(...designs.map((design, index) => option(design, index, mixed)));
  solution.value = String(choice.solution);
  solution.onchange = () =>
    choose({ solution: Number(solution.value), versus: choice.versus === 'rules' ? 'rules' : null });
  (solution.parentElement as HTMLElement).hidden = designs.length < 2;

  rules.value = choice.rules;
  rules.onchange = () => choose({ rules: rules.value === 'legacy' ? 'legacy' : 'current' });
  (rules.parentElement as HTMLElement).hidden = choice.versus === 'rules';

  versus.replaceChildren(
    new Option('Nothing', ''),
    new Option('The other rules', 'rules'),
    ...designs.flatMap((design, index) =>
      arePair(design, designs[choice.solution]) ? [option(design, index, false)] : [],
    ),
  );
  versus.value = String(choice.versus ?? '');
  versus.onchange = () =>
    choose({ versus: versus.value === 'rules' ? 'rules' : versus.value ? Number(versus.value) : null });
}
