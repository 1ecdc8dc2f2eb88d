import type { Feature } from '@waldo/sim';
import { byGroup, type FeatureKind, isWide } from '@waldo/sim/model';
import { CELL, centre } from './grid.js';
import { at, label, type Markup, svg } from './markup.js';
import { INK } from './palette.js';

interface FeatureLook {
  readonly caption: string;
  readonly ink: string;
  readonly emblem: Markup;
}

const RING = svg`<circle r="25" stroke-width="7"/>`;
const STEEL = '#aebdd3';

const LOOKS: Readonly<Record<FeatureKind, FeatureLook>> = {
  bonder: { caption: 'BOND', ink: STEEL, emblem: RING },
  'bonder-plus': {
    caption: 'BOND+',
    ink: STEEL,
    emblem: svg`${RING}<path d="M-11 0h22M0 -11v22" stroke-width="5"/>`,
  },
  'bonder-minus': {
    caption: 'BOND−',
    ink: STEEL,
    emblem: svg`${RING}<path d="M-11 0h22" stroke-width="5"/>`,
  },
  sensor: {
    caption: 'SENSE',
    ink: '#7fe3e0',
    emblem: svg`<path d="M-30 0Q0 -32 30 0Q0 32 -30 0Z" stroke-width="4"/><circle r="7" stroke-width="5"/>`,
  },
  fuser: {
    caption: 'FUSE',
    ink: '#ffad66',
    emblem: svg`<g stroke-width="4"><circle r="21" stroke-dasharray="7 6.2"/>
      <path d="M28 -11l11 11l-11 11M39 -11l11 11l-11 11"/>
      <circle cx="${CELL}" r="26"/><circle cx="${CELL}" r="14" stroke-width="7"/></g>`,
  },
  splitter: {
    caption: 'SPLIT',
    ink: '#c4e86b',
    emblem: svg`<g stroke-width="4"><circle r="26"/><path d="M4 -26l-9 18l10 15l-9 19M33 0h18m-9 -10l10 10l-10 10"/>
      <circle cx="${CELL}" r="21" stroke-dasharray="7 6.2"/></g>`,
  },
  tunnel: {
    caption: 'TUNNEL',
    ink: INK.quantum,
    emblem: svg`<g stroke-width="4"><circle r="26" stroke-dasharray="30 10.8"/>
      <circle r="16" stroke-dasharray="17 8.1"/><circle r="6"/></g>`,
  },
};

/** A feature, with its first cell centred on the origin. The corners that symbols leave free hold its labels. */
export function drawFeature(kind: FeatureKind, priority: number | null): Markup {
  const { caption, ink, emblem } = LOOKS[kind];
  const right = isWide(kind) ? CELL : 0;
  return svg`<title>${kind}${priority !== null && `, priority ${priority}`}</title>
    <rect x="-37" y="-37" width="${74 + right}" height="74" rx="9" fill="${ink}" fill-opacity=".12"
    stroke="${ink}" stroke-opacity=".5" stroke-width="1.5"/>
    <g fill="none" stroke="${ink}" stroke-linejoin="round" opacity=".36">${emblem}</g>
    ${label(caption, -33, 30.5, { size: 7.5, fill: ink, bold: true, anchor: 'start' })}
    ${priority !== null && label(String(priority), right + 33, -28, { size: 13, fill: ink, bold: true, anchor: 'end' })}`;
}

/** A priority is shown wherever there are several of a family. */
export function drawFeatures(features: readonly Feature[]): Markup {
  return svg`${features.map((feature) => {
    const family = features.filter((other) => byGroup(other, feature) === 0);
    const { x, y } = centre(feature);
    return at(x, y, drawFeature(feature.kind, family.length > 1 ? family.indexOf(feature) + 1 : null));
  })}`;
}
