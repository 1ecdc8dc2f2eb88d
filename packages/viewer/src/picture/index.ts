// Pictures to post: a still as PNG, and a clip as GIF. All of this runs in a browser as well as in Node, since the
// caller supplies the one step that differs, from SVG to pixels. A page does that with a canvas, for which its content
// security policy needs `img-src blob:`.
//
//   const rasterize: Rasterize = async (svg) => {
//     const image = new Image();
//     image.src = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
//     await image.decode().finally(() => URL.revokeObjectURL(image.src));
//     const context = new OffscreenCanvas(image.width, image.height).getContext('2d', { willReadFrequently: true });
//     context.drawImage(image, 0, 0);
//     return context.getImageData(0, 0, image.width, image.height);
//   };
//   const png = await drawStill(timeline, moment, { rasterize, focus, profile });
//   const { gif } = await drawClip(timeline, chooseSpan(timeline, focus), { rasterize, focus, onProgress });
//
// `focus` is the index of a reactor among the buildings, or null for the whole. `onProgress` is awaited after each
// frame, and cancels the clip by throwing. The timeline may go on being played meanwhile.

export { type Clip, type ClipOptions, drawClip, MOST_CLIP_BYTES } from './clip.js';
export type { Pixels, Rasterize } from './pixels.js';
export { chooseSpan, MOST_CLIP_TICKS, type Span } from './span.js';
export { drawStill, type PictureOptions } from './still.js';
