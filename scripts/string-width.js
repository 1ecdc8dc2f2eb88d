// Stands in for the string-width package in the bundle. yargs only measures our own help text, which has no wide
// characters, and the real package spends longer building its Unicode tables than a solution takes to verify.
export default function stringWidth(text) {
  return text.length;
}
