import { Direction, type LiveReactor, Op } from '@waldo/sim/engine';
import { distance } from '../core/grid.js';
import { mix } from '../core/hash.js';
import { type Area, areaOf } from '../reactor/area.js';
import type { Layout } from '../reactor/features.js';
import { bitsAt, type Placed, type Placements } from '../reactor/placed.js';
import { acts, secondCell, siteAt } from '../reactor/sites.js';
import { wayOf } from './manifest.js';
import type { Chemistry, Mixture } from './mixture.js';
import { PERIODIC } from './tuning.js';

export const REACTING_OPS: readonly Op[] = [Op.BondMinus, Op.BondPlus, Op.Fuse, Op.Split, Op.Swap];

/** Whether a command would do anything at a site, if its first cell were as in one reactor and its second as in another. */
export function actsAt(op: Op, site: number, molecules: readonly Placed[], others: readonly Placed[]): boolean {
  const first = bitsAt(molecules, site >> 1);
  if (first < 0) return false;
  if (op !== Op.BondPlus && op !== Op.Fuse) return molecules === others && acts(op, first, 0, site & 1);
  const second = bitsAt(others, secondCell(site));
  return second >= 0 && acts(op, first, second, site & 1);
}

export function actsOn(op: Op, layout: Layout, molecules: readonly Placed[]): boolean {
  return layout.sites(op).some((site) => actsAt(op, site, molecules, molecules));
}

/** One round's molecules and the features, at one moment. What each command makes of it is worked out once. */
export class Scene {
  readonly area: Area;
  /** By `Op`, from Bond+ on: the scene after that command with the features as they are. Null if it crashes. */
  results: (Scene | null | undefined)[] | null = null;
  /** The useful reactions that more features would allow. */
  extensions: readonly { readonly op: Op; readonly scene: Scene }[] | null = null;

  constructor(
    /** In the mixture's order. */
    readonly molecules: readonly Placed[],
    readonly mixture: Mixture,
    readonly layout: Layout,
    /** The sum of the molecules' hashes and that of the rest, so that a move changes it by a difference. */
    readonly hash: number,
  ) {
    this.area = areaOf(molecules);
  }
}

/** The scenes of one round. Reactions are the engine's own. */
export class Scenes {
  private readonly known = new Map<number, Scene>();
  /** See `wayOf`. */
  readonly way: string | symbol;
  /** How many reactions the engine has run. */
  private performed = 0;

  constructor(
    private readonly chemistry: Chemistry,
    private readonly placements: Placements,
    private readonly reactor: LiveReactor,
  ) {
    this.way = wayOf(chemistry.round);
  }

  /** What working them out has cost so far, in reactor-cycles. */
  get work(): number {
    const { reaction, chemistry } = PERIODIC.beam.work;
    return reaction * this.performed + chemistry * this.chemistry.chemist.effort.evaluations;
  }

  /** The round before it has begun. */
  get first(): Mixture {
    return this.chemistry.mixtureOf([], [0, 0, 0, 0]);
  }

  empty(layout: Layout): Scene {
    return this.find([], this.first, layout);
  }

  /** The same scene, with its molecules elsewhere. */
  moved({ mixture, layout }: Scene, molecules: readonly Placed[]): Scene {
    return this.find(molecules, mixture, layout);
  }

  /** The same scene, with other features. */
  withLayout({ molecules, mixture }: Scene, layout: Layout): Scene {
    return this.find(molecules, mixture, layout);
  }

  /** Null if there is no such input left, or no room for it. */
  afterInput({ molecules, mixture, layout, area }: Scene, port: number): Scene | null {
    const arrival = this.chemistry.round.molecules[port][mixture.passed[port]];
    if (arrival === undefined || arrival.area.meets(area)) return null;
    return this.of([...molecules, arrival], mixture.passed.with(port, mixture.passed[port] + 1), layout);
  }

  /** Null if that molecule is not the next that the port should get. */
  afterOutput({ molecules, mixture, layout }: Scene, port: number, index: number): Scene | null {
    const { round } = this.chemistry;
    const due = round.molecules[port][mixture.passed[port]];
    const sent = molecules[index];
    if (due === undefined || due.pose.shape.key !== sent.pose.shape.key) return null;
    if (round.exact[sent.zone] && due.hash !== sent.hash) return null;
    return this.of(molecules.toSpliced(index, 1), mixture.passed.with(port, mixture.passed[port] + 1), layout);
  }

  /** The scene itself, if the command does nothing. */
  afterReaction(scene: Scene, op: Op): Scene | null {
    scene.results ??= [undefined, undefined, undefined, undefined, undefined];
    let result = scene.results[op - Op.BondPlus];
    if (result === undefined) {
      const { layout, molecules } = scene;
      result = actsOn(op, layout, molecules) ? this.perform(scene, op, layout) : scene;
      scene.results[op - Op.BondPlus] = result;
    }
    return result;
  }

  extensionsOf(scene: Scene): NonNullable<Scene['extensions']> {
    scene.extensions ??= this.findExtensions(scene);
    return scene.extensions;
  }

  private findExtensions(scene: Scene): { op: Op; scene: Scene }[] {
    const found: { op: Op; scene: Scene }[] = [];
    const sites = REACTING_OPS.some((op) => scene.layout.spares(op) > 0) ? this.usefulSites(scene) : [];
    const extend = (from: Scene, first: number, depth: number): void => {
      for (let index = first; index < sites.length; index++) {
        const { op, site } = sites[index];
        const layout = depth > 1 && op !== sites[first - 1].op ? null : from.layout.withSite(op, site);
        const result = layout && layout !== from.layout && this.perform(scene, op, layout);
        if (!result || result.mixture.distance >= from.mixture.distance) continue;
        if (!found.some((earlier) => earlier.scene === result)) found.push({ op, scene: result });
        if (depth < PERIODIC.scenes.mostNewSites) extend(result, index + 1, depth + 1);
      }
    };
    extend(scene, 0, 1);
    return found;
  }

  /** Where atoms lie ready for a useful reaction. */
  private usefulSites({ molecules, mixture, layout }: Scene): { op: Op; site: number }[] {
    const sites: { op: Op; site: number }[] = [];
    for (const { op, molecule, atom, otherMolecule, otherAtom } of mixture.findReactions()) {
      if (Math.max(molecule, otherMolecule) >= molecules.length) continue;
      const cell = molecules[molecule].cells[atom];
      const other = molecules[otherMolecule].cells[otherAtom];
      if (op <= Op.BondMinus) {
        if (layout.spareBonders === 0 || distance(cell, other) !== 1) continue;
        const side = Math.abs(cell - other) === 1 ? Direction.Right : Direction.Down;
        sites.push({ op, site: siteAt(Math.min(cell, other), side) });
      } else if (op === Op.Split || (op === Op.Fuse && other === cell + 1)) {
        sites.push({ op, site: siteAt(cell) });
      }
    }
    return sites;
  }

  private perform({ molecules, mixture }: Scene, op: Op, layout: Layout): Scene | null {
    if (mixture.unseen.some((kind) => actsOn(op, layout, [kind]))) return null;
    this.performed++;
    const made = this.placements.react(this.reactor, op, layout, molecules);
    return made && this.of(made, mixture.passed, layout);
  }

  private of(molecules: Placed[], passed: readonly number[], layout: Layout): Scene {
    return this.find(molecules, this.chemistry.mixtureOf(molecules, passed), layout);
  }

  private find(molecules: readonly Placed[], mixture: Mixture, layout: Layout): Scene {
    let hash = mix(mixture.kind, layout.hash);
    for (const molecule of molecules) hash = (hash + molecule.hash) & 0x3fffffff;
    const known = this.known.get(hash);
    if (
      known?.mixture === mixture &&
      known.layout.hash === layout.hash &&
      molecules.every(({ area }) => area.meets(known.area))
    )
      return known;
    if (this.known.size === PERIODIC.scenes.mostKept) this.known.clear();
    const scene = new Scene(molecules, mixture, layout, hash);
    this.known.set(hash, scene);
    return scene;
  }
}
