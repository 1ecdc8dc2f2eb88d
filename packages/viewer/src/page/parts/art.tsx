// biome-ignore-all lint/security/noDangerouslySetInnerHtml: markup is escaped as it is made.
import type { VNode } from 'preact';
import type { Markup } from '../../art/markup.js';

/** Part of a drawing. It is parsed again only when its text changes. */
export function Layer({ art, ...rest }: { art?: Markup; class?: string; transform?: string }): VNode {
  return <g {...rest} dangerouslySetInnerHTML={{ __html: art?.text ?? '' }} />;
}

/** A small drawing, which reaches that far from its origin. */
export function Picture({ art, reach }: { art: Markup; reach: number }): VNode {
  return (
    <svg viewBox={`${-reach} ${-reach} ${2 * reach} ${2 * reach}`} aria-hidden="true">
      <Layer art={art} />
    </svg>
  );
}

/** A whole SVG file that Waldo has drawn. */
export function Figure({ file, ...rest }: { file: string; id: string; onClick(event: MouseEvent): void }): VNode {
  return <div {...rest} dangerouslySetInnerHTML={{ __html: file }} />;
}

export function Icon({ path }: { path: string }): VNode {
  return (
    <svg viewBox="0 0 16 16" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
