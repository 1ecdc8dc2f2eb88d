/** Something that the run cannot go on without knowing. */
export interface Question {
  readonly answers: number;
  /** Takes one of the answers as true while the callback runs. */
  assume(answer: number, then: () => void): void;
}
