// Pictures to post: a still as PNG, and a clip as GIF. All of this runs in a browser as well as in Node, since the
// caller supplies the one step that differs, from SVG to pixels.

export { drawClip, MOST_CLIP_BYTES } from './clip.js';
export type { Pixels, Rasterize } from './pixels.js';
export { chooseSpan, MOST_CLIP_TICKS, type Span } from './span.js';
export { drawStill, type PictureOptions } from './still.js';
